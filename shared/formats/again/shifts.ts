// How far a pose has moved in its frame, from one version of a source to the next.
import { bottomOf, sameSize, type Point } from '../../basics/geometry';
import { commonest, groupBy } from '../../basics/group-by';
import type { PoseArt } from './describe';
import { isSameDrawing } from './match';

export type PosePair = readonly [before: PoseArt, after: PoseArt];

export interface Shifts {
  /** What the artist has added to the frame's left and top. The pivot and the ground go with this. */
  readonly frame: Point;
  /** How far the art has moved besides. Boxes and points go with this too. */
  readonly art: Point;
}

const NOWHERE = { x: 0, y: 0 };

/** Known only for art that has changed at most its colours. */
const shiftOfArt = ([before, after]: PosePair): Point | undefined =>
  isSameDrawing(before, after) ? { x: after.ink.x - before.ink.x, y: after.ink.y - before.ink.y } : undefined;

const shiftOfFeet = ([{ ink: before }, { ink: after }]: PosePair): Point => ({
  x: Math.round(after.x + after.width / 2 - before.x - before.width / 2),
  y: bottomOf(after) - bottomOf(before),
});

const sizesOf = (pair: PosePair): string => JSON.stringify(pair.map(({ size }) => size));

/** Frames that were resized alike were resized together, and the `matched` poses tell on which sides. */
export function shiftFinder(matched: readonly PosePair[]): (pair: PosePair) => Shifts {
  const usual = new Map<string, Point>();
  for (const [sizes, pairs] of groupBy(matched, sizesOf)) {
    const known = pairs.flatMap((pair) => shiftOfArt(pair) ?? []);
    const shifts = known.length > 0 ? known : pairs.map(shiftOfFeet);
    const [x = 0, y = 0] = [commonest(shifts.map(({ x }) => x)), commonest(shifts.map(({ y }) => y))];
    usual.set(sizes, { x, y });
  }
  return (pair) => {
    const frame = sameSize(pair[0].size, pair[1].size)
      ? NOWHERE
      : (usual.get(sizesOf(pair)) ?? shiftOfFeet(pair));
    // Redrawn art whose two sides have moved alike has moved as a whole.
    const [{ ink: before }, { ink: after }] = pair;
    const x = before.width === after.width ? after.x - before.x - frame.x : 0;
    const y = before.height === after.height ? after.y - before.y - frame.y : 0;
    return { frame, art: { x, y } };
  };
}
