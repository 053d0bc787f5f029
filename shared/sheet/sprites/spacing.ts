// How two rectangles lie to each other.
import { bottomOf, rightOf, type Rect } from '../../basics/geometry';

export const middleOf = ({ x, width }: Rect): number => x + width / 2;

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
