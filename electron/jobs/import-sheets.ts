// The sheets that imported animations end up on.
// In a game whose code chooses the sheet, imported art joins the character's own on one image.
import { basename, dirname, join, resolve } from 'node:path';
import { followsSheetOfFile } from '#shared/animation/game-engine';
import { Fault } from '#shared/basics/fault';
import type { Point } from '#shared/basics/geometry';
import { groupBy } from '#shared/basics/group-by';
import { isWithin, stemOf } from '#shared/basics/paths';
import { pixelsIn } from '#shared/formats/budget';
import { DEFAULT_PADDING } from '#shared/formats/export-list';
import { pack } from '#shared/formats/pack';
import type { ImportPlan } from '#shared/formats/plan';
import { loadNotice, originalStemOf, usualSheetOf } from '#shared/project/one-sheet';
import type { LoadedFile } from '#shared/project/project';
import { animationsOn } from '#shared/project/references';
import { knowsPivots, liesOutside, needsOneSheet, type Game } from '#shared/project/survey';
import { stackSheets } from '#shared/sheet/bake';
import type { Pixels } from '#shared/sheet/pixels';
import { charactersWith } from '../files/game/company';
import type { Games } from '../files/game/games';
import { loadPixels } from '../files/pixels';
import { pngOf } from './bake/product-file';
import type { ImportRequest } from './import';
import { keptImageOf } from './incoming';
import { newAnimation, type Named, type NewFiles } from './new-files';

const LARGEST_PACK = 6000 ** 2;

/** A sheet that is not on disk yet. */
interface FreshSheet {
  readonly pixels: Pixels;
  readonly stem: string;
  /** The source that it is made for. */
  readonly file: string;
}

interface Arrival extends Named {
  readonly sheet: string | FreshSheet | undefined;
}

interface Join {
  /** The sheet that the character had, and the animations that were on it. */
  readonly old?: string;
  readonly followers: readonly LoadedFile[];
}

export interface Planning {
  readonly games: Games;
  readonly plan: ImportPlan;
  readonly files: NewFiles;
}

