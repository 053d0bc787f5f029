// Tells frames from whole sheets by their names and sizes. No image is decoded.
import { ratioOf, type Size } from '#shared/basics/geometry';
import { isPadded, type Run } from '#shared/formats/runs';
import { readImageHeader } from './images';

export interface MeasuredRun extends Run {
  /** Of its first few images, as far as they can be read. */
  readonly sizes: readonly Size[];
}

/** More images than this are seldom the sheets of one character. */
const FEW = 5;
/** Sheets are seldom under the first. From the second on, a picture is a photo, a screen or a sheet. */
const SIDE = { small: 128, large: 1_280 };
const SHEET = /sheet|atlas|tileset|tilemap|texture|background/i;

export async function measured(run: Run): Promise<MeasuredRun> {
  const headers = run.frames.slice(0, FEW).map(({ path }) => readImageHeader(path).catch(() => []));
  return { ...run, sizes: (await Promise.all(headers)).flat() };
}

export const isNamedAsSheet = ({ name }: Run): boolean => SHEET.test(name);

/** A program that writes frames gives them bare or padded numbers. */
const isNumberedByProgram = (run: Run): boolean =>
  run.name === '' ||
  (run.frames.some(({ number }) => isPadded(number)) && (run.frames.length > FEW || !isNamedAsSheet(run)));

/** They are named so, or are strips of square frames, such as `Attack_1.png` to `Attack_3.png`. */
export function looksLikeSheets(run: MeasuredRun): boolean {
  const { frames, sizes } = run;
  const areStrips =
    sizes.length > 0 && sizes.every(({ width, height }) => width > height && width % height === 0);
  const isLongAndEven = frames.length > FEW && sizes.every(({ width }) => width === sizes[0]?.width);
  return !isNumberedByProgram(run) && (isNamedAsSheet(run) || (areStrips && !isLongAndEven));
}

/** Some runs look like neither, such as a large `boss1.png` and `boss2.png`. */
export function looksLikeFrames(run: MeasuredRun): boolean {
  const areas = run.sizes.map(({ width, height }) => width * height);
  const side = Math.max(...run.sizes.flatMap(({ width, height }) => [width, height]));
  if (areas.length === 0 || side >= SIDE.large || looksLikeSheets(run)) return false;
  const areAlike = ratioOf(Math.min(...areas), Math.max(...areas)) > 0.5;
  return side < SIDE.small || isNumberedByProgram(run) || (run.frames.length > FEW && areAlike);
}
