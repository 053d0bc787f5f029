import { expect, test } from 'vitest';
import { animationsOf } from './cut';
import { filledCells } from './grid/filled';
import { cellAt, cellsOf, gridOfCounts } from './grid/grid';
import { findInk } from './ink';
import { proposeCut } from './propose';
import {
  artist,
  blocks,
  generatedGrid,
  generatedLoose,
  isRight,
  layOut,
  rect,
  seeded,
} from './sheets.fixture';

function rateOn(generate, count) {
  const right = Array.from({ length: count }, (_, seed) => generate(seed)).filter((truth) => {
    const { grid, rows } = proposeCut(findInk(truth.pixels));
    return isRight({ grid, frames: rows.flat().length }, truth);
  });
  return right.length / count;
}

test('guesses the grid of generated sheets that the weights were not fitted on', () => {
  expect(rateOn(generatedGrid, 100)).toBeGreaterThanOrEqual(0.9);
});

test('sees no grid in packed sprites', () => {
  expect(rateOn(generatedLoose, 20)).toBeGreaterThanOrEqual(0.9);
});

test('finds spacing, leaves empty cells out, and offers other cuts', () => {
  const draw = artist(seeded(3), { width: 32, height: 32 }, 'walker');
  const { pixels, grid } = layOut([[0, 0.2, 0.4, 0.6, 0.8].map(draw), [0.1, 0.5].map(draw)], { spacing: 1 });
  const proposal = proposeCut(findInk(pixels));
  expect(proposal.grid).toEqual(grid);
  expect(proposal.rows.map((row) => row.length)).toEqual([5, 2]);
  expect(proposal.runnersUp.length).toBeGreaterThan(0);
  expect(structuredClone(proposal)).toEqual(proposal);
});

test('a grid by counts is the grid by size', () => {
  const size = { width: 2 + 3 * 10 + 2 * 2, height: 2 + 2 * 8 + 2 };
  const grid = gridOfCounts(size, { columns: 3, rows: 2, margin: 1, spacing: 2 });
  expect(grid).toEqual({ width: 10, height: 8, margin: 1, spacing: 2 });
  expect(cellsOf(size, grid)[1][2]).toEqual(rect(25, 11, 10, 8));
  expect(cellAt(size, grid, { x: 26, y: 12 })).toEqual(rect(25, 11, 10, 8));
  expect(cellAt(size, grid, { x: 11, y: 2 })).toBeUndefined();
});

test('ink in the spacing fills no cell', () => {
  const sheet = blocks(22, 10, rect(10, 0, 2, 10), rect(21, 9, 1, 1));
  expect(filledCells(sheet, { width: 10, height: 10, margin: 0, spacing: 2 })).toEqual([
    [rect(12, 0, 10, 10)],
  ]);
});

test('refuses a grid of a million cells', () => {
  const grid = { width: 1, height: 1, margin: 0, spacing: 0 };
  expect(() => cellsOf({ width: 1000, height: 1000 }, grid)).toThrow('sheet.tooManyCells');
});

test('rows take the names typed, made safe and different', () => {
  const rows = [0, 1, 2].map((y) => [rect(0, y, 1, 1)]);
  const animations = animationsOf(rows, { stem: 'hero', names: ['a/b', 'A/B'] });
  expect(animations.map(({ name }) => name)).toEqual(['a_b', 'A_B-2', 'hero-3']);
});
