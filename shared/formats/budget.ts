// A small file can ask for a great deal. These refuse it before the memory is spent.
import { Fault } from '../basics/fault';
import type { Size } from '../basics/geometry';
import { LIMITS } from '../basics/limits';
import { refuseOversized } from '../sheet/bake';

/** All the frames of one job may hold as many pixels as the largest sheet. */
const MOST_PIXELS = LIMITS.imageSide ** 2;

export function refuseTooManyPixels(sizes: readonly Size[], copies = 1): void {
  sizes.forEach(refuseOversized);
  if (copies * sizes.reduce((sum, { width, height }) => sum + width * height, 0) > MOST_PIXELS) {
    throw Fault.of('format.tooManyPixels', { limit: MOST_PIXELS });
  }
}

export function refuseTooManyFrames(count: number): void {
  if (count > LIMITS.keyframes) throw Fault.of('fault.tooManyKeyframes', { limit: LIMITS.keyframes });
}

export function refuseTooManyMarks(count: number): void {
  if (count > LIMITS.importedMarks) throw Fault.of('format.tooManyMarks', { limit: LIMITS.importedMarks });
}
