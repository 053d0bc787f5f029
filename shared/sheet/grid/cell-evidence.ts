// What the content of its cells says for and against a grid. weights.ts says what each measure means and is worth.
import { LIMITS } from '../../basics/limits';
import { remembered } from '../../basics/remembered';
import type { Blob } from '../sprites/blobs';
import { betweenNeighbors, mean } from './axis-evidence';
import { pitchAlong, startAlong, type Grid } from './grid';

/** Less ink than this is a spark, of which one frame may well hold many. */
const LEAST_PIECE = 48;
/** More than any row has cells. */
const ROW_STEP = 2 * LIMITS.imageSide;

/** `rows` are the grid's `inkByCell`. */
export function cellEvidence(rows: readonly Int32Array[], grid: Grid, pieces: readonly Blob[]) {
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
  const cells = new Map<number, { mass: number; largest: number }>();
  for (const { x, y, width, height, mass } of pieces) {
    if (mass < LEAST_PIECE) continue;
    const column = Math.floor((x + width / 2 - startAlong(grid, 'width', 0)) / pitchAlong(grid, 'width'));
    const row = Math.floor((y + height / 2 - startAlong(grid, 'height', 0)) / pitchAlong(grid, 'height'));
    const address = row * ROW_STEP + column;
    const cell = remembered(cells, address, () => ({ mass: 0, largest: 0 }));
    cell.mass += mass;
    cell.largest = Math.max(cell.largest, mass);
  }
  const filled = [...cells.values()];
  const weighted = mean(filled.map(({ mass, largest }) => mass * Math.log(mass / largest)));
  return weighted / (mean(filled.map(({ mass }) => mass)) || 1);
}
