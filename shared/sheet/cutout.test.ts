import { expect, test } from 'vitest';
import { wholeOf } from '../basics/geometry';
import { cutOut, poseBounds, showsOnly } from './cutout';
import { findInk, inkAmount } from './ink';
import { inkOf } from './inspect';
import { blankPixels } from './pixels';
import { fill, rect } from './sheets.fixture';

function sheetOf(...rects) {
  const pixels = blankPixels({ width: 80, height: 40 });
  for (const each of rects) fill(pixels, each);
  return findInk(pixels);
}
const amountIn = (pixels) => inkAmount(findInk(pixels), wholeOf(pixels));

test('a neighbour’s sword is left out, and the pose’s own spark is kept', () => {
  const [body, spark, sword, neighbour] = [
    rect(10, 10, 8, 20),
    rect(24, 10, 2, 2),
    rect(22, 20, 10, 2),
    rect(32, 10, 8, 20),
  ];
  const [sheet, area] = [sheetOf(body, spark, sword, neighbour), rect(10, 10, 18, 20)];
  expect(amountIn(cutOut(sheet, area))).toBe(8 * 20 + 4);
  expect(poseBounds(sheet, area)).toEqual(rect(10, 10, 16, 20));
  expect(showsOnly(sheet, rect(9, 10, 18, 20), area)).toBe(false);
});

test('poses that touch are one piece, and each keeps its part', () => {
  expect(amountIn(cutOut(sheetOf(rect(5, 10, 60, 20)), rect(25, 10, 20, 20)))).toBe(400);
});

test('neither the page nor the boxes on it are copied', () => {
  const pixels = fill(blankPixels({ width: 150, height: 90 }), rect(0, 0, 150, 90), [0, 64, 128]);
  for (const x of [6, 42, 78, 114]) {
    for (const y of [8, 48]) {
      fill(pixels, rect(x, y, 30, 30), [116, 116, 116]);
      fill(pixels, rect(x + 8, y + 6, 12, 20), [200, 30, 30]);
    }
  }
  const sheet = inkOf({ ...pixels, lossy: false });
  expect(amountIn(cutOut(sheet, rect(40, 6, 34, 34)))).toBe(12 * 20);
  expect(showsOnly(sheet, rect(41, 8, 30, 30), rect(42, 8, 30, 30))).toBe(false);
});
