import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { intersection } from '#shared/basics/geometry';
import { hideColor } from '#shared/sheet/background';
import { findInk, inkAmount } from '#shared/sheet/ink';
import { rect } from '#shared/sheet/sheets.fixture';
import { loadPixels } from '../files/pixels';
import { CORPUS } from './corpus.fixture';
import { sliceImage } from './slice';

/** One found frame holds 95% of the true frame's ink and little else, and no other lies mostly on it. */
function isFound(sheet, truth, frames) {
  const whole = inkAmount(sheet, truth);
  const meeting = frames.flatMap((frame) => {
    const both = intersection(frame, truth);
    return both ? { shared: inkAmount(sheet, both), own: inkAmount(sheet, frame) } : [];
  });
  return (
    meeting.some(({ shared, own }) => shared >= 0.95 * Math.max(whole, own)) &&
    meeting.filter(({ shared, own }) => 2 * shared > own).length === 1
  );
}

async function rateOf(labels) {
  const { frames, background = [] } = JSON.parse(readFileSync(labels, 'utf8'));
  const image = labels.replace(/json$/, 'png');
  const pixels = await loadPixels(image);
  for (const color of background) hideColor(pixels, { color, tolerance: 0 });
  const sheet = findInk(pixels);
  const stated = frames.map((frame) => rect(...frame)).filter((frame) => inkAmount(sheet, frame) > 0);
  const found = (await sliceImage({ image })).rows.flat();
  return stated.filter((truth) => isFound(sheet, truth, found)).length / stated.length;
}

describe.skipIf(!CORPUS)('real loose sheets', () => {
  test('94% of a sheet’s frames are found, on average', { timeout: 300_000 }, async () => {
    const folder = join(CORPUS, 'loose');
    const rates = [];
    for (const name of readdirSync(folder).filter((file) => file.endsWith('.json')))
      rates.push(await rateOf(join(folder, name)));
    const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
    console.log(`${(100 * mean).toFixed(1)}% on ${rates.length} sheets`);
    expect(mean).toBeGreaterThanOrEqual(0.94);
    expect(Math.min(...rates)).toBeGreaterThan(0.5);
  });
});
