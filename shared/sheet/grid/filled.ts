import type { Rect } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import { cellsOf, countsOf, startAlong, type Grid } from './grid';

/** How many pixels of ink each cell holds, as rows. */
export function inkByCell(sheet: InkedSheet, grid: Grid): Int32Array[] {
  const { firstRun } = sheet;
  const { columns, rows } = countsOf(sheet, grid);
  return Array.from({ length: rows }, (_, row) => {
    const top = startAlong(grid, 'height', row);
    // The runs of a row of cells follow one another, and it does not matter which line each is on.
    const runs = sheet.runs.subarray(2 * (firstRun[top] ?? 0), 2 * (firstRun[top + grid.height] ?? 0));
    return inkByColumn(runs, grid, columns);
  });
}

function inkByColumn(runs: Int32Array, { width, margin, spacing }: Grid, columns: number): Int32Array {
  const pitch = width + spacing;
  const amounts = new Int32Array(columns);
  for (let at = 0; at < runs.length; at += 2) {
    const start = runs[at] ?? 0;
    const end = runs[at + 1] ?? 0;
    let column = Math.max(0, ((start - margin) / pitch) | 0);
    for (let left = margin + column * pitch; left < end && column < columns; left += pitch, column++) {
      const inside = Math.min(end, left + width) - Math.max(start, left);
      if (inside > 0) amounts[column] = (amounts[column] ?? 0) + inside;
    }
  }
  return amounts;
}

/** The cells that hold ink, as rows. Empty rows are left out. */
export function filledCells(
  sheet: InkedSheet,
  grid: Grid,
  amounts: readonly Int32Array[] = inkByCell(sheet, grid),
): Rect[][] {
  return cellsOf(sheet, grid)
    .map((cells, row) => cells.filter((_, column) => amounts[row]?.[column]))
    .filter((cells) => cells.length > 0);
}
