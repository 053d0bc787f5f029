import type { Rect } from '../../basics/geometry';
import { areAbreast, bottomOf, gapAcross, gapDown, grown, leastBy, rightOf } from './spacing';

const BUCKET = 64;
/** More than the buckets along the widest image. */
const STRIDE = 1024;

/** Finds the rectangles near a place without looking at all of them. */
export class Nearby<Item extends Rect> {
  private readonly buckets = new Map<number, Item[]>();

  constructor(items: Iterable<Item>) {
    for (const item of items) {
      forEachBucket(item, (key) => {
        const bucket = this.buckets.get(key);
        if (bucket) bucket.push(item);
        else this.buckets.set(key, [item]);
      });
    }
  }

  /** The others that lie no further from an area than this, each way. */
  around(area: Rect, across: number, down = across): Item[] {
    const found = new Set<Item>();
    forEachBucket(grown(area, across + 1, down + 1), (key) => {
      for (const item of this.buckets.get(key) ?? []) {
        if (item !== area && gapAcross(item, area) <= across && gapDown(item, area) <= down) found.add(item);
      }
    });
    return [...found];
  }

  /** The next in an area's row to its left (-1) or right (1). */
  beside(
    area: Rect,
    side: number,
    reach: number,
    counts: (item: Item) => boolean = () => true,
  ): Item | undefined {
    const isOnSide = (item: Item) => side * (item.x + rightOf(item) - area.x - rightOf(area)) > 0;
    const row = this.around(area, reach, 0).filter(
      (item) => isOnSide(item) && areAbreast(item, area) && counts(item),
    );
    return leastBy(row, (item) => gapAcross(item, area));
  }
}

function forEachBucket(area: Rect, visit: (key: number) => void): void {
  for (let row = Math.max(0, Math.floor(area.y / BUCKET)); row * BUCKET < bottomOf(area); row++) {
    for (let column = Math.max(0, Math.floor(area.x / BUCKET)); column * BUCKET < rightOf(area); column++) {
      visit(row * STRIDE + column);
    }
  }
}
