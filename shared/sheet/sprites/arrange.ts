// What can be done with sprites' rectangles alone, without their pixels.
import { contains, intersection, overlaps, type Point, type Rect } from '../../basics/geometry';

/** Rows from the top, each from the left. A sprite is in a row when they share half the height of the lower. */
export function inRows(sprites: readonly Rect[]): Rect[][] {
  const rows: { top: number; bottom: number; sprites: Rect[] }[] = [];
  for (const sprite of sprites.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const bottom = sprite.y + sprite.height;
    const row = rows.at(-1);
    if (row && 2 * (row.bottom - sprite.y) >= Math.min(sprite.height, row.bottom - row.top)) {
      row.sprites.push(sprite);
      // The mean, so that one tall sprite does not pull the next row in.
      row.bottom += (bottom - row.bottom) / row.sprites.length;
    } else {
      rows.push({ top: sprite.y, bottom, sprites: [sprite] });
    }
  }
  return rows.map((row) => row.sprites.sort((a, b) => a.x - b.x));
}

const transposed = ({ x, y, width, height }: Rect): Rect => ({ x: y, y: x, width: height, height: width });

/** Columns from the left, each from the top. */
export const inColumns = (sprites: readonly Rect[]): Rect[][] =>
  inRows(sprites.map(transposed)).map((column) => column.map(transposed));

/** Where rectangles overlap, the smallest: it could not be reached otherwise. */
export const spriteAt = (sprites: readonly Rect[], point: Point): Rect | undefined =>
  sprites.filter((sprite) => contains(sprite, point)).sort((a, b) => areaOf(a) - areaOf(b))[0];

/** The sprite that covers most of an area, and of those that cover as much, the smallest. */
export function spriteIn(sprites: readonly Rect[], area: Rect): Rect | undefined {
  const covered = (sprite: Rect) => areaOf(intersection(sprite, area) ?? { ...area, width: 0 });
  return sprites
    .filter((sprite) => overlaps(sprite, area))
    .sort((a, b) => covered(b) - covered(a) || areaOf(a) - areaOf(b))[0];
}

export const areaOf = ({ width, height }: Rect): number => width * height;