/** Adds the animations of sources that the folder has nothing from yet, and their sheets. */
export async function planNewAnimations(
  { games, plan, files }: Planning,
  clips: readonly Named[],
  { files: given, bringsImages }: Pick<ImportRequest, 'files' | 'bringsImages'>,
): Promise<void> {
  const baked = new Map(
    clips.map(({ source }) => [
      source,
      source.baked && { pixels: source.baked, stem: source.stem, file: source.file },
    ]),
  );
  const arrivals = clips.map((clip) => ({ ...clip, sheet: keptImageOf(clip) ?? baked.get(clip.source) }));
  const game = await games.around(plan.folder);
  const packed = await withOneSheetAPack(given, arrivals);
  const brought = bringsImages && knowsPivots(game) ? await withImagesInside(game, packed) : packed;
  const { joined, joins } = await onOneSheetEach(games, files.realFolder, brought);

  const paths = new Map<FreshSheet, string>();
  for (const sheet of new Set(joined.map((each) => each.sheet))) {
    if (typeof sheet !== 'object') continue;
    const [path, { pixels, file }] = [await files.sheetPathFor(sheet), sheet];
    const bands = [{ top: 0, width: pixels.width, height: pixels.height, pixels }];
    paths.set(sheet, path);
    plan.sheets.push({ path, png: await pngOf({ path, source: file, bands }, pixels) });
  }
  for (const { sheet: art, ...clip } of joined) {
    const [sheet, size] = typeof art === 'object' ? [paths.get(art), art.pixels] : [art];
    plan.animations.push(await newAnimation(games, files.realFolder, clip, sheet, size));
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

/** The animations from a folder of frames share a sheet, unless that would be very large. */
async function withOneSheetAPack(given: readonly string[], arrivals: readonly Arrival[]): Promise<Arrival[]> {
  const folders = given.map((path) => resolve(path));
  const packOf = ({ source }: Arrival) =>
    folders.find((folder) => isWithin(folder, dirname(resolve(source.file))));
  const moved = new Map<Arrival, Arrival>();
  for (const [folder, members] of groupBy(arrivals, packOf)) {
    const parts = new Set(members.flatMap(({ sheet }) => sheet ?? []));
    if (!folder || parts.size < 2 || pixelsIn(members.flatMap(({ frames }) => frames)) > LARGEST_PACK)
      continue;
    const pictures = new Map<Arrival['sheet'], Pixels>();
    for (const part of parts) pictures.set(part, await pixelsOf(part));
    const { pixels, placeOf } = pack(pictures.values(), { padding: DEFAULT_PADDING, extrusion: 0 });
    const sheet = { pixels, stem: basename(folder), file: folder };
    for (const each of members)
      moved.set(each, onto(sheet, each, placeOf(pictures.get(each.sheet) ?? pixels)));
  }
  return arrivals.map((each) => moved.get(each) ?? each);
}

const pixelsOf = async (sheet: string | FreshSheet): Promise<Pixels> =>
  typeof sheet === 'string' ? loadPixels(sheet) : sheet.pixels;

const onto = (sheet: FreshSheet, arrival: Arrival, { x, y }: Point): Arrival => ({
  ...arrival,
  sheet,
  frames: arrival.frames.map((frame) => ({ ...frame, x: frame.x + x, y: frame.y + y })),
});

/** Each image from outside the game becomes a new sheet, with its art in the same places. */
async function withImagesInside(game: Game, arrivals: readonly Arrival[]): Promise<Arrival[]> {
  const copies = new Map<Arrival['sheet'], FreshSheet>();
  for (const file of new Set(arrivals.map(({ sheet }) => sheet))) {
    if (typeof file === 'string' && liesOutside(game, file))
      copies.set(file, { pixels: await loadPixels(file), stem: stemOf(file), file });
  }
  return arrivals.map((each) => ({ ...each, sheet: copies.get(each.sheet) ?? each.sheet }));
}

async function onOneSheetEach(
  games: Games,
  folder: string,
  arrivals: readonly Arrival[],
): Promise<{ joined: Arrival[]; joins: Map<FreshSheet, Join> }> {
  const joins = new Map<FreshSheet, Join>();
  const moved = new Map<Arrival, Arrival>();
  const byPath = new Map(arrivals.map((each) => [join(folder, basename(each.path)), each]));
  const isChosenInCode = needsOneSheet(await games.around(folder));

  for (const { name, files } of isChosenInCode
    ? await charactersWith(games, folder, [...byPath.keys()])
    : []) {
    const arriving = files.flatMap((path) => byPath.get(path) ?? []);
    if (arriving.length === 0) continue;
    const tried = await Promise.all(
      files.filter((path) => !byPath.has(path)).map((path) => games.tryToLoad(path)),
    );
    const present = tried.filter((file) => 'animation' in file);
    const old = usualSheetOf(present);
    // A sheet of the new frames alone would lack the character's other moves.
    if (!old && present.some(({ animation }) => animation.keyframes.length > 0))
      throw Fault.of('engine.chooseSheetFirst', { name }, { file: folder });
    const parts = [...new Set([old, ...arriving.map(({ sheet }) => sheet)])].filter(
      (each) => each !== undefined,
    );
    if (parts.length < 2) continue;

    const pictures: Pixels[] = [];
    for (const part of parts) pictures.push(await pixelsOf(part));
    const { pixels, tops } = stackSheets(pictures);
    const sheet = { pixels, stem: old ? originalStemOf(old) : name, file: arriving[0]?.path ?? folder };
    joins.set(sheet, { old, followers: old ? animationsOn(present, old) : [] });
    for (const each of arriving) {
      const top = tops[parts.findIndex((part) => part === each.sheet)] ?? 0;
      moved.set(each, onto(sheet, each, { x: 0, y: top }));
    }
  }
  return { joined: arrivals.map((each) => moved.get(each) ?? each), joins };
}
