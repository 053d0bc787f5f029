// A small file can ask for a great deal. These refuse it before the memory is spent.
import { Fault } from '../basics/fault';
import type { Size } from '../basics/geometry';
import { LIMITS } from '../basics/limits';
import { refuseOversized } from '../sheet/bake';

/** All the frames of one job may hold as many pixels as the largest sheet. */
export const MOST_PIXELS = LIMITS.imageSide ** 2;

export function refuseTooManyPixels(sizes: readonly Size[], copies = 1): void {
  sizes.forEach(refuseOversized);
  if (copies * pixelsIn(sizes) > MOST_PIXELS) {
    throw Fault.of('format.tooManyPixels', { limit: MOST_PIXELS });
  }
}

/** What any file may ask to have baked. Past this, the sheet must be in proportion to the art that it is made of. */
const MOST_PIXELS_FROM_NOTHING = MOST_PIXELS / 8;
const MOST_GROWTH = 16;

export const pixelsIn = (sizes: Iterable<Size>): number =>
  [...sizes].reduce((sum, { width, height }) => sum + width * height, 0);

export function refuseOutOfProportion(cells: readonly Size[], images: Iterable<Size>): void {
  refuseTooManyPixels(cells);
  const limit = Math.max(MOST_PIXELS_FROM_NOTHING, MOST_GROWTH * pixelsIn(images));
  if (pixelsIn(cells) > limit) throw Fault.of('format.tooManyPixels', { limit });
}

export function refuseTooManyFrames(count: number): void {
  if (count > LIMITS.keyframes) throw Fault.of('fault.tooManyKeyframes', { limit: LIMITS.keyframes });
}

export function refuseTooManyMarks(count: number): void {
  if (count > LIMITS.importedMarks) throw Fault.of('format.tooManyMarks', { limit: LIMITS.importedMarks });
}
