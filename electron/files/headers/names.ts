// What goes into a character's header of names, and which header is whose.
import { isAbsolute, join, resolve } from 'node:path';
import { namesNoSheet } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { Fault } from '#shared/basics/fault';
import { commonest } from '#shared/basics/group-by';
import { LIMITS } from '#shared/basics/limits';
import { compareNaturally } from '#shared/basics/paths';
import { headerStemOf } from '#shared/formats/cpp/identifiers';
import { readNamesHeader, stemOfHeader, type Names, type XmlLibrary } from '#shared/formats/cpp/names-header';
import type { Message } from '#shared/locales/message';
import { timingOf, type Cast } from '#shared/project/cast';
import { gameAround, type AnimationWithFile } from '#shared/project/project';
import { knownEngine } from '#shared/project/survey';
import { exists, isNetworkPath } from '../disk';
import type { LoadedCast } from '../game/load-project';
import { namesIn, readText } from '../reading';
import { relativePath } from '../sheets';

/** A header of names, by whole paths. */
export interface NamesFile {
  readonly stem: string;
  /** Of the character's file. */
  readonly path: string;
  /** For its animations that name no sheet and have none chosen. */
  readonly sheet?: string;
}

async function namesFileAt(folder: string, name: string): Promise<NamesFile | undefined> {
  const stem = stemOfHeader(name);
  const origin = stem && readNamesHeader(await readText(join(folder, name), LIMITS.sourceMegabytes));
  if (!stem || !origin || Object.values(origin).some((path = '') => isNetworkPath(path))) return undefined;
  const path = resolve(folder, origin.start, origin.path);
  const sheet = origin.sheet && resolve(folder, origin.start, origin.sheet);
  if (!(await exists(path))) return undefined;
  return { stem, path, sheet: sheet && (await exists(sheet)) ? sheet : undefined };
}

/** Those in a folder whose characters are still there. */
export async function namesFilesIn(folder: string): Promise<NamesFile[]> {
  const names = (await namesIn(folder)).sort(compareNaturally);
  const files = await Promise.all(names.map((name) => namesFileAt(folder, name).catch(() => undefined)));
  return files.filter((file) => file !== undefined);
}

/** A character keeps the header that it has. A new one whose name is taken gets a number. */
export function namesFileFor({ path, owner }: LoadedCast['cast'], known: readonly NamesFile[]): NamesFile {
  const wanted = headerStemOf(owner.name);
  let stem = wanted;
  for (let number = 2; known.some((each) => each.stem === stem); number++) stem = `${wanted}_${number}`;
  return known.find((each) => each.path === path) ?? { stem, path };
}

export interface Places {
  /** The folder of the headers, and the one that the game runs in. */
  readonly out: string;
  readonly start: string;
  readonly xml?: XmlLibrary;
}

/** On Windows, no relative path leads to another drive. */
function wayTo(file: string, from: string): string {
  const way = relativePath(from, file);
  if (isAbsolute(way)) throw Fault.of('headers.otherDrive', { folder: from }, { file });
  return way || '.';
}

/** By the names that the character's data has for them, with each file once. */
function animationsOf({ members, effectMembers }: Cast): [string, AnimationWithFile][] {
  const all = [...members, ...effectMembers];
  return all.filter(([, { path }], index) => all.findIndex(([, each]) => each.path === path) === index);
}

export function namesOf(
  { project, cast }: LoadedCast,
  file: NamesFile,
  { out, start, xml }: Places,
): { names: Names; warnings: Message[] } {
  const animations = animationsOf(cast).map(([name, member]) => {
    const { keyframes, texturePath } = member.animation;
    const needsSheet = namesNoSheet(texturePath);
    const image = needsSheet ? (foundSheet(member)?.path ?? file.sheet) : undefined;
    const [path, sheet] = [wayTo(member.path, start), image && wayTo(image, start)];
    return { name: name.replace(/\.xml$/i, ''), path, sheet, keyframes, needsSheet };
  });
  const sheet = commonest(animations.flatMap((each) => each.sheet ?? []));
  const astray = animations.find((each) => each.needsSheet && (!sheet || (each.sheet ?? sheet) !== sheet));
  const names = {
    stem: file.stem,
    start: wayTo(start, out),
    xml: xml && { ...xml, path: wayTo(xml.path, out) },
    path: wayTo(cast.path, start),
    sheet,
    rate: timingOf(project, cast).rate,
    engine: knownEngine(gameAround(project, cast.folder.path)),
    character: cast.character,
    animations,
  };
  const params = { file: astray?.path ?? '', sheet: sheet ?? '' };
  return {
    names,
    warnings: astray ? [{ key: sheet ? 'headers.otherSheet' : 'headers.noSheet', params }] : [],
  };
}
