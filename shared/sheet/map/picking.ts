// Which sprites a drag or an arrow key means.
import { rectBetween, type Point, type Rect } from '../../basics/geometry';
import { inColumns, inRows } from '../sprites/arrange';
import type { Layout } from './layout';

/** In one line nearly every sprite has a column to itself. In two rows, half of them do at most. */
const SIDE_BY_SIDE = 2 / 3;

const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Those that a drag touches. One line of sprites goes the way of the drag, and several lines as one reads. */
export function spritesDraggedOver({ spritesOver }: Layout, from: Point, to: Point): Rect[] {
  const { x, y, width, height } = rectBetween(from, to);
  const touched = spritesOver({ x, y, width: Math.max(width, 1), height: Math.max(height, 1) });
  // A jump climbs and falls, so it is one line of sprites but no row.
  const [columns, rows] = [inColumns(touched), inRows(touched)];
  const across = touched.toSorted((a, b) => middleOf(a).x - middleOf(b).x);
  if (columns.length > SIDE_BY_SIDE * touched.length) return to.x < from.x ? across.reverse() : across;
  return rows.length === touched.length && to.y < from.y ? rows.flat().reverse() : rows.flat();
}

/** Left and right go through the sprites in their order. Up and down go to the nearest that lies that way. */
export function neighborOf({ sprites }: Layout, sprite: Rect, direction: Point): Rect {
  if (direction.x !== 0) return sprites[sprites.indexOf(sprite) + direction.x] ?? sprite;
  const from = middleOf(sprite);
  let nearest = { sprite, distance: Infinity };
  for (const other of sprites) {
    const { x, y } = middleOf(other);
    const distance = Math.hypot(x - from.x, y - from.y);
    const liesThatWay = (y - from.y) * direction.y > sprite.height / 2;
    if (liesThatWay && distance < nearest.distance) nearest = { sprite: other, distance };
  }
  return nearest.sprite;
}
