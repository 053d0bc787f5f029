// Makes one clip steady in itself.
import { sameSize, type Point } from '../../basics/geometry';
import { median } from '../../basics/quantile';
import { cellBaselinesOf, floorInCells, rowBaselinesOf } from './baseline';
import { stepBetween, type Figure, type Step } from './figure';
import { jitterOf } from './jitter';
import { pairsOf, runsOf } from './sequences';

export interface Stand extends Figure {
  /** The point of the ground that the character is over. */
  readonly anchor: Point;
}

export function standsOf(figures: readonly Figure[]): Stand[] {
  const steps = pairsOf(figures).map(([from, to]) => stepBetween(from, to));
  const isInCells = steps.every(({ from, to }) => sameSize(from.cell, to.cell));
  const [across, down] = isInCells
    ? placesInCells(figures, steps)
    : [placesAcross(figures, steps), rowBaselinesOf(figures)];
  return figures.map((figure, index) => ({
    ...figure,
    anchor: { x: across[index] ?? 0, y: down[index] ?? 0 },
  }));
}

/** Equal cells are taken as they are, along each axis that has no jitter. */
function placesInCells(figures: readonly Figure[], steps: readonly Step[]): [number[], number[]] {
  const jitter = jitterOf(figures, steps);
  const middle = median(figures.map(({ spot, cell }) => spot.x - cell.x));
  const across = jitter.x ? placesAcross(figures, steps) : figures.map(({ cell }) => cell.x + middle);
  if (jitter.y) return [across, figures.map(({ ground }) => ground)];
  if (jitter.x) return [across, cellBaselinesOf(figures)];
  const floor = floorInCells(figures);
  return [across, figures.map(({ cell }) => cell.y + floor)];
}

/** The body keeps its place, except that it may lean and lunge while both feet stay planted. */
function placesAcross(figures: readonly Figure[], steps: readonly Step[]): number[] {
  let feet = 0;
  const places = figures.map(({ spot }, index) => {
    const planted = steps[index - 1]?.planted;
    feet += planted ?? 0;
    return { body: spot.x, feet, isPlanted: planted !== undefined };
  });
  return runsOf(places, (_, { isPlanted }) => isPlanted).flatMap((stance) => {
    const lean = median(stance.map(({ body, feet }) => body - feet));
    return stance.map(({ feet }) => feet + lean);
  });
}
