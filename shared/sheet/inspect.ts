// From an image to its ink, or to a fault that says why it has no sprites.
import { Fault } from '../basics/fault';
import { wholeOf } from '../basics/geometry';
import { hasAlpha, hideColor, LOSSY_TOLERANCE, type ColorKey } from './background';
import { findInk, inkAmount, type InkedSheet } from './ink';
import { inkByLine } from './ink-by-line';
import { inkOnGround } from './page/ground';
import type { Pixels } from './pixels';

/** A smaller image has too few lines to tell noise from art. */
const LEAST_NOISE_PIXELS = 64 * 64;
/** Art has full lines and empty ones. Noise has none that stray from the mean by much more than chance. */
const MOST_NOISE_DISPERSION = 2;

/**
 * The ink of an image, against the key colour given or else the background found. A null key is none. The key
 * that would be found brings the sheet's other backgrounds with it, since that is all that an animation stores.
 */
export function inkOf(
  image: Pixels & { readonly lossy: boolean },
  color?: string | null,
  tolerance = image.lossy ? LOSSY_TOLERANCE : 0,
): InkedSheet {
  if (color === null) return findInk(image);
  const found = inkOnGround(image, tolerance);
  const isFound = color === undefined || color.toLowerCase() === found.key?.color;
  return isFound ? found : findInk(image, { color, tolerance });
}

/** The plain colour behind the art, if that is not transparent. */
export const findBackground = ({ width, height, data }: Pixels, lossy: boolean): ColorKey | undefined =>
  inkOf({ width, height, data, lossy }).key;

/** Makes the key colour transparent, or else the plain background. Gives whether that hid anything. */
export function hideBackground(
  pixels: Pixels,
  lossy: boolean,
  color?: string,
  tolerance = lossy ? LOSSY_TOLERANCE : 0,
): boolean {
  const key = color ? { color, tolerance } : findBackground(pixels, lossy);
  return key !== undefined && hideColor(pixels, key);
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
  const { columns, lines } = inkByLine(sheet);
  const dispersions = [dispersionOf(columns, sheet.height), dispersionOf(lines, sheet.width)];
  if (dispersions.every((each) => each < MOST_NOISE_DISPERSION)) throw Fault.of('sheet.noise');
}

/** The variance of the ink on lines of this length, over what it would be if every pixel were a coin toss. */
function dispersionOf(amounts: Int32Array, length: number): number {
  const mean = amounts.reduce((sum, amount) => sum + amount, 0) / amounts.length;
  const variance = amounts.reduce((sum, amount) => sum + (amount - mean) ** 2, 0) / amounts.length;
  return mean === length ? Infinity : variance / (mean * (1 - mean / length));
}
