// What the sprites of a page say about a grid.
import type { Rect, Size } from '../../basics/geometry';
import { median } from '../../basics/quantile';
import { cellAt, type Grid } from '../grid/grid';
import { shareInside } from '../sprites/spacing';
import { Tally } from './tally';

/** Each a share of the sprites. */
export interface Agreement {
  /** They lie whole in a cell, and have it to themselves. */
  readonly housed: number;
  /** They would fit in a cell, and yet a seam runs through them. */
  readonly sliced: number;
  /** They share a cell with several others. */
  readonly crowded: number;
}

/** A pose and its effect may be two sprites in one cell, and a burst may be three. */
const MOST_TENANTS = 3;

export function agreementOf(sheet: Size, grid: Grid, sprites: readonly Rect[]): Agreement {
  const tenants = new Tally<number>();
  const places = sprites.map((sprite) => {
    const cell = cellAt(sheet, grid, {
      x: sprite.x + (sprite.width >> 1),
      y: sprite.y + (sprite.height >> 1),
    });
    const address = cell ? cell.y * sheet.width + cell.x : -1;
    tenants.add(address);
    const wouldFit = sprite.width <= grid.width && sprite.height <= grid.height;
    return { address, wouldFit, isInside: cell !== undefined && shareInside(sprite, cell) === 1 };
  });
  const shareOf = (test: (place: (typeof places)[number]) => boolean) =>
    places.filter(test).length / (places.length || 1);
  return {
    housed: shareOf(({ address, isInside }) => isInside && tenants.weightOf(address) === 1),
    sliced: shareOf(({ wouldFit, isInside }) => wouldFit && !isInside),
    crowded: shareOf(({ address }) => tenants.weightOf(address) > MOST_TENANTS),
  };
}

/** So many sprites do not miss every column by chance, nor by being cut wrong. */
const MANY_SPRITES = 100;
const MOST_SLICED = 0.2;

/** Whether columns of any width, starting anywhere, would slice many of the sprites. It is quick to tell. */
export function defiesColumns(rows: readonly (readonly Rect[])[]): boolean {
  const sprites = rows.flat();
  if (sprites.length < MANY_SPRITES) return false;
  const narrowest = median(sprites.map(({ width }) => width));
  const widest = 2 * median(rows.flatMap((row) => row.slice(1).map(({ x }, at) => x - (row[at]?.x ?? x))));
  for (let pitch = narrowest; pitch <= widest; pitch++) {
    if (leastSliced(sprites, pitch) <= MOST_SLICED * sprites.length) return false;
  }
  return widest >= narrowest;
}

/** How many of the sprites that would fit in columns of this pitch are sliced, when those start where it is best. */
function leastSliced(sprites: readonly Rect[], pitch: number): number {
  // How the count changes from each start to the next.
  const steps = new Int32Array(pitch);
  let sliced = 0;
  for (const { x, width } of sprites) {
    if (width > pitch) continue;
    const first = (x + 1) % pitch;
    const past = (x + width) % pitch;
    steps[first] = (steps[first] ?? 0) + 1;
    steps[past] = (steps[past] ?? 0) - 1;
    // Its stretch wraps around, so it is sliced from the outset.
    if (past < first) sliced++;
  }
  return steps.reduce((least, step) => Math.min(least, (sliced += step)), Infinity);
}
