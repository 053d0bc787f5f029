import { expect, test } from 'vitest';
import { findInk } from '../ink';
import { blankPixels } from '../pixels';
import { proposeCut } from '../propose';
import { artist, blocks, fill, isRight, layOut, packed, rect, seeded } from '../sheets.fixture';
import { gridCandidates } from './candidates';
import { generatedSparse, generatedUneven } from './grids.fixture';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

function isGuessed(truth) {
  const { grid, rows } = proposeCut(findInk(truth.pixels));
  return isRight({ grid, frames: rows.flat().length }, truth);
}

test.each([
  ['are sparse', generatedSparse, 18],
  ['have other gaps down than across', generatedUneven, 15],
])('guesses grids that %s', (_, generate, least) => {
  expect(times(20, generate).filter(isGuessed).length).toBeGreaterThanOrEqual(least);
});

test('finds a margin that only the top has', () => {
  const draw = artist(seeded(3), { width: 32, height: 32 }, 'walker');
  const { pixels, grid } = layOut(
    times(4, (row) => times(5, (column) => draw((row + column) / 5))),
    { marginY: 20 },
  );
  const height = pixels.height - 20;
  const cropped = { ...pixels, height, data: pixels.data.subarray(0, 4 * pixels.width * height) };
  expect(proposeCut(findInk(cropped)).grid).toEqual(grid);
});

test.each([1, 2, 3])('offers no grid that lumps or shreds the sprites of page %i', (seed) => {
  const random = seeded(seed);
  const pictures = times(80, () => {
    const size = { width: random.whole(30, 60), height: random.whole(40, 60) };
    return artist(random, size, 'walker')(random.between(0, 1));
  });
  for (const { frames } of gridCandidates(findInk(packed(random, pictures).pixels))) {
    expect(frames).toBeGreaterThan(80 / 3);
    expect(frames).toBeLessThan(80 * 3);
  }
});

test('keeps a grid whose every frame is a ring of large pieces', () => {
  const ring = (step) => {
    const picture = blankPixels({ width: 64, height: 64 });
    const [near, far] = [18 - step, 36 + step];
    for (const x of [near, far]) for (const y of [near, far]) fill(picture, rect(x, y, 10, 10));
    return picture;
  };
  const { pixels, grid } = layOut(times(2, (row) => times(5, (column) => ring(5 * row + column))));
  expect(gridCandidates(findInk(pixels)).map((each) => each.grid)).toContainEqual(grid);
});

test('does not divide a sheet that holds one sprite', () => {
  const grids = gridCandidates(blocks(200, 160, rect(60, 40, 30, 30)));
  expect(grids.map(({ grid }) => grid)).toEqual([{ width: 200, height: 160, margin: 0, spacing: 0 }]);
});
