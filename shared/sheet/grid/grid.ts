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

export const gapsAlong = ({ margin, spacing, marginY, spacingY }: Gaps, side: keyof Size) =>
  side === 'width' ? { margin, spacing } : { margin: marginY ?? margin, spacing: spacingY ?? spacing };

export interface Counts {
  readonly columns: number;
  readonly rows: number;
}

export type GridByCounts = Counts & Pick<Grid, 'margin' | 'spacing'>;

export const sameGrid = (a: Grid | undefined, b: Grid | undefined): boolean =>
  (['width', 'height', 'margin', 'spacing'] as const).every((part) => a?.[part] === b?.[part]);

/** The largest cells of which so many fit. The far margin is kept too, unless only the near one divides evenly. */
export function gridOfCounts(sheet: Size, { columns, rows, margin, spacing }: GridByCounts): Grid {
  const side = (length: number, count: number): number => {
    const within = (margins: number) => (length - margins * margin + spacing) / count - spacing;
    return [within(2), within(1)].find(Number.isInteger) ?? Math.floor(within(2));
  };
  return { width: side(sheet.width, columns), height: side(sheet.height, rows), margin, spacing };
}

export const cellsAlong = (sheet: Size, grid: Grid, side: keyof Size): number =>
  Math.max(0, Math.floor((sheet[side] - grid.margin + grid.spacing) / (grid[side] + grid.spacing)));

/** How many whole cells fit. Throws for a grid that makes no sense or is past the limit. */
export function countsOf(sheet: Size, grid: Grid): Counts {
  const { width, height, margin, spacing } = grid;
  const isWhole = [width - 1, height - 1, margin, spacing].every((n) => Number.isInteger(n) && n >= 0);
  if (!isWhole) throw Fault.of('sheet.badGrid');
  const counts = { columns: cellsAlong(sheet, grid, 'width'), rows: cellsAlong(sheet, grid, 'height') };
  if (counts.columns * counts.rows > LIMITS.gridCells) {
    throw Fault.of('sheet.tooManyCells', { limit: LIMITS.gridCells });
  }
  return counts;
}

const cellRect = ({ width, height, margin, spacing }: Grid, column: number, row: number): Rect => ({
  x: margin + column * (width + spacing),
  y: margin + row * (height + spacing),
  width,
  height,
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
  const column = Math.floor((point.x - grid.margin) / (grid.width + grid.spacing));
  const row = Math.floor((point.y - grid.margin) / (grid.height + grid.spacing));
  const cell = cellRect(grid, column, row);
  const exists = column >= 0 && row >= 0 && column < columns && row < rows;
  return exists && contains(cell, point) ? cell : undefined;
}
