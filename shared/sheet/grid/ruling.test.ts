import { expect, test } from 'vitest';
import { inkOf } from '../inspect';
import { blankPixels } from '../pixels';
import { proposeCut } from '../propose';
import { fill, generatedGrid, rect } from '../sheets.fixture';
import { findRuling } from './ruling';

/** Three columns and two rows of 20 × 16, the last cell empty. */
function ruled({ margin, spacing, ground }) {
  const size = { width: 2 * margin + 60 + 2 * spacing, height: 2 * margin + 32 + spacing };
  const pixels = fill(blankPixels(size), rect(0, 0, size.width, size.height), [0, 90, 90]);
  for (let index = 0; index < 6; index++) {
    const [x, y] = [margin + (index % 3) * (20 + spacing), margin + Math.floor(index / 3) * (16 + spacing)];
    if (ground) fill(pixels, rect(x, y, 20, 16), ground);
    for (let line = y; !ground && line < y + 16; line++)
      pixels.data.fill(0, (line * size.width + x) * 4, (line * size.width + x + 20) * 4);
    if (index < 5) fill(pixels, rect(x + 3 + index, y + 4, 10, 12));
  }
  return inkOf({ ...pixels, lossy: false });
}

test.each([
  { margin: 1, spacing: 1, ground: [255, 0, 255], key: '#ff00ff' },
  { margin: 0, spacing: 2, ground: [255, 0, 255], key: '#ff00ff' },
  { margin: 1, spacing: 1, ground: undefined, key: undefined },
])('drawn lines give the grid, and are not the background: %o', ({ key, ...layout }) => {
  const sheet = ruled(layout);
  const { grid, rows } = proposeCut(sheet);
  expect(grid).toEqual({ width: 20, height: 16, margin: layout.margin, spacing: layout.spacing });
  expect(rows.map((row) => row.length)).toEqual([3, 2]);
  expect(sheet.key?.color).toBe(key);
});

test('narrow gaps of background are not lines', () => {
  const blocks = fill(blankPixels({ width: 23, height: 12 }), rect(0, 0, 23, 12), [255, 0, 255]);
  for (const x of [1, 12]) fill(blocks, rect(x, 1, 10, 10));
  expect(findRuling(blocks)).toBeUndefined();

  for (let seed = 0; seed < 100; seed++) {
    const { pixels } = generatedGrid(seed);
    for (let at = 0; at < pixels.data.length; at += 4)
      if (pixels.data[at + 3] === 0) pixels.data.set([255, 0, 255, 255], at);
    expect(findRuling(pixels)).toBeUndefined();
  }
});
