import type { Rect, Size } from '../../basics/geometry';
import { cellAt, type Grid } from '../grid/grid';
import { shareInside } from '../sprites/spacing';
import { Tally } from './tally';

/** The share of the sprites that lie whole in a cell, and have it to themselves. */
export function agreementOf(sheet: Size, grid: Grid, sprites: readonly Rect[]): number {
  const tenants = new Tally<string>();
  const housed = sprites.flatMap((sprite) => {
    const cell = cellAt(sheet, grid, {
      x: sprite.x + (sprite.width >> 1),
      y: sprite.y + (sprite.height >> 1),
    });
    if (!cell) return [];
    const place = `${cell.x},${cell.y}`;
    tenants.add(place);
    return shareInside(sprite, cell) === 1 ? place : [];
  });
  return housed.filter((place) => tenants.weightOf(place) === 1).length / sprites.length;
}
