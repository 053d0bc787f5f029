import { expect, test } from 'vitest';
import { findInk, inkAt } from './ink';
import { blankPixels } from './pixels';
import { seeded } from './sheets.fixture';

const OPAQUE = [
  [255, 0, 255, 255],
  [250, 5, 255, 255],
  [20, 90, 40, 255],
];
const SEE_THROUGH = [
  [0, 0, 0, 0],
  [255, 0, 255, 7],
  [255, 0, 255, 8],
  [20, 90, 40, 7],
  [20, 90, 40, 16],
];

/** Stretches of a few colours, which run on from line to line. */
function streaks(random, colors) {
  const pixels = blankPixels({ width: random.whole(1, 400), height: random.whole(1, 6) });
  const change = random.pick([0.05, 0.3, 1]);
  for (let at = 0, color = colors[0]; at < pixels.data.length; at += 4) {
    if (random.chance(change)) color = random.pick(colors);
    pixels.data.set(color, at);
  }
  return pixels;
}

function edgesByPixel(sheet, y) {
  const places = Array.from({ length: sheet.width + 1 }, (_, x) => x);
  return places.filter((x) => !inkAt(sheet, x - 1, y) !== !inkAt(sheet, x, y));
}

test.each([undefined, { color: '#ff00ff', tolerance: 0 }, { color: '#ff00ff', tolerance: 24 }])(
  'runs start and end just where the pixels turn to ink and back, with the key %j',
  (key) => {
    for (let seed = 0; seed < 60; seed++) {
      const sheet = findInk(streaks(seeded(seed), seed % 3 ? [...OPAQUE, ...SEE_THROUGH] : OPAQUE), key);
      for (let y = 0; y < sheet.height; y++) {
        const runs = sheet.runs.subarray(2 * sheet.firstRun[y], 2 * sheet.firstRun[y + 1]);
        expect([...runs]).toEqual(edgesByPixel(sheet, y));
      }
    }
  },
);
