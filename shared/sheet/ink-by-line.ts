import { lengthOf, type Runs } from './runs';

/** How many pixels of ink each column and each line holds. */
export function inkByLine(sheet: Runs): { columns: Int32Array; lines: Int32Array } {
  const { runs, firstRun, width, height } = sheet;
  const steps = new Int32Array(width + 1);
  const lines = new Int32Array(height).map((_, y) => lengthOf(runs, firstRun[y] ?? 0, firstRun[y + 1] ?? 0));
  addSteps(runs, steps);
  let depth = 0;
  return { columns: steps.subarray(0, width).map((step) => (depth += step)), lines };
}

/** One up where a run starts, and one down where it ends. */
function addSteps(runs: Int32Array, steps: Int32Array): void {
  for (let at = 0; at < runs.length; at++) {
    const x = runs[at] ?? 0;
    steps[x] = (steps[x] ?? 0) + (at % 2 === 0 ? 1 : -1);
  }
}
