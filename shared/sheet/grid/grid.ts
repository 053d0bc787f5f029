// A grid's geometry, which needs no pixels.
import { Fault } from '../../basics/fault';
import { contains, type Point, type Rect, type Size } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';

/** The size of a cell, the space before the first, and the space between two. */
export interface Grid extends Size {
  readonly margin: number;
  readonly spacing: number;
  /** Set only where they are others down the sheet than across it. */
  readonly marginY?: number;
  readonly spacingY?: number;
}

export type Gaps = Omit<Grid, keyof Size>;

/** The margin and spacing along one side. */
export type Gutters = Pick<Grid, 'margin' | 'spacing'>;

export interface Counts {
  readonly columns: number;
  readonly rows: number;
}

export type GridByCounts = Counts & Gaps;

const SIDES = ['width', 'height'] as const;

export const gapsAlong = ({ margin, spacing, marginY, spacingY }: Gaps, side: keyof Size): Gutters =>
  side === 'width' ? { margin, spacing } : { margin: marginY ?? margin, spacing: spacingY ?? spacing };

export const gapsOf = (across: Gutters, down: Gutters): Gaps => ({
  margin: across.margin,
  spacing: across.spacing,
  ...(down.margin !== across.margin && { marginY: down.margin }),
  ...(down.spacing !== across.spacing && { spacingY: down.spacing }),
});

/** From the start of one cell to that of the next. */
export const pitchAlong = (grid: Grid, side: keyof Size): number =>
  grid[side] + gapsAlong(grid, side).spacing;

/** Where a column or row starts. */
export const startAlong = (grid: Grid, side: keyof Size, index: number): number =>
  gapsAlong(grid, side).margin + index * pitchAlong(grid, side);

const numbersOf = (grid: Grid): number[] =>
  SIDES.flatMap((side) => [grid[side], gapsAlong(grid, side).margin, gapsAlong(grid, side).spacing]);

export const sameGrid = (a: Grid | undefined, b: Grid | undefined): boolean =>
  a && b ? numbersOf(a).join() === numbersOf(b).join() : a === b;

/** The largest cells of which so many fit. The far margin is kept too, unless only the near one divides evenly. */
export function gridOfCounts(sheet: Size, { columns, rows, ...gaps }: GridByCounts): Grid {
  const lengthOf = (side: keyof Size, count: number): number => {
    const { margin, spacing } = gapsAlong(gaps, side);
    const within = (margins: number) => (sheet[side] - margins * margin + spacing) / count - spacing;
    return [within(2), within(1)].find(Number.isInteger) ?? Math.floor(within(2));
  };
  return {
    width: lengthOf('width', columns),
    height: lengthOf('height', rows),
    ...gapsOf(gapsAlong(gaps, 'width'), gapsAlong(gaps, 'height')),
  };
}

export function cellsAlong(sheet: Size, grid: Grid, side: keyof Size): number {
  const { margin, spacing } = gapsAlong(grid, side);
  return Math.max(0, Math.floor((sheet[side] - margin + spacing) / pitchAlong(grid, side)));
}

/** Where the whole cells start and end along a side, in order. An edge that two of them share is given once. */
export function edgesAlong(sheet: Size, grid: Grid, side: keyof Size): number[] {
  const starts = Array.from({ length: cellsAlong(sheet, grid, side) }, (_, at) => startAlong(grid, side, at));
  return [...new Set(starts.flatMap((start) => [start, start + grid[side]]))];
}

/** How many whole cells fit. Throws for a grid that makes no sense or is past the limit. */
export function countsOf(sheet: Size, grid: Grid): Counts {
  const isWhole = numbersOf(grid).every((n) => Number.isInteger(n) && n >= 0);
  if (!isWhole || grid.width === 0 || grid.height === 0) throw Fault.of('sheet.badGrid');
  const counts = { columns: cellsAlong(sheet, grid, 'width'), rows: cellsAlong(sheet, grid, 'height') };
  if (counts.columns * counts.rows > LIMITS.gridCells) {
    throw Fault.of('sheet.tooManyCells', { limit: LIMITS.gridCells });
  }
  return counts;
}

const cellRect = (grid: Grid, column: number, row: number): Rect => ({
  x: startAlong(grid, 'width', column),
  y: startAlong(grid, 'height', row),
  width: grid.width,
  height: grid.height,
});

/** Every whole cell, empty or not, as rows. */
export function cellsOf(sheet: Size, grid: Grid): Rect[][] {
  const { columns, rows } = countsOf(sheet, grid);
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cellRect(grid, column, row)),
  );
}

export function cellAt(sheet: Size, grid: Grid, point: Point): Rect | undefined {
  const { columns, rows } = countsOf(sheet, grid);
  const column = Math.floor((point.x - startAlong(grid, 'width', 0)) / pitchAlong(grid, 'width'));
  const row = Math.floor((point.y - startAlong(grid, 'height', 0)) / pitchAlong(grid, 'height'));
  const cell = cellRect(grid, column, row);
  const exists = column >= 0 && row >= 0 && column < columns && row < rows;
  return exists && contains(cell, point) ? cell : undefined;
}
