import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { blankPixels } from '#shared/sheet/pixels';
import { isRight, rect, seeded } from '#shared/sheet/sheets.fixture';
import { encodePng } from '../files/pixels';
import { CORPUS, corpusSheets } from '../jobs/corpus.fixture';
import { keyreel, scratch } from './console.fixture';
import { animationAt, magentaPng } from './sheet.fixture';

const sprites = [0, 1, 2, 3, 4, 5].map((cell) => rect(8 + 32 * (cell % 4), 6 + 32 * (cell >> 2), 16, 22));
const png = await magentaPng(128, 64, sprites);

function noise(paint) {
  const random = seeded(1);
  const pixels = blankPixels({ width: 300, height: 300 });
  for (let at = 0; at < pixels.data.length; at += 4) pixels.data.set(paint(random), at);
  return encodePng(pixels);
}
const anyColor = (random) => [0, 1, 2].map(() => random.whole(0, 255));

test('guesses the grid and the key, or finds loose sprites', async () => {
  const image = scratch({ 'a.png': png })('a.png');
  const guessed = (await keyreel('slice', image, '--json')).json();
  expect(guessed).toMatchObject({ grid: { width: 32, height: 32 }, key: '#ff00ff', rows: [4, 2] });
  expect((await keyreel('slice', image, '--sprites', '--json')).json()).toMatchObject({
    grid: null,
    frames: sprites,
  });
});

test('writes a file a row, and none if one is in the way', async () => {
  const path = scratch({ 'a.png': png, 'out/a-2.xml': 'mine' });
  const call = ['slice', path('a.png'), '--rows', '--fps', '4', '--out', path('out')];
  expect((await keyreel(...call)).code).toBe(1);
  expect(readdirSync(path('out'))).toEqual(['a-2.xml']);
  expect((await keyreel(...call, '--force')).code).toBe(0);
  const keyframes = [0, 32].map((x) => ({ x, y: 32, time: 0.25 }));
  expect(animationAt(path('out/a-2.xml'))).toMatchObject({
    texturePath: '../a.png',
    colorKey: '#ff00ff',
    keyframes,
  });
});

test('takes back what it wrote when a later file fails', async () => {
  const path = scratch({ 'a.png': png, 'out/a-2.xml/folder': '' });
  expect((await keyreel('slice', path('a.png'), '--rows', '--force', '--out', path('out'))).code).toBe(1);
  expect(readdirSync(path('out'))).toEqual(['a-2.xml']);
});

test('never replaces the image', async () => {
  const image = scratch({ 'a.png': png })('a.png');
  expect((await keyreel('slice', image, '--force', '--out', image)).err).toMatch('never replaced');
});

test('warns of art outside a given grid', async () => {
  const { err } = await keyreel('slice', scratch({ 'a.png': png })('a.png'), '--grid', '50x50');
  expect(err).toMatch('outside the cells');
});

test.each(['--grid 0x8', '--grid 8x8 --sprites', '--margin 1', '--key pink'])(
  '%s is a wrong call',
  async (flags) => {
    expect((await keyreel('slice', 'a.png', ...flags.split(' '))).code).toBe(2);
  },
);

test.each([
  ['is empty', () => ''],
  ['cut off', () => png.subarray(0, png.length - 40)],
  ['one colour', () => magentaPng(40, 40, [])],
  ['transparent', () => encodePng(blankPixels({ width: 9, height: 9 }))],
  ['limit is 16,384', () => encodePng(blankPixels({ width: 16_385, height: 1 }))],
  ['plain background', () => noise((random) => [...anyColor(random), 255])],
  ['noise', () => noise((random) => [...anyColor(random), random.whole(0, 255)])],
  ['noise', () => noise((random) => [0, 0, 0, random.chance(0.5) ? 255 : 0])],
  ['noise', () => noise((random) => [0, 0, 0, random.chance(0.7) ? 255 : 0])],
  ['noise', () => noise((random) => [0, 0, 0, random.chance(0.05) ? 255 : 0])],
])('names the cause: %s', async (cause, content) => {
  const { code, err } = await keyreel('slice', scratch({ 'a.png': await content() })('a.png'));
  expect([code, err]).toEqual([1, expect.stringContaining(cause)]);
});

describe.skipIf(!CORPUS)('real sheets', () => {
  test('at least 90% of the grids are right', async () => {
    const sheets = await corpusSheets();
    const wrong = [];
    for (const truth of sheets) {
      const { grid, frames } = (await keyreel('slice', truth.path, '--json')).json();
      if (!isRight({ grid, frames: frames.length }, truth)) wrong.push(truth.name);
    }
    console.log(`${sheets.length - wrong.length} of ${sheets.length} grids right`, ...wrong);
    expect(wrong.length).toBeLessThanOrEqual(0.1 * sheets.length);
  });

  test('Snake.bmp gives six files', async () => {
    const path = scratch();
    await keyreel('slice', join(CORPUS, 'animations/Snake.bmp'), '--rows', '--out', path());
    const lengths = readdirSync(path()).map((name) => animationAt(path(name)).keyframes.length);
    expect(lengths).toEqual([4, 4, 4, 4, 13, 4]);
  });
});
