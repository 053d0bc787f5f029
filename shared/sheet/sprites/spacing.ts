// How two rectangles lie to each other.
import { rectOf, union, type Rect, type Size } from '../../basics/geometry';

export const rightOf = ({ x, width }: Rect): number => x + width;
export const middleOf = ({ x, width }: Rect): number => x + width / 2;
export const bottomOf = ({ y, height }: Rect): number => y + height;

/** Less than nothing by as much as they overlap. */
export const gapAcross = (a: Rect, b: Rect): number => Math.max(a.x, b.x) - Math.min(rightOf(a), rightOf(b));
export const gapDown = (a: Rect, b: Rect): number => Math.max(a.y, b.y) - Math.min(bottomOf(a), bottomOf(b));

export const gapBetween = (a: Rect, b: Rect): number =>
  Math.hypot(Math.max(0, gapAcross(a, b)), Math.max(0, gapDown(a, b)));

/** They share half the height of the lower. */
export const areAbreast = (a: Rect, b: Rect): boolean => -2 * gapDown(a, b) >= Math.min(a.height, b.height);
/** They share half the width of the narrower. */
export const areStacked = (a: Rect, b: Rect): boolean => -2 * gapAcross(a, b) >= Math.min(a.width, b.width);

/** How much of the first lies in the second, from 0 to 1. */
export const shareInside = (part: Rect, whole: Rect): number =>
  (Math.max(0, -gapAcross(part, whole)) * Math.max(0, -gapDown(part, whole))) / (part.width * part.height);

export const grown = ({ x, y, width, height }: Rect, across: number, down = across): Rect => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down,
});

export const boundsOf = (rects: readonly Rect[]): Rect => rects.map(rectOf).reduce(union);

/** The side of a square of the same area. */
export const sideOf = ({ width, height }: Size): number => Math.sqrt(width * height);

/** The smaller over the larger. */
export const ratioOf = (a: number, b: number): number => Math.min(a, b) / Math.max(a, b);

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;

export function leastBy<Item>(items: Iterable<Item>, measure: (item: Item) => number): Item | undefined {
  let [least, best]: [number, Item?] = [Infinity];
  for (const item of items) {
    const value = measure(item);
    if (value < least) [least, best] = [value, item];
  }
  return best;
}
