// A pose as the character in it: where its body is, where its soles are, and how it moved from the pose before.
import type { Point, Rect } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import { comparer, withBodies, type Body } from './body';
import { track, type Exposure } from './exposure';
import { outwards } from './sequences';
import { linesOver, withGrounds } from './soles';

export interface Figure extends Body {
  /** In whole pixels. */
  readonly cell: Rect;
  /** The same spot of the character in every figure of a clip. */
  readonly spot: Point;
  /** The line just under its soles. */
  readonly ground: number;
}

export interface Step {
  readonly from: Figure;
  readonly to: Figure;
  /** The two are alike enough for the track between them to be trusted. */
  readonly isSure: boolean;
  /** How far across the sheet the same feet are found again, if they are. */
  readonly planted?: number;
}

const SURE_LIKENESS = 0.5;
const PLANTED_LIKENESS = 0.85;
/** In shares of a body's size. The legs are taken high enough to see a lifted foot. */
const LEGS = 1 / 4;
const LONGEST_LEAN = 1 / 3;

export function figuresOf(
  sheet: InkedSheet,
  poses: readonly { readonly frame: Rect; readonly art: Rect }[],
  exposure: Exposure,
  onStep: () => void,
): Figure[] {
  const cells = poses.map(({ frame: { x, y, width, height }, art }) => ({
    art,
    cell: { x: Math.floor(x), y: Math.floor(y), width, height },
  }));
  return withGrounds(track(withBodies(sheet, cells), exposure, onStep));
}

export function stepBetween(from: Figure, to: Figure): Step {
  const shift = { x: to.spot.x - from.spot.x, y: to.spot.y - from.spot.y };
  const likenessOfLegs = comparer(
    from,
    to,
    linesOver(from, from.ground, LEGS),
    linesOver(to, to.ground, LEGS),
  );
  let best: { planted?: number; likeness: number } = { likeness: PLANTED_LIKENESS };
  for (const lean of outwards(Math.ceil(LONGEST_LEAN * from.size))) {
    const likeness = likenessOfLegs({ x: shift.x + lean, y: to.ground - from.ground }, best.likeness);
    if (likeness > best.likeness) best = { planted: shift.x + lean, likeness };
  }
  return {
    from,
    to,
    isSure: comparer(from, to)(shift, SURE_LIKENESS) >= SURE_LIKENESS,
    planted: best.planted,
  };
}
