import { bottomOf, rightOf, type Rect } from '../../basics/geometry';
import { leastBy } from '../../basics/least-by';
import { areAbreast, gapAcross, middleOf } from './spacing';

/** An item with its edges, which are compared far more often than anything else here. */
interface Entry<Item> {
  readonly item: Item;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const LEAST_BUCKET = 16;

/** Finds the rectangles near a place without looking at all of them. */
export class Nearby<Item extends Rect> {
  private readonly buckets: (Entry<Item>[] | undefined)[];
  private readonly side: number;
  private readonly columns: number;
  private readonly rows: number;

  constructor(items: readonly Item[]) {
    const entries = items.map((item) => ({
      item,
      left: item.x,
      top: item.y,
      right: rightOf(item),
      bottom: bottomOf(item),
    }));
    const width = entries.reduce((most, { right }) => Math.max(most, right), 0);
    const height = entries.reduce((most, { bottom }) => Math.max(most, bottom), 0);
    // About as many buckets as items.
    this.side = Math.max(LEAST_BUCKET, Math.ceil(Math.sqrt((width * height) / (items.length || 1))));
    this.columns = this.bucketAt(width) + 1;
    this.rows = this.bucketAt(height) + 1;
    this.buckets = new Array<undefined>(this.columns * this.rows).fill(undefined);
    for (const entry of entries) {
      for (let row = this.bucketAt(entry.top); row <= this.bucketAt(entry.bottom); row++) {
        for (let column = this.bucketAt(entry.left); column <= this.bucketAt(entry.right); column++) {
          (this.buckets[row * this.columns + column] ??= []).push(entry);
        }
      }
    }
  }

  /** The others that lie no further from an area than this, each way. At -1 they overlap it. */
  around(area: Rect, across: number, down = across): Item[] {
    const left = area.x - across;
    const top = area.y - down;
    const right = rightOf(area) + across;
    const bottom = bottomOf(area) + down;
    const firstRow = this.bucketAt(Math.min(top, bottom));
    const firstColumn = this.bucketAt(Math.min(left, right));
    const lastRow = Math.min(this.bucketAt(bottom), this.rows - 1);
    const lastColumn = Math.min(this.bucketAt(right), this.columns - 1);
    const found: Item[] = [];
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const bucket = this.buckets[row * this.columns + column];
        if (!bucket) continue;
        for (const entry of bucket) {
          const isNear =
            entry.left <= right && entry.right >= left && entry.top <= bottom && entry.bottom >= top;
          // One that spans several buckets counts in the first of them.
          const isFirst =
            (row === firstRow || entry.top >= row * this.side) &&
            (column === firstColumn || entry.left >= column * this.side);
          if (isNear && isFirst && entry.item !== area) found.push(entry.item);
        }
      }
    }
    return found;
  }

  /** The next in an area's row to its left (-1) or right (1). */
  beside(
    area: Rect,
    side: number,
    reach: number,
    counts: (item: Item) => boolean = () => true,
  ): Item | undefined {
    const row = this.around(area, reach, 0).filter(
      (item) => side * (middleOf(item) - middleOf(area)) > 0 && areAbreast(item, area) && counts(item),
    );
    return leastBy(row, (item) => gapAcross(item, area));
  }

  private bucketAt(position: number): number {
    return position > 0 ? (position / this.side) | 0 : 0;
  }
}
