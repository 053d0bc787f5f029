// Some of an image's pixels, kept as runs, since a sheet has far fewer runs than pixels.
import type { Size } from '../basics/geometry';

export interface Runs extends Size {
  /** Two numbers a run, line after line: its first x, and the x just past it. */
  readonly runs: Int32Array;
  /** Line `y` has the runs from number `firstRun[y]` up to `firstRun[y + 1]`. */
  readonly firstRun: Int32Array;
}

/**
 * Tells which pixels to keep, a stretch at a time. Each function takes the numbers of two pixels on one line, and
 * gives the first of its kind from `at` on, or else `to`. These are the hottest loops there are, and V8 makes a
 * loop several times quicker when it has a function to itself and writes nothing.
 */
export interface Sieve {
  readonly nextKept: (at: number, to: number) => number;
  readonly nextDropped: (at: number, to: number) => number;
}

/** Every pixel. */
export function wholeRuns({ width, height }: Size): Runs {
  const runs = new Int32Array(2 * height).map((_, at) => (at % 2) * width);
  return { width, height, runs, firstRun: new Int32Array(height + 1).map((_, y) => y) };
}

/** How many pixels the runs from number `first` up to `last` hold. */
export function lengthOf(runs: Runs['runs'], first = 0, last = runs.length / 2): number {
  let length = 0;
  for (let run = first; run < last; run++) length += (runs[2 * run + 1] ?? 0) - (runs[2 * run] ?? 0);
  return length;
}

/** The parts of the runs that a sieve keeps. */
export function sifted(source: Runs, sieve: Sieve): Runs {
  const { width, height } = source;
  const firstRun = new Int32Array(height + 1);
  let runs = new Int32Array(Math.max(source.runs.length, 64 * height) + width + 1);
  let length = 0;
  for (let y = 0; y < height; y++) {
    if (length + width >= runs.length) {
      const full = runs;
      runs = new Int32Array(2 * full.length);
      runs.set(full);
    }
    length = siftLine(source, y, sieve, runs, length);
    firstRun[y + 1] = length / 2;
  }
  return { width, height, runs: runs.subarray(0, length), firstRun };
}

/** Adds to the `length` numbers in `kept`, and gives their new count. */
function siftLine(source: Runs, y: number, sieve: Sieve, kept: Int32Array, length: number): number {
  const { runs, firstRun, width } = source;
  const { nextKept, nextDropped } = sieve;
  const line = y * width;
  for (let run = firstRun[y] ?? 0, last = firstRun[y + 1] ?? 0; run < last; run++) {
    const to = line + (runs[2 * run + 1] ?? 0);
    for (let at = line + (runs[2 * run] ?? 0); at < to && (at = nextKept(at, to)) < to;) {
      kept[length++] = at - line;
      at = nextDropped(at, to);
      kept[length++] = at - line;
    }
  }
  return length;
}
