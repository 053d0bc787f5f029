import { expect, test } from 'vitest';
import { findInk, inkAt } from '../ink';
import { blankPixels } from '../pixels';
import { blocks, fill, rect, seeded } from '../sheets.fixture';
import { inColumns, spriteAt, spriteIn } from './arrange';
import { findBlobs } from './blobs';
import { findSprites } from './loose';
import { splitSprite } from './split';

function floodedMasses(sheet) {
  const seen = new Set();
  const flood = (x, y) => {
    if (!inkAt(sheet, x, y) || seen.has(`${x},${y}`)) return 0;
    seen.add(`${x},${y}`);
    return [-1, 0, 1]
      .flatMap((dy) => [-1, 0, 1].map((dx) => flood(x + dx, y + dy)))
      .reduce((a, b) => a + b, 1);
  };
  return [...sheet.colors]
    .map((_, at) => flood(at % sheet.width, Math.floor(at / sheet.width)))
    .filter(Boolean);
}

test('labels what a flood fill labels', () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = seeded(seed);
    const pixels = blankPixels({ width: random.whole(1, 30), height: 20 });
    for (let at = 3; at < pixels.data.length; at += 4)
      if (random.chance(0.4)) pixels.data[at] = random.whole(0, 255);
    const sheet = findInk(pixels);
    expect(findBlobs(sheet).map(({ mass }) => mass)).toEqual(floodedMasses(sheet));
  }
});

test('a key colour is background within its tolerance', () => {
  const pixels = fill(blankPixels({ width: 9, height: 1 }), rect(0, 0, 9, 1), [250, 5, 250]);
  fill(pixels, rect(3, 0, 2, 1));
  expect([...findInk(pixels, { color: '#ff00ff', tolerance: 8 }).runs]).toEqual([3, 5]);
  expect([...findInk(pixels, { color: '#ff00ff', tolerance: 0 }).runs]).toEqual([0, 9]);
});

test('joins a spark and a shadow to their pose, and orders as one reads', () => {
  const [spark, shadow] = [rect(24, 4, 2, 2), rect(40, 25, 20, 6)];
  const sheet = blocks(70, 70, rect(2, 6, 20, 20), spark, rect(40, 2, 20, 20), shadow, rect(5, 45, 20, 20));
  expect(findSprites(sheet)).toEqual([[rect(2, 4, 24, 22), rect(40, 2, 20, 29)], [rect(5, 45, 20, 20)]]);
});

test('splitting undoes merging', () => {
  const sprites = [rect(0, 0, 10, 12), rect(14, 2, 10, 10)];
  const merged = rect(0, 0, 24, 12);
  expect(splitSprite(blocks(30, 20, ...sprites), merged)).toEqual(sprites);
});

test('sprites that touch are split where they are thinnest', () => {
  const sheet = blocks(21, 10, rect(0, 0, 10, 10), rect(10, 5, 1, 1), rect(11, 0, 10, 10));
  expect(splitSprite(sheet, rect(0, 0, 21, 10))).toEqual([rect(0, 0, 10, 10), rect(10, 0, 11, 10)]);
});

test('finds columns, and the smallest sprite under a point', () => {
  const [a, b, c] = [rect(0, 0, 9, 9), rect(10, 0, 9, 9), rect(0, 10, 9, 9)];
  expect(inColumns([a, b, c])).toEqual([[a, c], [b]]);
  expect(spriteAt([rect(0, 0, 30, 30), b], { x: 12, y: 3 })).toBe(b);
});

test('whole poses that touch are cut apart, and a long sword is not', () => {
  const poses = [0, 20, 40, 60].map((x) => rect(x, 0, 12, 18));
  const chain = [0, 13, 26].map((x) => rect(x, 40, 12, 18));
  const links = [rect(12, 50, 1, 2), rect(25, 50, 1, 2)];
  const fencer = [rect(0, 80, 12, 18), rect(12, 88, 16, 2)];
  const sheet = blocks(80, 100, ...poses, ...chain, ...links, ...fencer, rect(50, 80, 24, 18));
  const rows = findSprites(sheet);
  expect(rows.map((row) => row.length)).toEqual([4, 3, 2]);
});

test('finds the sprite that covers most of an area', () => {
  const [a, b] = [rect(0, 0, 9, 9), rect(10, 0, 9, 9)];
  expect(spriteIn([a, b], rect(6, 0, 10, 9))).toBe(b);
  expect(spriteIn([a, b], rect(0, 20, 5, 5))).toBeUndefined();
});

test('a spark within one pose’s rectangle does not tie it to the next pose', () => {
  const [body, arm, spark, next] = [
    rect(0, 0, 20, 30),
    rect(20, 20, 8, 4),
    rect(25, 4, 2, 2),
    rect(32, 0, 20, 30),
  ];
  expect(findSprites(blocks(60, 30, body, arm, spark, next))).toEqual([[rect(0, 0, 28, 30), next]]);
});
