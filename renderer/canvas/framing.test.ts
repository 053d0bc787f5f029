import { expect, test } from 'vitest';
import { rect } from '#shared/sheet/sheets.fixture';
import { framingOf } from './framing';

/** Where each frame's corner is in the thumbnail. */
function cornersOf(frames, artOf) {
  const { view, placeOf } = framingOf(frames, artOf);
  return frames.map(placeOf).map(({ x, y }) => `${x - view.x},${y - view.y}`);
}

test('equal cells share one crop, which holds the art of them all', () => {
  const arts = [rect(20, 30, 10, 20), undefined, rect(24, 12, 16, 20)];
  const frames = arts.map((art, index) => ({ ...rect(64 * index, 64, 64, 64), art }));
  expect(framingOf(frames, ({ art }) => art).view).toEqual(rect(20, 12, 20, 38));
  expect(cornersOf(frames, ({ art }) => art)).toEqual(Array(3).fill('-20,-12'));
});

test('an animation with no ink is shown whole, and one with no area has a view all the same', () => {
  expect(framingOf([rect(9, 9, 30, 20)], () => undefined).view).toEqual(rect(0, 0, 30, 20));
  expect(framingOf([rect(9, 9, 0, -4)]).view).toEqual(rect(0, 0, 1, 1));
});

test.each([
  ['keep their height in a row', [rect(0, 10, 10, 20), rect(20, 6, 20, 30)], ['5,4', '0,0']],
  ['stand on one line if packed by their tops', [rect(0, 6, 10, 20), rect(20, 6, 20, 30)], ['5,10', '0,0']],
  ['stand on one line if from several rows', [rect(0, 90, 10, 20), rect(20, 6, 20, 30)], ['5,10', '0,0']],
  [
    'hang from their pivots',
    [
      { ...rect(0, 10, 10, 20), pivot: { x: 5, y: 20 } },
      { ...rect(20, 6, 20, 30), pivot: { x: 6, y: 22 } },
    ],
    ['1,2', '0,0'],
  ],
])('unequal frames %s', (_, frames, corners) => expect(cornersOf(frames)).toEqual(corners));
