// A sheet seen along one axis: what a cut at each position would meet.
import { wholeOf, type Point } from '../../basics/geometry';
import { remembered } from '../../basics/remembered';
import { asInk, inkAt, sampleInk, type InkedSheet } from '../ink';
import { inkByLine } from '../ink-by-line';
import { inkLikeness } from '../likeness';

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
  const { columns, lines } = inkByLine(sheet);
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

  const likeness = likenessAlong(sheet, axis, samples);
  return { length, ink, inkBefore, bonds, bondsBefore: runningTotals(bonds), usualBond, likeness };
}

function likenessAlong(sheet: InkedSheet, axis: Point, points: readonly Point[]): Profile['likeness'] {
  const { colors, width, height } = sheet;
  // Ink in the last cell has nothing after it to be like, so each sample knows how much room it has.
  const roomAfter = ({ x, y }: Point) => (axis.x ? width - x : height - y);
  const samples = points.toSorted((a, b) => roomAfter(b) - roomAfter(a));
  const rooms = Int32Array.from(samples, roomAfter);
  const places = Int32Array.from(samples, ({ x, y }) => y * width + x);
  const own = places.map((place) => colors[place] ?? 0);
  const met = new Int32Array(samples.length);
  const measure = (distance: number): number => {
    const shift = distance * (axis.y * width + axis.x);
    let count = 0;
    // Fetching far-flung pixels is much quicker in a loop that does nothing else with them.
    for (; count < rooms.length && distance < (rooms[count] ?? 0); count++)
      met[count] = colors[(places[count] ?? 0) + shift] ?? 0;
    let sum = 0;
    for (let at = 0; at < count; at++) sum += inkLikeness(own[at] ?? 0, asInk(sheet, met[at] ?? 0));
    return sum / Math.max(count, 1);
  };
  const known = new Map<number, number>();
  return (distance) => remembered(known, distance, () => measure(distance));
}

/** Sprites that merely touch tend to differ in colour where they meet, so like colours bond more. */
function bondsAlong(sheet: InkedSheet, axis: Point, ink: Float64Array): Float64Array {
  const lineCount = axis.x ? sheet.height : sheet.width;
  const sampled = Math.min(lineCount, Math.ceil(BOND_SAMPLES / ink.length));
  // Steps of the golden ratio cannot fall in time with the grid, as even steps could.
  const lines = Int32Array.from({ length: sampled }, (_, sample) =>
    sampled === lineCount ? sample : Math.floor(((sample * 0.618034) % 1) * lineCount),
  );
  const positions = Int32Array.from(ink.keys());
  const [xs, ys] = axis.x ? [positions, lines] : [lines, positions];
  const bonds = new Float64Array(ink.length);
  // From the top for both axes, since walking down one column after another is slow on a large sheet.
  for (const y of ys) addBondsOnLine(sheet, axis, y, xs, bonds);
  return bonds;
}

function addBondsOnLine(
  sheet: InkedSheet,
  axis: Point,
  y: number,
  xs: Int32Array,
  bonds: Float64Array,
): void {
  for (const x of xs) {
    const color = inkAt(sheet, x, y);
    if (color === 0) continue;
    const at = axis.x ? x : y;
    bonds[at] = (bonds[at] ?? 0) + inkLikeness(inkAt(sheet, x - axis.x, y - axis.y), color) ** 2;
  }
}
