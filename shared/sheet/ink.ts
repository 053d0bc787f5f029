// Ink is every pixel that is not background.
import { sameRect, wholeOf, type Point, type Rect, type Size } from '../basics/geometry';
import { channelsOf, colorDistance, hexOf, type ColorKey } from './background';
import type { Pixels } from './pixels';
import { lengthOf, sifted, wholeRuns, type Runs, type Sieve } from './runs';

export interface InkedSheet extends Runs {
  readonly pixels: Pixels;
  /** The colour behind the art in the frames. */
  readonly key?: ColorKey;
  /** The pixels again, one number each, red in the lowest byte. Backgrounds other than the key are transparent. */
  readonly colors: Int32Array;
  /** The key colour in the same form. */
  readonly keyColor: number;
  /** Where the artist set the art in boxes of another colour than the page. */
  readonly boxes?: readonly Rect[];
}

/** Any of these bits means an alpha of 8 or more. Fainter pixels are what an eraser left, and nobody sees them. */
const VISIBLE = 0xf8000000 | 0;
const OPAQUE = 0xff000000 | 0;
/** The one number for every pixel that cannot be seen. */
export const CLEAR = 0;

/** A pixel's colour with no more than "seen or not" left of its alpha. */
export const flatColor = (color: number): number => (color & VISIBLE ? color | OPAQUE : CLEAR);

/** For two flat colours. */
export const isNear = (a: number, b: number, tolerance: number): boolean =>
  a === b || (tolerance > 0 && a !== CLEAR && b !== CLEAR && colorDistance(a, b) <= tolerance);

export function packedColor(color: string): number {
  const [red, green, blue] = channelsOf(color);
  return OPAQUE | (blue << 16) | (green << 8) | red;
}

export const keyOf = (color: number, tolerance: number): ColorKey | undefined =>
  color === CLEAR
    ? undefined
    : { color: hexOf(((color & 255) << 16) | (color & 0xff00) | ((color >> 16) & 255)), tolerance };

export function colorsOf({ data, width, height }: Pixels): Int32Array {
  const aligned = data.byteOffset % 4 === 0 ? data : Uint8Array.from(data);
  return new Int32Array(aligned.buffer, aligned.byteOffset, width * height);
}

/** Everything but one solid colour, transparent pixels included. */
export interface OffColor extends Runs {
  readonly hasClear: boolean;
}

/** `colors` may be a copy of the pixels from which something was erased. Give `offKey` if it is known already. */
export function findInk(
  pixels: Pixels,
  key?: ColorKey,
  colors = colorsOf(pixels),
  offKey?: OffColor,
): InkedSheet {
  const keyColor = packedColor(key?.color ?? '#000000');
  const rest = key && (offKey ?? runsOffColor(pixels, colors, keyColor, key.tolerance));
  const { runs, firstRun } =
    rest?.hasClear === false ? rest : sifted(rest ?? wholeRuns(pixels), visibleIn(colors));
  return { width: pixels.width, height: pixels.height, runs, firstRun, pixels, key, colors, keyColor };
}

export function runsOffColor(size: Size, colors: Int32Array, color: number, tolerance: number): OffColor {
  let hasClear = false;
  const runs = sifted(wholeRuns(size), {
    nextKept: (at, to) => nextOffColor(colors, at, to, color, tolerance),
    nextDropped(at, to) {
      while (
        (at = nextClearOrOfColor(colors, at, to, color, tolerance)) < to &&
        !((colors[at] ?? 0) & VISIBLE)
      ) {
        hasClear = true;
        at = nextVisible(colors, at, to);
      }
      return at;
    },
  });
  return { ...runs, hasClear };
}

const visibleIn = (colors: Int32Array): Sieve => ({
  nextKept: (at, to) => nextVisible(colors, strideOverClear(colors, at, to), to),
  nextDropped: (at, to) => nextClear(colors, at, to),
});

const inAnyOfFour = (colors: Int32Array, at: number): number =>
  (colors[at] ?? 0) | (colors[at + 1] ?? 0) | (colors[at + 2] ?? 0) | (colors[at + 3] ?? 0);

/** Most of a sheet is empty, so this strides over eight pixels at a time. */
function strideOverClear(colors: Int32Array, at: number, to: number): number {
  for (; at + 8 <= to; at += 8) if ((inAnyOfFour(colors, at) | inAnyOfFour(colors, at + 4)) & VISIBLE) break;
  return at;
}

