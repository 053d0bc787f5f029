import { expect, test } from 'vitest';
import { inkOf } from './inspect';
import { keyedRectsOf } from './keyed-rect';
import { blankPixels } from './pixels';
import { fill, rect } from './sheets.fixture';

test('poses in boxes take the colour of their boxes as the key, and none serves boxes of two colours', () => {
  const pixels = fill(blankPixels({ width: 250, height: 48 }), rect(0, 0, 250, 48), [40, 40, 40]);
  const boxes = [0, 1, 2, 3, 4, 5].map((index) => rect(8 + 40 * index, 8, 32, 32));
  for (const [index, box] of boxes.entries()) {
    fill(pixels, box, index < 4 ? [255, 0, 255] : [0, 255, 0]);
    fill(pixels, rect(box.x + 8, 14, 4, 20), [0, 90, 200]);
    fill(pixels, rect(box.x + 8, 14, 14, 4), [200, 90, 0]);
  }
  const sheet = inkOf({ ...pixels, lossy: false });
  const keyFor = (from, to) => keyedRectsOf(sheet, boxes.slice(from, to))?.key;
  expect([keyFor(0, 4), keyFor(4, 6), keyFor(3, 5)]).toEqual(['#ff00ff', '#00ff00', undefined]);
});
