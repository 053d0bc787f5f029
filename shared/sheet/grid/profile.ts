// A sheet seen along one axis: what a cut at each position would meet.
import type { Point } from '../../basics/geometry';
import { forEachRun, inkAt, sampleInk, wholeOf, type InkedSheet } from '../ink';
import { inkLikeness, likenessAt } from '../likeness';

export interface Profile {
  readonly length: number;
  /** The ink at each position. */
  readonly ink: Float64Array;
  /** The ink before each position, and before the end. */
  readonly inkBefore: Float64Array;
  /** How strongly the art at each position is joined to the art just before it. */
  readonly bonds: Float64Array;
  /** The sum of the bonds before each position, and before the end. */
  readonly bondsBefore: Float64Array;
  /** The bond at the position of an average pixel of ink. */
  readonly usualBond: number;
  /** How alike the sheet is to itself, `distance` further along the axis. */
  readonly likeness: (distance: number) => number;
}

const LIKENESS_SAMPLES = 1500;
/** Bonds are an average across the sheet, so a big one need not be read on every line. */
const BOND_SAMPLES = 200_000;

export function profilesOf(sheet: InkedSheet): { across: Profile; down: Profile } {
  const steps = new Float64Array(sheet.width + 1);
  const lines = new Float64Array(sheet.height);
  forEachRun(sheet, wholeOf(sheet), (y, start, end) => {
    steps[start] = (steps[start] ?? 0) + 1;
    steps[end] = (steps[end] ?? 0) - 1;
    lines[y] = (lines[y] ?? 0) + end - start;
  });
  const columns = runningTotals(steps).subarray(1, -1);
  const samples = sampleInk(sheet, wholeOf(sheet), LIKENESS_SAMPLES);
  return {
    across: profileAlong(sheet, { x: 1, y: 0 }, columns, samples),
    down: profileAlong(sheet, { x: 0, y: 1 }, lines, samples),
  };
}

function runningTotals(values: Float64Array): Float64Array {
  const totals = new Float64Array(values.length + 1);
  values.forEach((value, at) => (totals[at + 1] = (totals[at] ?? 0) + value));
  return totals;
}

function profileAlong(sheet: InkedSheet, axis: Point, ink: Float64Array, samples: Point[]): Profile {
  const { length } = ink;
  const inkBefore = runningTotals(ink);
  const bonds = bondsAlong(sheet, axis, ink);
  const usualBond =
    bonds.reduce((sum, bond, at) => sum + bond * (ink[at] ?? 0), 0) / (inkBefore[length] ?? 1);

  const positionOf = ({ x, y }: Point) => x * axis.x + y * axis.y;
  const inOrder = samples.toSorted((a, b) => positionOf(a) - positionOf(b));
  const known = new Map<number, number>();
  const likeness = (distance: number): number => {
    let value = known.get(distance);
    if (value === undefined) {
      const shift = { x: axis.x * distance, y: axis.y * distance };
      // Ink in the last cell has nothing after it to be like.
      const followed = inOrder.slice(
        0,
        inOrder.findLastIndex((point) => positionOf(point) + distance < length) + 1,
      );
      known.set(distance, (value = likenessAt(sheet, followed, sheet, shift)));
    }
    return value;
  };
  return { length, ink, inkBefore, bonds, bondsBefore: runningTotals(bonds), usualBond, likeness };
}

/** Sprites that merely touch tend to differ in colour where they meet, so like colours bond more. */
function bondsAlong(sheet: InkedSheet, axis: Point, ink: Float64Array): Float64Array {
  const lineCount = axis.x ? sheet.height : sheet.width;
  const sampled = Math.min(lineCount, Math.ceil(BOND_SAMPLES / ink.length));
  const bonds = new Float64Array(ink.length);
  for (let sample = 0; sample < sampled; sample++) {
    // Steps of the golden ratio cannot fall in time with the grid, as even steps could.
    const line = sampled === lineCount ? sample : Math.floor(((sample * 0.618034) % 1) * lineCount);
    let previous = 0;
    for (let at = 0; at < ink.length; at++) {
      const color = axis.x ? inkAt(sheet, at, line) : inkAt(sheet, line, at);
      bonds[at] = (bonds[at] ?? 0) + inkLikeness(previous, color) ** 2;
      previous = color;
    }
  }
  return bonds;
}
