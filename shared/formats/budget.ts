// A small file can ask for a great deal. These refuse it before the memory is spent.
import { Fault } from '../basics/fault';
import type { Size } from '../basics/geometry';
import { LIMITS } from '../basics/limits';
import { refuseOversized } from '../sheet/bake';

/** All the frames of one job may hold as many pixels as the largest sheet. */
const MOST_PIXELS = LIMITS.imageSide ** 2;

export function refuseTooManyPixels(sizes: readonly Size[], copies = 1, limit = MOST_PIXELS): void {
  sizes.forEach(refuseOversized);
  if (copies * pixelsIn(sizes) > limit) throw Fault.of('format.tooManyPixels', { limit });
}

export const pixelsIn = (sizes: Iterable<Size>): number =>
  [...sizes].reduce((sum, { width, height }) => sum + width * height, 0);

/** A few bytes can claim any canvas. So past what fits well in a gigabyte, an import must be in proportion to its files. */
export class PixelBudget {
  constructor(private fileBytes = 0) {}

  addFile(bytes: number): void {
    this.fileBytes += bytes;
  }

  get limit(): number {
    return Math.min(
      MOST_PIXELS,
      Math.max(LIMITS.importedPixels, LIMITS.importedPixelsPerByte * this.fileBytes),
    );
  }

  refuseMore(sizes: readonly Size[], copies = 1): void {
    refuseTooManyPixels(sizes, copies, this.limit);
  }

  /** For what is only held or read, which takes about half the memory of what is drawn and written. */
  refuseHoldingMore(sizes: readonly Size[]): void {
    this.refuseMore(sizes, 1 / 2);
  }
}

export function refuseTooManyFrames(count: number): void {
  if (count > LIMITS.keyframes) throw Fault.of('fault.tooManyKeyframes', { limit: LIMITS.keyframes });
}

export function refuseTooManyMarks(count: number): void {
  if (count > LIMITS.importedMarks) throw Fault.of('format.tooManyMarks', { limit: LIMITS.importedMarks });
}
