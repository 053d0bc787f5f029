import type { Point } from '../../basics/geometry';
import { leastBy } from '../../basics/least-by';
import type { Direction } from '../model';
import { UNITS_PER_PIXEL } from './units';

export type Side = 1 | -1;

/** Where a character looks. Each of `x` and `y` is -1, 0 or 1, and `side` is the last `x` that was not 0. */
export interface Facing extends Point {
  readonly side: Side;
}

export const STILL: Point = { x: 0, y: 0 };

export const POINTING: Readonly<Record<Direction, Point>> = {
  right: { x: 1, y: 0 },
  downRight: { x: 1, y: 1 },
  down: { x: 0, y: 1 },
  downLeft: { x: -1, y: 1 },
  left: { x: -1, y: 0 },
  upLeft: { x: -1, y: -1 },
  up: { x: 0, y: -1 },
  upRight: { x: 1, y: -1 },
};

/** 256 / √2 */
const DIAGONAL = 181;

export const turned = (facing: Facing, { x, y }: Point): Facing =>
  x === 0 && y === 0 ? facing : { x, y, side: x === 0 ? facing.side : x < 0 ? -1 : 1 };

/** A distance in one of the eight directions. */
export function along({ x, y }: Point, distance: number): Point {
  const part = x !== 0 && y !== 0 ? Math.trunc((distance * DIAGONAL) / UNITS_PER_PIXEL) : distance;
  return { x: x * part, y: y * part };
}

/** The one that points most nearly that way. Of two that are as near, the one on the character's side. */
export const nearest = <Each extends { readonly pointing: Point }>(
  choices: readonly Each[],
  facing: Facing,
): Each | undefined =>
  leastBy(choices, ({ pointing }) => {
    const { x, y } = along(pointing, UNITS_PER_PIXEL);
    return -(x * facing.x + y * facing.y + pointing.x * facing.side);
  });