function nextVisible(colors: Int32Array, at: number, to: number): number {
  for (; at < to; at++) if ((colors[at] ?? 0) & VISIBLE) break;
  return at;
}

function nextClear(colors: Int32Array, at: number, to: number): number {
  for (; at < to; at++) if (!((colors[at] ?? 0) & VISIBLE)) break;
  return at;
}

function nextOther(colors: Int32Array, at: number, to: number, color: number): number {
  for (; at < to; at++) if (colors[at] !== color) break;
  return at;
}

/** A background is mostly long stretches of the very same number, so only the first of each is weighed. */
function nextOffColor(colors: Int32Array, at: number, to: number, color: number, tolerance: number): number {
  while (at < to && isNear(flatColor(colors[at] ?? 0), color, tolerance))
    at = nextOther(colors, at + 1, to, colors[at] ?? 0);
  return at;
}

function nextClearOrOfColor(
  colors: Int32Array,
  at: number,
  to: number,
  color: number,
  tolerance: number,
): number {
  for (; at < to; at++) if (!standsOut(colors[at] ?? 0, color, tolerance)) break;
  return at;
}

const standsOut = (color: number, keyColor: number, tolerance: number): boolean =>
  (color & VISIBLE) !== 0 &&
  (tolerance === 0 ? (color ^ keyColor) << 8 !== 0 : colorDistance(color, keyColor) > tolerance);

/** The colour of the ink at a pixel; 0 for background, and outside the sheet. */
export function inkAt(sheet: InkedSheet, x: number, y: number): number {
  if (x < 0 || y < 0 || x >= sheet.width || y >= sheet.height) return 0;
  return asInk(sheet, sheet.colors[y * sheet.width + x] ?? 0);
}

/** The colour itself if it is ink on this sheet, and 0 if it is background. */
export function asInk({ key, keyColor }: InkedSheet, color: number): number {
  const isInk = key ? standsOut(color, keyColor, key.tolerance) : color & VISIBLE;
  return isInk ? color : 0;
}

/** Visits the ink in an area from the top, each run cut to the area. */
export function forEachRun(
  { runs, firstRun, height }: Runs,
  area: Rect,
  visit: (y: number, start: number, end: number) => void,
): void {
  const right = area.x + area.width;
  for (let y = Math.max(area.y, 0); y < Math.min(area.y + area.height, height); y++) {
    const last = firstRun[y + 1] ?? 0;
    for (let run = firstRunPast(runs, firstRun[y] ?? 0, last, area.x); run < last; run++) {
      const start = Math.max(runs[2 * run] ?? 0, area.x);
      if (start >= right) break;
      const end = Math.min(runs[2 * run + 1] ?? 0, right);
      if (start < end) visit(y, start, end);
    }
  }
}

/** Of the runs from number `low` up to `high`, the first that ends after `x`. */
function firstRunPast(runs: Int32Array, low: number, high: number, x: number): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((runs[2 * middle + 1] ?? 0) > x) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The tight rectangle around the ink in an area, if it has any. */
export function inkBounds(sheet: InkedSheet, area: Rect): Rect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  forEachRun(sheet, area, (y, start, end) => {
    left = Math.min(left, start);
    top = Math.min(top, y);
    right = Math.max(right, end);
    bottom = y + 1;
  });
  return bottom === 0 ? undefined : { x: left, y: top, width: right - left, height: bottom - top };
}

export function inkAmount(sheet: Runs, area: Rect): number {
  if (sameRect(area, wholeOf(sheet))) return lengthOf(sheet.runs);
  let amount = 0;
  forEachRun(sheet, area, (_, start, end) => (amount += end - start));
  return amount;
}

/** At most `most` pixels of ink, spread evenly over the ink in an area. */
export function sampleInk(sheet: InkedSheet, area: Rect, most: number): Point[] {
  const step = Math.max(1, inkAmount(sheet, area) / most);
  const points: Point[] = [];
  let next = 0;
  forEachRun(sheet, area, (y, start, end) => {
    for (; next < end - start; next += step) points.push({ x: start + Math.floor(next), y });
    next -= end - start;
  });
  return points;
}
