// A sheet seen along one axis: what a cut at each position would meet.
import { wholeOf, type Point } from '../../basics/geometry';
import { remembered } from '../../basics/remembered';
import { asInk, sampleInk, type InkedSheet } from '../ink';
import { inkByLine } from '../ink-by-line';
import { inkLikeness } from '../likeness';

export interface Profile {
  readonly length: number;
  /** The ink at each position. */
  readonly ink: Int32Array;
  /** The ink before each position, and before the end. */
  readonly inkBefore: Int32Array;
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
  const { columns, lines } = inkByLine(sheet);
  const samples = sampleInk(sheet, wholeOf(sheet), LIKENESS_SAMPLES);
  return {
    across: profileAlong(sheet, { x: 1, y: 0 }, columns, samples),
    down: profileAlong(sheet, { x: 0, y: 1 }, lines, samples),
  };
}

/** Fills `totals`, which is one longer. Whole numbers are several times quicker to work with in an `Int32Array`. */
function runningTotals<List extends Int32Array | Float64Array>(values: List, totals: List): List {
  for (let at = 0, total = 0; at < values.length; at++) totals[at + 1] = total += values[at] ?? 0;
  return totals;
}

function profileAlong(sheet: InkedSheet, axis: Point, ink: Int32Array, samples: Point[]): Profile {
  const { length } = ink;
  const inkBefore = runningTotals(ink, new Int32Array(length + 1));
  const bonds = bondsAlong(sheet, axis, ink);
  const usualBond =
    bonds.reduce((sum, bond, at) => sum + bond * (ink[at] ?? 0), 0) / (inkBefore[length] ?? 1);

  const bondsBefore = runningTotals(bonds, new Float64Array(length + 1));
  const likeness = likenessAlong(sheet, axis, samples);
  return { length, ink, inkBefore, bonds, bondsBefore, usualBond, likeness };
}

/** Fetching far-flung pixels is much quicker in a loop that does nothing else with them. */
function fetchColors(colors: Int32Array, places: Int32Array, shift: number, into: Int32Array): void {
  for (let at = 0; at < places.length; at++) into[at] = colors[(places[at] ?? 0) + shift] ?? 0;
}

function totalLikeness(sheet: InkedSheet, own: Int32Array, met: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < met.length; at++) sum += inkLikeness(own[at] ?? 0, asInk(sheet, met[at] ?? 0));
  return sum;
}

function likenessAlong(sheet: InkedSheet, axis: Point, points: readonly Point[]): Profile['likeness'] {
  const { colors, width, height } = sheet;
  // Ink in the last cell has nothing after it to be like, so each sample knows how much room it has.
  const roomAfter = ({ x, y }: Point) => (axis.x ? width - x : height - y);
  const samples = points.toSorted((a, b) => roomAfter(b) - roomAfter(a));
  const rooms = new Int32Array(samples.map(roomAfter));
  const places = new Int32Array(samples.map(({ x, y }) => y * width + x));
  const own = places.map((place) => colors[place] ?? 0);
  const met = new Int32Array(samples.length);
  const measure = (distance: number): number => {
    let count = rooms.length;
    while (count > 0 && distance >= (rooms[count - 1] ?? 0)) count--;
    fetchColors(colors, places.subarray(0, count), distance * (axis.y * width + axis.x), met);
    return totalLikeness(sheet, own, met.subarray(0, count)) / Math.max(count, 1);
  };
  const known = new Map<number, number>();
  return (distance) => remembered(known, distance, () => measure(distance));
}

/** Sprites that merely touch tend to differ in colour where they meet, so like colours bond more. */
function bondsAlong(sheet: InkedSheet, axis: Point, ink: Int32Array): Float64Array {
  const lineCount = axis.x ? sheet.height : sheet.width;
  const sampled = Math.min(lineCount, Math.ceil(BOND_SAMPLES / ink.length));
  // Steps of the golden ratio cannot fall in time with the grid, as even steps could.
  const lines = Int32Array.from({ length: sampled }, (_, sample) =>
    sampled === lineCount ? sample : Math.floor(((sample * 0.618034) % 1) * lineCount),
  );
  // The first position has nothing before it.
  const positions = new Int32Array(ink.length).map((_, at) => at).subarray(1);
  const [xs, ys] = axis.x ? [positions, lines] : [lines, positions];
  const bonds = new Float64Array(ink.length);
  const [here, before] = [new Int32Array(xs.length), new Int32Array(xs.length)];
  const addBondsOnLine = (y: number): void => {
    fetchColors(sheet.colors, xs, y * sheet.width, here);
    fetchColors(sheet.colors, xs, (y - axis.y) * sheet.width - axis.x, before);
    for (let sample = 0; sample < xs.length; sample++) {
      const color = asInk(sheet, here[sample] ?? 0);
      if (color === 0) continue;
      const at = axis.x ? (xs[sample] ?? 0) : y;
      bonds[at] = (bonds[at] ?? 0) + inkLikeness(asInk(sheet, before[sample] ?? 0), color) ** 2;
    }
  };
  // From the top for both axes, since walking down one column after another is slow on a large sheet.
  ys.forEach(addBondsOnLine);
  return bonds;
}
