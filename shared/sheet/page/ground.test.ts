import { expect, test } from 'vitest';
import { wholeOf } from '../../basics/geometry';
import { inkAmount, inkAt } from '../ink';
import { proposeCut } from '../propose';
import { fill, rect } from '../sheets.fixture';
import { BLACK, erase, inked, MAGENTA, page, pose, poses, read, TEAL, WHITE } from './pages.fixture';

const XS = [10, 40, 75, 104];
const BOXES = [rect(6, 8, 30, 40), rect(42, 8, 34, 40), rect(82, 8, 30, 40), rect(6, 56, 40, 36)];

function boxed(color, paint) {
  const pixels = page(130, 100, color);
  for (const box of BOXES) {
    paint(pixels, box);
    pose(pixels, box.x + 4, box.y + 4);
  }
  return pixels;
}
const tealBoxes = () => boxed(MAGENTA, (pixels, box) => fill(pixels, box, TEAL));

test('a few translucent pixels do not switch the key colour off', () => {
  const pixels = page(140, 50, MAGENTA);
  const frames = poses(pixels, XS, 10);
  for (let x = 0; x < 10; x++) pixels.data[4 * x + 3] = 25 * x;
  expect(inked(pixels).key?.color).toBe('#ff00ff');
  expect(read(pixels).frames).toEqual(frames);
});

test.each([
  ['a thin border', BLACK, 1],
  ['a thick border', TEAL, 6],
  ['a transparent margin', undefined, 6],
])('%s is not the background', (_, color, depth) => {
  const pixels = fill(page(140, 60, color), rect(depth, depth, 140 - 2 * depth, 60 - 2 * depth), MAGENTA);
  const frames = poses(pixels, XS, 15);
  expect(inked(pixels).key?.color).toBe('#ff00ff');
  expect(inkAt(inked(pixels), 0, 0)).toBe(0);
  expect(read(pixels).frames).toEqual(frames);
});

test('boxes of a second colour are the frames, and give the key', () => {
  const sheet = inked(tealBoxes());
  expect(sheet.key?.color).toBe('#008080');
  expect(proposeCut(sheet).rows.flat()).toEqual(BOXES);
});

test('so are transparent holes in a solid page', () => {
  const sheet = inked(boxed(MAGENTA, erase));
  expect([sheet.key, inkAt(sheet, 0, 0)]).toEqual([undefined, 0]);
  expect(proposeCut(sheet).rows.flat()).toEqual(BOXES);
});

test('the key that an animation stores brings the other backgrounds with it', () => {
  const amountWith = (pixels, key) => inkAmount(inked(pixels, key), wholeOf(pixels));
  expect(amountWith(tealBoxes(), '#008080')).toBe(amountWith(boxed(undefined, erase)));
});

test('another key, or none, is obeyed', () => {
  const inkOfPageAndBox = (key) => [0, 7].map((x) => inkAt(inked(tealBoxes(), key), x, 9) !== 0);
  expect(inkOfPageAndBox('#ff00ff')).toEqual([false, true]);
  expect(inkOfPageAndBox(null)).toEqual([true, true]);
});

test('art in a box may have the colour of the page', () => {
  const pixels = boxed(WHITE, (sheet, box) => fill(sheet, box, TEAL));
  const sheet = inked(fill(pixels, rect(18, 18, 2, 2), WHITE));
  expect([inkAt(sheet, 18, 18) !== 0, inkAt(sheet, 0, 0) !== 0]).toEqual([true, false]);
});

test('a box that holds a row is no frame', () => {
  const pixels = page(150, 110, MAGENTA);
  const frames = [5, 60].flatMap((y) => poses(fill(pixels, rect(5, y, 135, 44), TEAL), XS, y + 5));
  expect(read(pixels).frames).toEqual(frames);
});

test('a portrait’s backdrop is not the sheet’s', () => {
  const pixels = page(140, 100);
  for (const y of [5, 40]) poses(pixels, XS.slice(1), y);
  pose(fill(pixels, rect(2, 2, 30, 40), TEAL), 6, 6);
  expect(inked(pixels).key).toBeUndefined();
});
