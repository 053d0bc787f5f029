import { expect, test } from 'vitest';
import { createAnimation } from '../animation/model';
import { steadied, steadyClipOf } from './steady';
import { stripFrom } from '../sheet/bake-poses';
import { findInk, inkAt, inkBounds } from '../sheet/ink';
import { blankPixels } from '../sheet/pixels';
import { fill, rect } from '../sheet/sheets.fixture';
import { steady } from '../sheet/steady/steady';

const QUAD = 240;
const TOE = [9, 9, 250];

/** A fighter who keeps one foot down, lifts the other and thrusts, cut into tight rectangles. */
function fighter(gap) {
  const pixels = blankPixels({ width: 220, height: 70 });
  const poses = [
    { reach: 2, lift: 0 },
    { reach: 9, lift: 4 },
    { reach: 16, lift: 0 },
    { reach: 5, lift: 6 },
  ];
  let x = 25;
  const frames = poses.map(({ reach, lift }, index) => {
    const y = 20 + index;
    fill(pixels, rect(x, y, 12, 16));
    fill(pixels, rect(x + 12, y + 4, reach, 2), [90, 90, 90]);
    fill(pixels, rect(x + 1, y + 16, 3, 8), [20, 90, 20]);
    fill(pixels, rect(x + 8, y + 16, 3, 8 - lift), [20, 90, 20]);
    fill(pixels, rect(x + 2, y + 20, 1, 1), TOE);
    const frame = inkBounds(findInk(pixels), rect(x, 0, 12 + reach, 70));
    x += 12 + reach + gap;
    return { ...frame, time: 0.1, pivot: { x: 2, y: 24 }, boxes: [{ name: 'toe', ...rect(2, 20, 1, 1) }] };
  });
  return { sheet: findInk(pixels), animation: createAnimation({}, frames) };
}

/** Where the toe lands when the rectangle is stretched over the quad, as the game does it. */
function toeOnScreen(sheet, { x, y, width, height }) {
  for (let at = 0; at < QUAD * QUAD; at++) {
    const [across, down] = [at % QUAD, Math.floor(at / QUAD)];
    const color = inkAt(
      sheet,
      x + Math.floor((across * width) / QUAD),
      y + Math.floor((down * height) / QUAD),
    );
    if (((color >> 16) & 255) === TOE[2]) return `${across},${down}`;
  }
  throw new Error('The toe is not drawn');
}

const toePlaces = (sheet, { keyframes }) => new Set(keyframes.map((frame) => toeOnScreen(sheet, frame))).size;

test.each([
  ['feet', 20],
  ['feet', 1],
  ['content', 20],
  ['content', 1],
  ['pivot', 1],
])('drawn as the game draws, a planted foot moves 0 px (by %s, %i px apart)', (anchor, gap) => {
  const { sheet, animation } = fighter(gap);
  expect(toePlaces(sheet, animation)).toBeGreaterThan(1);
  const placed = steadied(animation, steady(sheet, [animation.keyframes], anchor), 0);
  expect(Boolean(placed.bakedFrom)).toBe(gap === 1);

  const strip = placed.bakedFrom && stripFrom(sheet, placed);
  const [drawn, after] = strip ? [findInk(strip.pixels), strip.placed(placed, 0)] : [sheet, placed];
  expect(toePlaces(drawn, after)).toBe(1);
  for (const { x, y, boxes } of after.keyframes) {
    expect((inkAt(drawn, x + boxes[0].x, y + boxes[0].y) >> 16) & 255).toBe(TOE[2]);
  }
});

test('names the neighbour in the way', () => {
  const { sheet, animation } = fighter(1);
  const [first] = steady(sheet, [animation.keyframes], 'feet').obstacles;
  expect(first).toMatchObject({ clip: 0, id: 0, neighbor: { clip: 0, id: 1 } });
});

test.each([
  ['feet', 20],
  ['center', 20],
  ['content', 20],
  ['feet', 1],
  ['center', 1],
])('frames steady by %s stay as they are (%i px apart)', (anchor, gap) => {
  const { sheet, animation } = fighter(gap);
  const again = (before) => steadied(before, steady(sheet, [steadyClipOf(before)], anchor), 0);
  const once = again(animation);
  expect(again(once)).toBe(once);
});

test('refuses a keyframe with no pivot, or off the sheet', () => {
  const { sheet } = fighter(1);
  expect(() => steady(sheet, [[{ id: 0, ...rect(0, 0, 60, 60) }]], 'pivot')).toThrow('steady.noPivot');
  expect(() => steady(sheet, [[{ id: 0, ...rect(900, 0, 9, 9) }]], 'feet')).toThrow('sheet.badFrame');
});
