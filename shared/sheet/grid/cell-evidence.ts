// What the content of its cells says for and against a grid. weights.ts says what each measure means and is worth.
import type { InkedSheet } from '../ink';
import type { Blob } from '../sprites/blobs';
import { betweenNeighbors, mean } from './axis-evidence';
import { inkByCell } from './filled';
import { pitchAlong, startAlong, type Grid } from './grid';

/** Less ink than this is a spark, of which one frame may well hold many. */
const LEAST_PIECE = 48;

export function cellEvidence(sheet: InkedSheet, grid: Grid, pieces: readonly Blob[]) {
  const rows = inkByCell(sheet, grid);
  const amounts = rows.flatMap((row) => [...row].filter(Boolean));
  const reached = rows.reduce((sum, row) => sum + row.findLastIndex(Boolean) + 1, 0);
  return {
    frames: amounts.length,
    holes: 1 - amounts.length / reached,
    unevenness: unevennessOf(amounts),
    company: companyOf(grid, pieces),
    singleFrame: Number(amounts.length === 1),
  };
}

export const unevennessOf = (amounts: readonly number[]): number =>
  mean(betweenNeighbors(amounts, (a, b) => Math.abs(a - b) / (a + b)));

/** A piece counts for the cell that its middle is in, and a cell weighs as much as its pieces. */
function companyOf(grid: Grid, pieces: readonly Blob[]): number {
  const cells = new Map<string, { mass: number; largest: number }>();
  for (const { x, y, width, height, mass } of pieces) {
    if (mass < LEAST_PIECE) continue;
    const column = Math.floor((x + width / 2 - startAlong(grid, 'width', 0)) / pitchAlong(grid, 'width'));
    const row = Math.floor((y + height / 2 - startAlong(grid, 'height', 0)) / pitchAlong(grid, 'height'));
    const cell = cells.get(`${column},${row}`) ?? { mass: 0, largest: 0 };
    cells.set(`${column},${row}`, { mass: cell.mass + mass, largest: Math.max(cell.largest, mass) });
  }
  const filled = [...cells.values()];
  const weighted = mean(filled.map(({ mass, largest }) => mass * Math.log(mass / largest)));
  return weighted / (mean(filled.map(({ mass }) => mass)) || 1);
}
