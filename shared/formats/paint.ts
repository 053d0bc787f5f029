// Pixel work that import and export share. None of it smooths, so pixel art stays as drawn.
import type { Point, Rect, Size } from '../basics/geometry';
import { channelsOf } from '../sheet/background';
import { blankPixels, type Pixels } from '../sheet/pixels';

/** One number a pixel, over the same memory. */
export const wordsOf = ({ data, width, height }: Pixels): Uint32Array =>
  new Uint32Array(data.buffer, data.byteOffset, width * height);

export const roundRect = ({ x, y, width, height }: Rect): Rect => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

export const largestOf = (sizes: readonly Size[]): Size => ({
  width: sizes.reduce((most, { width }) => Math.max(most, width), 1),
  height: sizes.reduce((most, { height }) => Math.max(most, height), 1),
});

export const centeredIn = (cell: Size, { width, height }: Size): Point => ({
  x: Math.floor((cell.width - width) / 2),
  y: Math.floor((cell.height - height) / 2),
});

/** A new image whose every pixel is the source's at the index that `pick` gives. */
function remap(source: Pixels, size: Size, pick: (x: number, y: number) => number): Pixels {
  const pixels = blankPixels(size);
  const [from, to] = [wordsOf(source), wordsOf(pixels)];
  for (let y = 0, at = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) to[at++] = from[pick(x, y)] ?? 0;
  }
  return pixels;
}

export function turnCounterclockwise(source: Pixels): Pixels {
  const { width, height } = source;
  return remap(source, { width: height, height: width }, (x, y) => x * width + width - 1 - y);
}

export function turnClockwise(source: Pixels): Pixels {
  const { width, height } = source;
  return remap(source, { width: height, height: width }, (x, y) => (height - 1 - x) * width + y);
}

export function flip(source: Pixels, across = false, down = false): Pixels {
  const { width, height } = source;
  if (!across && !down) return source;
  return remap(source, source, (x, y) => (down ? height - 1 - y : y) * width + (across ? width - 1 - x : x));
}

export function resize(source: Pixels, size: Size): Pixels {
  const [across, down] = [source.width / size.width, source.height / size.height];
  if (across === 1 && down === 1) return source;
  return remap(
    source,
    size,
    (x, y) => Math.floor((y + 0.5) * down) * source.width + Math.floor((x + 0.5) * across),
  );
}

/** Repeats the edge pixels outwards, so that an engine's filtering finds no neighbour there. */
export function extrude(source: Pixels, by: number): Pixels {
  const { width, height } = source;
  if (by === 0) return source;
  const within = (value: number, length: number) => Math.min(Math.max(value - by, 0), length - 1);
  const size = { width: width + 2 * by, height: height + 2 * by };
  return remap(source, size, (x, y) => within(y, height) * width + within(x, width));
}

export function onBackground(source: Pixels, color: string): Pixels {
  const pixels = blankPixels(source);
  const [filler = 0] = new Uint32Array(Uint8Array.of(...channelsOf(color), 255).buffer);
  wordsOf(pixels).fill(filler);
  drawOver(pixels, source, { x: 0, y: 0 }, 255);
  return pixels;
}

/** Gives the colour of one pixel over another, each as a word of `wordsOf`. `opacity` is from 0 to 255. */
export type Blend = (behind: number, over: number, opacity: number) => number;

/** Multiplies by a share of 255, rounded as Aseprite rounds it. */
export function scaleBy(value: number, share: number): number {
  const product = value * share + 128;
  return ((product >> 8) + product) >> 8;
}

export const blendNormally: Blend = (behind, over, opacity) => {
  const alpha = scaleBy(over >>> 24, opacity);
  const alphaBehind = behind >>> 24;
  if (alpha === 0) return behind;
  if (alpha === 255 || alphaBehind === 0) return (over & 0xffffff) | (alpha << 24);
  const total = alpha + alphaBehind - scaleBy(alphaBehind, alpha);
  let color = total << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const old = (behind >> shift) & 255;
    color |= (old + ((((((over >> shift) & 255) - old) * alpha) / total) | 0)) << shift;
  }
  return color;
};

export function drawOver(
  target: Pixels,
  source: Pixels,
  at: Point,
  opacity: number,
  blend = blendNormally,
): void {
  const [from, to] = [wordsOf(source), wordsOf(target)];
  const right = Math.min(source.width, target.width - at.x);
  const bottom = Math.min(source.height, target.height - at.y);
  for (let y = Math.max(0, -at.y); y < bottom; y++) {
    for (let x = Math.max(0, -at.x); x < right; x++) {
      const over = from[y * source.width + x] ?? 0;
      const index = (at.y + y) * target.width + at.x + x;
      if (over >>> 24 !== 0) to[index] = blend(to[index] ?? 0, over, opacity);
    }
  }
}
