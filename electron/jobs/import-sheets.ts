// The sheets that imported animations end up on.
// In a game whose code chooses the sheet, imported art joins the character's own on one image.
import { basename, join } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { stemOf } from '#shared/basics/paths';
import type { LaidOutClip } from '#shared/formats/lay-out';
import { originalStemOf, usualSheetOf } from '#shared/project/one-sheet';
import type { LoadedFile } from '#shared/project/project';
import { animationsOn } from '#shared/project/references';
import { liesOutside, needsOneSheet, type Game } from '#shared/project/survey';
import { stackSheets } from '#shared/sheet/bake';
import type { Pixels } from '#shared/sheet/pixels';
import { charactersWith } from '../files/game/company';
import type { Games } from '../files/game/games';
import { loadPixels } from '../files/pixels';

/** A sheet that is not on disk yet. */
export interface FreshSheet {
  readonly pixels: Pixels;
  readonly stem: string;
  /** The source that it is made for. */
  readonly file: string;
}

/** An imported animation that has its file's name. */
export interface Arrival extends Omit<LaidOutClip, 'image'> {
  readonly path: string;
  readonly sheet: string | FreshSheet | undefined;
}

interface Join {
  /** The sheet that the character had, and the animations that were on it. */
  readonly old?: string;
  readonly followers: readonly LoadedFile[];
}

/** Each image from outside the game becomes a new sheet, with its art in the same places. */
export async function withImagesInside(game: Game, arrivals: readonly Arrival[]): Promise<Arrival[]> {
  const copies = new Map<Arrival['sheet'], FreshSheet>();
  for (const file of new Set(arrivals.map(({ sheet }) => sheet))) {
    if (typeof file === 'string' && liesOutside(game, file))
      copies.set(file, { pixels: await loadPixels(file), stem: stemOf(file), file });
  }
  return arrivals.map((each) => ({ ...each, sheet: copies.get(each.sheet) ?? each.sheet }));
}

export async function onOneSheetEach(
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
    for (const part of parts) pictures.push(typeof part === 'string' ? await loadPixels(part) : part.pixels);
    const { pixels, tops } = stackSheets(pictures);
    const sheet = { pixels, stem: old ? originalStemOf(old) : name, file: arriving[0]?.path ?? folder };
    joins.set(sheet, { old, followers: old ? animationsOn(present, old) : [] });
    for (const each of arriving) {
      const top = tops[parts.findIndex((part) => part === each.sheet)] ?? 0;
      moved.set(each, {
        ...each,
        sheet,
        frames: each.frames.map((frame) => ({ ...frame, y: frame.y + top })),
      });
    }
  }
  return { joined: arrivals.map((each) => moved.get(each) ?? each), joins };
}
