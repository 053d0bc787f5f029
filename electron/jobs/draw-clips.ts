// Cuts the pictures of an export out of their sheets.
import { dirname } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { rememberingLast } from '#shared/basics/remembered';
import { refuseTooManyPixels } from '#shared/formats/budget';
import { cutFrames, pictureSizes, type Look } from '#shared/formats/cut';
import type { DrawnClip } from '#shared/formats/drawn';
import { stemFor, type Exported } from '#shared/formats/export-names';
import { createNamer } from '#shared/formats/namer';
import type { Warn } from '#shared/formats/source';
import { knowsPivots } from '#shared/project/survey';
import { hideBackground } from '#shared/sheet/inspect';
import { stackSheets } from '#shared/sheet/bake';
import { stripFrom } from '#shared/sheet/bake-poses';
import type { Pixels } from '#shared/sheet/pixels';
import { about } from '../files/disk';
import type { Games } from '../files/game/games';
import { loadPixels } from '../files/pixels';
import { loadSheet as loadInk } from './load-sheet';

export interface ExportItem extends Exported {
  /** The path of its image. A table needs none. */
  readonly sheet?: string;
  /** The path of the artist's sheet, for an animation whose bake is due. */
  readonly source?: string;
}

export async function drawClips(
  items: readonly ExportItem[],
  options: Look & { hideBackground?: boolean; games?: Games },
  warn: Warn,
  onProgress: (fraction: number) => void,
): Promise<DrawnClip[]> {
  refuseTooManyPixels(items.flatMap(({ animation }) => pictureSizes(animation, options.scale)));
  const [uniqueName, uniqueStem] = [createNamer(), createNamer()];
  const clips: DrawnClip[] = [];
  const artOf = artLoader(options.hideBackground);

  for (const [index, item] of items.entries()) {
    const { animation, sheet, path = animation.name } = item;
    const wanted = animation.name || stemFor(item);
    if (animation.keyframes.length === 0) {
      warn({ key: 'export.empty', params: { name: wanted } });
      continue;
    }
    if (!sheet) throw Fault.of('fault.noSheet', {}, { file: path });
    const art = await artOf({ ...item, sheet });
    const frames = await about(path, () => cutFrames(art.animation, art.pixels, options, warn));
    const name = uniqueName(wanted);
    if (name !== wanted) warn({ key: 'format.renamed', params: { name: wanted, unique: name } });
    const byPivots = item.path !== undefined && knowsPivots(await options.games?.around(dirname(item.path)));
    clips.push({ name, stem: uniqueStem(stemFor(item)), animation, frames, byPivots });
    onProgress((index + 1) / items.length);
  }
  return clips;
}

/**
 * Gives an animation and the pixels that its rectangles are on, with a bake that is due made in memory.
 * Neighbours usually share a sheet. Keeping only the last bounds the memory.
 */
export function artLoader(hidesPlain?: boolean) {
  const sheetOf = rememberingLast((path: string, color: string | undefined) =>
    loadSheet(path, color, hidesPlain),
  );
  return async ({ animation, sheet, source }: ExportItem & { sheet: string }) => {
    const saved = await sheetOf(sheet, animation.colorKey);
    if (!source) return { animation, pixels: saved };
    const strip = stripFrom(await loadInk({ ...animation.bakedFrom, image: source }), animation);
    if (animation.keyframes.every(({ cutout }) => cutout))
      return { animation: strip.placed(animation, 0), pixels: strip.pixels };
    const { pixels, tops } = stackSheets([saved, strip.pixels]);
    return { animation: strip.placed(animation, tops[1] ?? 0), pixels };
  };
}

async function loadSheet(path: string, color: string | undefined, hidesPlain = false): Promise<Pixels> {
  const image = await loadPixels(path);
  if (color || hidesPlain) hideBackground(image, image.lossy, color);
  return image;
}
