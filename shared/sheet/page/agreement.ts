// What the sprites of a page say about a grid.
import type { Rect, Size } from '../../basics/geometry';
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
