import type { Rect, Size } from '../basics/geometry';

/** Four bytes a pixel, red first, alpha not multiplied in. */
export interface Pixels extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

export const blankPixels = ({ width, height }: Size): Pixels => ({
  width,
  height,
  data: new Uint8Array(width * height * 4),
});

/** Copies a rectangle byte for byte to `x`, `y`. What lies outside either image is left out. */
export function copyPixels(source: Pixels, from: Rect, target: Pixels, x: number, y: number): void {
  const left = Math.max(0, -from.x, -x);
  const right = Math.min(from.width, source.width - from.x, target.width - x);
  const bottom = Math.min(from.height, source.height - from.y, target.height - y);
  if (right <= left) return;
  for (let row = Math.max(0, -from.y, -y); row < bottom; row++) {
    const start = ((from.y + row) * source.width + from.x) * 4;
    target.data.set(
      source.data.subarray(start + left * 4, start + right * 4),
      ((y + row) * target.width + x + left) * 4,
    );
  }
}

export function crop(source: Pixels, rect: Rect): Pixels {
  const pixels = blankPixels(rect);
  copyPixels(source, rect, pixels, 0, 0);
  return pixels;
}
