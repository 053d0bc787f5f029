// From an image to its ink, or to a fault that says why it has no sprites.
import { Fault } from '../fault';
import { findBackground, hasAlpha, LOSSY_TOLERANCE, type ColorKey } from './background';
import { findInk, inkAmount, sampleInk, wholeOf, type InkedSheet } from './ink';
import { likenessAt } from './likeness';
import type { Pixels } from './pixels';

/** A smaller image may be this busy and still be art. */
const LEAST_NOISE_PIXELS = 64 * 64;
/** In art, a pixel is much like the next. Random colours reach about 0.46, random ink at most its density. */
const LEAST_COHERENCE = 0.55;
/** Nor does art start a new run of ink this often, counted over every pixel of the sheet. */
const MOST_RUNS_PER_PIXEL = 0.12;

/** The ink of an image, against the key colour given or else the background found. */
export function inkOf(image: Pixels & { readonly lossy: boolean }, color?: string): InkedSheet {
  const given: ColorKey | undefined =
    color === undefined ? undefined : { color, tolerance: image.lossy ? LOSSY_TOLERANCE : 0 };
  return findInk(image, given ?? findBackground(image, image.lossy));
}

export function refuseBlank(sheet: InkedSheet): void {
  const { runs, colors, key } = sheet;
  if (runs.length === 0) throw Fault.of(key ? 'sheet.oneColor' : 'sheet.transparent');
  if (colors.every((color) => color === colors[0])) throw Fault.of('sheet.oneColor');
}

export const isAllInk = (sheet: InkedSheet): boolean =>
  inkAmount(sheet, wholeOf(sheet)) === sheet.width * sheet.height;

/** For a sheet whose cut is to be found from its pixels. */
export function refuseFormless(sheet: InkedSheet): void {
  if (isAllInk(sheet) && !hasAlpha(sheet.pixels)) throw Fault.of('sheet.noBackground');
  if (sheet.width * sheet.height < LEAST_NOISE_PIXELS) return;
  const samples = sampleInk(sheet, wholeOf(sheet), 2000);
  const coherence = Math.max(
    likenessAt(sheet, samples, sheet, { x: 1, y: 0 }),
    likenessAt(sheet, samples, sheet, { x: 0, y: 1 }),
  );
  // Sparks on a grid are incoherent too, but leave most lines of the sheet clear.
  const inkedLines = sheet.firstRun.filter((first, y) => first < (sheet.firstRun[y + 1] ?? 0)).length;
  const isSpeckled = sheet.runs.length / 2 > MOST_RUNS_PER_PIXEL * sheet.width * sheet.height;
  const isChaotic = coherence < LEAST_COHERENCE || isSpeckled;
  if (isChaotic && inkedLines > 0.95 * sheet.height) throw Fault.of('sheet.noise');
}
