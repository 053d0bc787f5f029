// Import in two steps, so that the designer can look at the plan before anything is written.
import { dirname, join } from 'node:path';
import { followsSheetOfFile } from '#shared/animation/game-engine';
import { createAnimation } from '#shared/animation/model';
import { Fault } from '#shared/basics/fault';
import { isXmlName, safeStem, stemOf } from '#shared/basics/paths';
import type { LaidOutClip } from '#shared/formats/lay-out';
import { IMPORT_EXTENSIONS, importFormatOf } from '#shared/formats/import-list';
import { createNamer } from '#shared/formats/namer';
import { isUnchanged, type ImportPlan } from '#shared/formats/plan';
import { loadNotice } from '#shared/project/one-sheet';
import { knowsPivots } from '#shared/project/survey';
import { animationChange, animationNamesIn } from '../files/animations';
import { canonicalPath, exists } from '../files/disk';
import { Games } from '../files/game/games';
import { encodePng } from '../files/pixels';
import { namesIn } from '../files/reading';
import { SheetUsers } from '../files/sheet-users';
import type { FileChange } from '../files/writer/write';
import { onOneSheetEach, withImagesInside, type Arrival, type FreshSheet } from './import-sheets';
import { homeOfTable, planTable } from './import-table';
import { readNumberedImages, withFoldersOpened } from './numbered-images';
import { readSource, warnerFor, type Source } from './read-sources';

export interface ImportRequest {
  readonly files: readonly string[];
  /** Where the animations will go. It need not exist. */
  readonly folder: string;
  /** Folders near the source. A table goes to one of these instead, if its files are there. */
  readonly homes?: readonly string[];
  /** For a source that names no image, or one that is missing. */
  readonly texture?: string;
  /** The text of animations whose edits are not yet on disk, by path. A table is applied to that. */
  readonly unsaved?: Readonly<Record<string, string>>;
  /** Gives new files names that the folder does not have yet, so that none is replaced. */
  readonly keepsExisting?: boolean;
  /** In a game that knows pivots, an image from outside it is copied in, since no bake brings its art along. */
  readonly bringsImages?: boolean;
}

/** Reads the sources and writes nothing. */
export async function planImport(
  asked: ImportRequest,
  onProgress: (fraction: number) => void = () => {},
): Promise<ImportPlan> {
  const table = asked.files.find((file) => importFormatOf(file) === 'csv');
  const home = table && asked.homes && (await homeOfTable(table, asked.homes));
  const request = { ...asked, folder: home || asked.folder };
  const { folder, texture } = request;
  const files = await withFoldersOpened([...new Set(request.files)]);
  const plan: ImportPlan = { folder, animations: [], sheets: [], warnings: [], followers: [], notices: [] };
  const games = new Games();
  const byPivots = knowsPivots(await games.around(folder));
  const sources: Source[] = [];
  const images: string[] = [];
  for (const [index, file] of files.entries()) {
    onProgress(index / files.length);
    const format = importFormatOf(file);
    if (!format) throw Fault.of('format.unknown', { extensions: IMPORT_EXTENSIONS.join(', ') }, { file });
    if (format === 'images') images.push(file);
    else if (format === 'csv')
      plan.animations.push(...(await planTable(file, request, plan.warnings, games)));
    else sources.push(await readSource(file, format, { texture, byPivots }, plan.warnings));
  }
  sources.push(...(await readNumberedImages(await unusedBy(sources, images), plan.warnings)));
  await refuseRepeatedPaths(plan);

  const inputs = [...files, ...sources.flatMap((source) => [...source.images.values()])];
  await addSources(games, plan, sources, [...inputs, ...plan.animations.map(({ path }) => path)], request);
  return plan;
}

/** An image that came along with its atlas is no animation of its own. */
async function unusedBy(sources: readonly Source[], images: readonly string[]): Promise<string[]> {
  const used = new Set(sources.flatMap((source) => [...source.images.values()]));
  const real = await Promise.all(images.map(canonicalPath));
  return images.filter((image, index) => !used.has(real[index] ?? image));
}

