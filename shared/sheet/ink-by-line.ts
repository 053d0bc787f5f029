import type { Runs } from './runs';

/** How many pixels of ink each column and each line holds. */
export function inkByLine(sheet: Runs): { columns: Int32Array; lines: Int32Array } {
  const { runs, firstRun, width, height } = sheet;
  const steps = new Int32Array(width + 1);
  const lines = new Int32Array(height);
  for (let y = 0; y < height; y++) {
    for (let run = firstRun[y] ?? 0, last = firstRun[y + 1] ?? 0; run < last; run++) {
      const start = runs[2 * run] ?? 0;
      const end = runs[2 * run + 1] ?? 0;
      steps[start] = (steps[start] ?? 0) + 1;
      steps[end] = (steps[end] ?? 0) - 1;
      lines[y] = (lines[y] ?? 0) + end - start;
    }
  }
  let depth = 0;
  return { columns: steps.subarray(0, width).map((step) => (depth += step)), lines };
}
