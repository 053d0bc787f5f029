// Which pose of a source's old version each pose of its new version is.
import { ratioOf } from '../../basics/geometry';
import { groupBy } from '../../basics/group-by';
import { artOfPose, SKETCH_LEVELS, type PoseArt } from './describe';

/** A pair this far apart counts half as much as one with the same drawing. */
const HALVING_DISTANCE = 0.03;
/** The very same picture is surer than the same drawing in other colours. */
const SAME_ART_BONUS = 1;

export const isSameArt = (a: PoseArt, b: PoseArt): boolean => artOfPose(a.id) === artOfPose(b.id);

/** The same for a pose in any colours, and at any place in its frame. */
export const drawingOf = ({ sketch, ink }: PoseArt): string => `${sketch} ${ink.width} ${ink.height}`;

export const isSameDrawing = (a: PoseArt, b: PoseArt): boolean => drawingOf(a) === drawingOf(b);

/** For each new pose, the place of the old one that it is. Undefined for one that the artist has added. */
export function matchPoses(old: readonly PoseArt[], fresh: readonly PoseArt[]): (number | undefined)[] {
  const matches: (number | undefined)[] = fresh.map(() => undefined);
  const taken = new Set<number>();
  const pair = (from: number, to: number) => {
    if (taken.has(from) || matches[to] !== undefined) return;
    matches[to] = from;
    taken.add(from);
  };
  /** Those with one key, in their order, wherever the artist has put them. */
  const pairBy = (keyOf: (pose: PoseArt) => string, onlyUnique: boolean) => {
    const had = groupBy(old.keys(), (index) => keyOf(old[index] as PoseArt));
    for (const [key, places] of groupBy(fresh.keys(), (index) => keyOf(fresh[index] as PoseArt))) {
      const former = had.get(key) ?? [];
      if (onlyUnique && (places.length > 1 || former.length > 1)) continue;
      const free = former.filter((index) => !taken.has(index));
      places
        .filter((to) => matches[to] === undefined)
        .slice(0, free.length)
        .forEach((to, nth) => pair(free[nth] as number, to));
    }
  };

  const artOf = ({ id }: PoseArt) => artOfPose(id);
  pairBy(artOf, true);
  pairBy(drawingOf, true);
  const likeness = likenessBetween(old, fresh);
  const worth = (from: number, to: number) =>
    matches[to] === from
      ? Math.min(old.length, fresh.length)
      : taken.has(from) || matches[to] !== undefined
        ? 0
        : likeness(from, to);
  for (const [from, to] of align(old.length, fresh.length, worth)) pair(from, to);
  pairBy(artOf, false);
  return matches;
}

/** Above 0, so that a pose which was painted over in its place is still that pose. */
function likenessBetween(old: readonly PoseArt[], fresh: readonly PoseArt[]) {
  const prepared = (pose: PoseArt) => ({
    ...pose,
    art: artOfPose(pose.id),
    levels: Uint8Array.from(pose.sketch, (digit) => parseInt(digit, SKETCH_LEVELS)),
  });
  const [before, after] = [old.map(prepared), fresh.map(prepared)];
  return (from: number, to: number): number => {
    const [a, b] = [before[from], after[to]];
    if (!a || !b) return 0;
    if (a.art === b.art) return 1 + SAME_ART_BONUS;
    let sum = 0;
    for (let part = 0; part < b.levels.length; part++)
      sum += Math.abs((a.levels[part] ?? 0) - (b.levels[part] ?? 0));
    const sizes =
      (ratioOf(a.ink.width + 1, b.ink.width + 1) + ratioOf(a.ink.height + 1, b.ink.height + 1)) / 2;
    const distance = sum / b.levels.length / SKETCH_LEVELS + (1 - sizes);
    return 1 / (1 + distance / HALVING_DISTANCE);
  };
}

/** The pairs that are worth the most together, of all that keep both orders. */
function align(
  rows: number,
  columns: number,
  worth: (row: number, column: number) => number,
): [number, number][] {
  const best = new Float64Array((rows + 1) * (columns + 1));
  const from = (row: number, column: number) => best[row * (columns + 1) + column] ?? 0;
  const paired = (row: number, column: number) => worth(row, column) + from(row + 1, column + 1);
  for (let row = rows - 1; row >= 0; row--) {
    for (let column = columns - 1; column >= 0; column--)
      best[row * (columns + 1) + column] = Math.max(
        paired(row, column),
        from(row + 1, column),
        from(row, column + 1),
      );
  }
  const pairs: [number, number][] = [];
  for (let row = 0, column = 0; row < rows && column < columns;) {
    if (worth(row, column) > 0 && from(row, column) === paired(row, column)) pairs.push([row++, column++]);
    else if (from(row, column) === from(row + 1, column)) row++;
    else column++;
  }
  return pairs;
}