/** What to give the writer. With `force`, files are replaced: one that a table changes, only as it was read. */
export function changesOf({ animations, sheets, followers }: ImportPlan, force = false): FileChange[] {
  const replacing = (revision?: string) => (!force ? [] : revision ? [revision] : ('anything' as const));
  return [
    ...sheets.map(({ path, png }) => ({ path, content: png, replaces: replacing() })),
    ...animations
      .filter((each) => !isUnchanged(each))
      .map(({ path, animation, update }) => animationChange(path, animation, replacing(update?.revision))),
    ...followers.map(({ path, animation, revision }) => animationChange(path, animation, [revision])),
  ];
}

/** New files that differ only in letter case are one file on Windows and macOS. */
async function refuseRepeatedPaths({ animations }: ImportPlan): Promise<void> {
  const seen = new Set<string>();
  for (const { path } of animations) {
    const real = await canonicalPath(path);
    const key = (await exists(real)) ? real : real.normalize().toLowerCase();
    if (seen.has(key)) throw Fault.of('import.sameFile', {}, { file: path });
    seen.add(key);
  }
}

/** No file gets the name of one of the `spared`, such as the atlas that it comes from, nor of a sheet in use. */
async function addSources(
  games: Games,
  plan: ImportPlan,
  sources: readonly Source[],
  spared: readonly string[],
  { folder, keepsExisting, bringsImages }: ImportRequest,
) {
  if (sources.length === 0) return;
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

  const place = (clip: LaidOutClip, { file, stem }: Source) => {
    const name = uniqueName(clip.name || stem);
    if (clip.name && name !== clip.name) {
      plan.warnings.push({
        file,
        cause: { key: 'format.renamed', params: { name: clip.name, unique: name } },
      });
    }
    return { ...clip, name, path: join(folder, `${xmlStem(safeStem(name))}.xml`) };
  };
  const placed = sources.map((source) => ({
    ...source,
    clips: source.clips.map((clip) => place(clip, source)),
  }));
  const users = new SheetUsers(
    [],
    placed.flatMap(({ clips }) => clips.map(({ path }) => path)),
  );

  const arrivals = placed.flatMap(({ file, stem, clips, baked, images }): Arrival[] => {
    const fresh = baked && { pixels: baked, stem, file };
    return clips.map(({ image, ...clip }) => ({
      ...clip,
      sheet: image === undefined ? fresh : images.get(image),
    }));
  });
  const game = await games.around(folder);
  const brought = bringsImages && knowsPivots(game) ? await withImagesInside(game, arrivals) : arrivals;
  const { joined, joins } = await onOneSheetEach(games, realFolder, brought);

  const paths = new Map<FreshSheet, string>();
  for (const sheet of new Set(joined.map((each) => each.sheet))) {
    if (typeof sheet !== 'object') continue;
    const nextStem = () => pngStem(`${safeStem(sheet.stem)}-sheet`);
    const path = join(
      folder,
      `${await users.freeStem(folder, nextStem, warnerFor(plan.warnings, sheet.file))}.png`,
    );
    paths.set(sheet, path);
    plan.sheets.push({ path, png: await encodePng(sheet.pixels) });
  }
  for (const { name, path, loop, frames, sheet: art } of joined) {
    const [sheet, size] = typeof art === 'object' ? [paths.get(art), art.pixels] : [art];
    const animation = await games.asNewFile(createAnimation({ name, loop }, frames), path, sheet, size);
    plan.animations.push({ path, sheet, animation });
  }

  for (const [fresh, sheet] of followsSheetOfFile(game.engine) ? [] : paths) {
    const { old, followers = [] } = joins.get(fresh) ?? {};
    for (const { path, revision, animation } of followers)
      plan.followers.push({
        path,
        revision,
        sheet,
        animation: await games.withSheet(animation, path, sheet, fresh.pixels),
      });
    plan.notices.push({ sheet, message: loadNotice(sheet, old, await games.usesIn(game)) });
  }
}
