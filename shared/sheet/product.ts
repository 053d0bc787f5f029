// A sheet that Keyreel bakes is a stack of bands, one for each animation. A bake replaces a band and moves no other.
import { overlaps, wholeOf, type Rect } from '../basics/geometry';
import { refuseOversized } from './bake';
import { blankPixels, copyPixels, type Pixels } from './pixels';

/** So that a game which smooths its textures takes no colour from the band above. */
const GAP = 2;

export interface Band {
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The animation's file that it was baked for. Old art that was copied whole has none, and stays for ever. */
  readonly owner?: string;
}

export type FilledBand = Band & { readonly pixels: Pixels };

export const rectOfBand = ({ top, width, height }: Band): Rect => ({ x: 0, y: top, width, height });

export const isShownBy = (band: Band, rects: readonly Rect[]): boolean =>
  rects.some((rect) => overlaps(rect, rectOfBand(band)));

export function filled(sheet: Pixels, band: Band): FilledBand {
  const pixels = blankPixels(band);
  copyPixels(sheet, rectOfBand(band), pixels, 0, 0);
  return { ...band, pixels };
}

/** Where a strip can go: at `wanted` if there is room, or else as high as there is. */
export function freeTop(taken: readonly Rect[], height: number, wanted?: number): number {
  const isFree = (top: number) =>
    taken.every((rect) => top + height + GAP <= rect.y || rect.y + rect.height + GAP <= top);
  const tops = taken.map((rect) => Math.max(0, Math.ceil(rect.y + rect.height + GAP))).sort((a, b) => a - b);
  return [wanted ?? 0, 0, ...tops].find(isFree) ?? 0;
}

export function stackBands(bands: readonly FilledBand[]): Pixels {
  const size = {
    width: Math.max(1, ...bands.map(({ width }) => width)),
    height: Math.max(1, ...bands.map(({ top, height }) => top + height)),
  };
  refuseOversized(size);
  const sheet = blankPixels(size);
  for (const { pixels, top } of bands) copyPixels(pixels, wholeOf(pixels), sheet, 0, top);
  return sheet;
}
