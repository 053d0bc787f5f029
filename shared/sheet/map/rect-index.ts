import Flatbush from 'flatbush';
import { overlaps, type Rect } from '../../basics/geometry';
import { shareInside } from '../sprites/spacing';

export const liesMostlyIn = (part: Rect, whole: Rect): boolean => shareInside(part, whole) > 0.5;

/** Gives the function that finds which of these overlap an area, in their order. A sheet may have 200,000. */
export function indexOf<Item extends Rect>(items: readonly Item[]): (area: Rect) => Item[] {
  if (items.length === 0) return () => [];
  const tree = new Flatbush(items.length);
  for (const { x, y, width, height } of items) tree.add(x, y, x + width, y + height);
  tree.finish();
  return (area) =>
    tree
      .search(area.x, area.y, area.x + area.width, area.y + area.height)
      .sort((a, b) => a - b)
      .flatMap((index) => items[index] ?? [])
      .filter((item) => overlaps(item, area));
}

/** Gives the test of whether a rectangle lies mostly in one of these areas. */
export function coveredBy(areas: readonly Rect[]): (rect: Rect) => boolean {
  const near = indexOf(areas);
  return (rect) => near(rect).some((area) => liesMostlyIn(rect, area));
}
