import { expect, test } from 'vitest';
import { blocks, rect } from '../sheets.fixture';
import { filledCells } from './filled';
import { cellAt, cellsOf, edgesAlong, gridOfCounts, sameGrid } from './grid';

const size = { width: 2 * 3 + 3 * 10 + 2 * 2, height: 2 * 12 + 2 * 8 + 9 };
const gaps = { margin: 3, spacing: 2, marginY: 12, spacingY: 9 };
const grid = { width: 10, height: 8, ...gaps };

test('the gaps down a sheet may differ from those across it', () => {
  expect(gridOfCounts(size, { columns: 3, rows: 2, ...gaps })).toEqual(grid);
  expect(cellsOf(size, grid).map((row) => row.at(-1))).toEqual([rect(27, 12, 10, 8), rect(27, 29, 10, 8)]);
  expect(cellAt(size, grid, { x: 28, y: 36 })).toEqual(rect(27, 29, 10, 8));
  expect(cellAt(size, grid, { x: 28, y: 25 })).toBeUndefined();
  const sheet = blocks(size.width, size.height, rect(3, 20, 10, 9), rect(15, 36, 1, 1));
  expect(filledCells(sheet, grid)).toEqual([[rect(15, 29, 10, 8)]]);
});

test('lists the edges of the whole cells, each once', () => {
  expect(edgesAlong(size, grid, 'width')).toEqual([3, 13, 15, 25, 27, 37]);
  expect(edgesAlong(size, grid, 'height')).toEqual([12, 20, 29, 37]);
  expect(edgesAlong(size, { ...grid, spacingY: 0 }, 'height')).toEqual([12, 20, 28, 36, 44]);
});

test('grids are the same when their cells are', () => {
  const even = { width: 10, height: 8, margin: 3, spacing: 2 };
  expect(sameGrid(even, { ...even, marginY: 3, spacingY: 2 })).toBe(true);
  expect(sameGrid(even, { ...even, spacingY: 0 })).toBe(false);
  expect(sameGrid(even, undefined)).toBe(false);
  expect(sameGrid(undefined, undefined)).toBe(true);
});

test.each([{ marginY: -1 }, { spacingY: 0.5 }, { height: 0 }])('refuses a grid with %o', (part) => {
  expect(() => cellsOf(size, { ...grid, ...part })).toThrow('sheet.badGrid');
});
