// The names of the files that an import makes, and the animations in them.
import { dirname, join } from 'node:path';
import { createAnimation } from '#shared/animation/model';
import type { FaultReport } from '#shared/basics/fault';
import type { Size } from '#shared/basics/geometry';
import { isXmlName, safeStem, stemOf } from '#shared/basics/paths';
import { printRecord } from '#shared/formats/again/record';
import { createNamer } from '#shared/formats/namer';
import type { PlannedAnimation } from '#shared/formats/plan';
import { originalStemOf } from '#shared/project/one-sheet';
import { animationNamesIn } from '../files/animations';
import { canonicalPath } from '../files/disk';
import type { Games } from '../files/game/games';
import { namesIn } from '../files/reading';
import { SheetUsers } from '../files/sheet-users';
import { originFrom, type Incoming } from './incoming';
import { warnerFor, type Source } from './read-sources';

/** A clip that has its file. */
export interface Named extends Incoming {
  readonly path: string;
}

export interface NewFiles {
  readonly realFolder: string;
  readonly named: readonly Named[];
  /** A sheet that starts as a copy of an `old` one is named after that. */
  sheetPathFor(source: Pick<Source, 'stem' | 'file'>, old?: string): Promise<string>;
}

interface Naming {
  readonly folder: string;
  /** No file gets the name of one of these, such as the atlas that it comes from, nor of a sheet in use. */
  readonly spared: readonly string[];
  readonly keepsExisting?: boolean;
}

export async function nameNewFiles(
  clips: readonly Incoming[],
  { folder, spared, keepsExisting }: Naming,
  warnings: FaultReport[],
): Promise<NewFiles> {
  const realFolder = await canonicalPath(folder);
  const neighbours = (await Promise.all(spared.map(canonicalPath))).filter(
    (path) => dirname(path) === realFolder,
  );
  const existing = keepsExisting ? await namesIn(folder) : [];
  const namerFor = (extension: string) =>
    createNamer(
      [...neighbours, ...existing].filter((path) => path.toLowerCase().endsWith(extension)).map(stemOf),
    );
  const [xmlStem, pngStem] = [namerFor('.xml'), namerFor('.png')];
  const uniqueName = createNamer(
    keepsExisting ? [...existing.filter(isXmlName).map(stemOf), ...(await animationNamesIn(folder))] : [],
  );

  const named = clips.map((clip) => {
    const { file, stem, title = clip.name } = clip.source;
    const name = uniqueName(title || stem);
    if (title && name !== title)
      warnings.push({ file, cause: { key: 'format.renamed', params: { name: title, unique: name } } });
    return { ...clip, name, path: join(folder, `${xmlStem(safeStem(name))}.xml`) };
  });
  const users = new SheetUsers(
    [],
    named.map(({ path }) => path),
  );
  const sheetPathFor: NewFiles['sheetPathFor'] = async ({ stem, file }, old) => {
    const nextStem = () => pngStem(`${safeStem(old ? originalStemOf(old) : stem)}-sheet`);
    return join(folder, `${await users.freeStem(folder, nextStem, warnerFor(warnings, file))}.png`);
  };
  return { realFolder, named, sheetPathFor };
}

/** A sheet that is not on disk yet needs its `size`. */
export async function newAnimation(
  games: Games,
  realFolder: string,
  clip: Named,
  sheet?: string,
  size?: Size,
): Promise<PlannedAnimation> {
  const { name, loop, frames, record, path } = clip;
  const origin = record && { ...originFrom(realFolder, clip), record: printRecord(record) };
  const animation = createAnimation({ name, loop, origin }, frames);
  return { path, sheet, animation: await games.asNewFile(animation, path, sheet, size) };
}
