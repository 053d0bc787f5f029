import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { union } from '#shared/basics/geometry';
import { blankPixels } from '#shared/sheet/pixels';
import { fill, isRight, rect, seeded } from '#shared/sheet/sheets.fixture';
import { encodePng } from '../files/pixels';
import { CORPUS, corpusSheets } from '../jobs/corpus.fixture';
import { keyreel, scratch } from './console.fixture';
import { animationAt, magentaPng } from './sheet.fixture';

const sprites = [0, 1, 2, 3, 4, 5].map((cell) => rect(8 + 32 * (cell % 4), 6 + 32 * (cell >> 2), 16, 22));
const png = await magentaPng(128, 64, sprites);

const keyframesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.xml'))
    .map((name) => animationAt(join(folder, name)).keyframes);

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
  expect((await keyreel('slice', image, '--force', '--out', image)).err).toMatch('never replaces');
});

test('warns of art outside a given grid', async () => {
  const { err } = await keyreel('slice', scratch({ 'a.png': png })('a.png'), '--grid', '50x50');
  expect(err).toMatch('outside the cells');
});

describe('gaps that differ across and down', () => {
  const cells = [0, 1, 2].flatMap((row) =>
    [0, 1, 2, 3, 4].map((at) => rect(3 + 26 * at, 12 + 41 * row, 24, 32)),
  );
  const art = cells.map(({ x, y }) => rect(x + 2, y + 2, 20, 29));
  const sheet = async () => scratch({ 'a.png': await magentaPng(134, 138, art) })('a.png');
  const grid = { width: 24, height: 32, margin: 3, spacing: 2, marginY: 12, spacingY: 9 };

  test.each(['', '--grid 24x32 --margin 3,12 --spacing 2,9', '--grid 24x32 --margin 3x12 --spacing 2x9'])(
    'are found by slice %s',
    async (flags) => {
      const call = ['slice', await sheet(), ...flags.split(' ').filter(Boolean)];
      expect((await keyreel(...call, '--json')).json()).toMatchObject({ grid, frames: cells });
      expect((await keyreel(...call)).out).toBe(
        'grid 24x32, margin 3,12, spacing 2,9; frames: 15, rows: 3\n',
      );
    },
  );

  test('one number holds both ways', async () => {
    const call = ['slice', await sheet(), '--grid', '24x32', '--margin', '3', '--spacing', '2,2'];
    expect((await keyreel(...call, '--json')).json().grid).toEqual({
      width: 24,
      height: 32,
      margin: 3,
      spacing: 2,
    });
    expect((await keyreel(...call)).out).toMatch('grid 24x32, margin 3, spacing 2;');
  });
});

describe('a page with two moves in a row, and a credit', () => {
  const moveAt = (x, y, widths) => widths.map((width, at) => rect(x + 27 * at + (at % 2), y, width, 40));
  const moves = [
    moveAt(5, 6, [20, 22, 21]),
    moveAt(170, 6, [21, 20, 23, 22]),
    moveAt(11, 57, [22, 20, 21, 23, 20]),
  ];
  // A stem with one to three bars: L, C and E.
  const letterAt = (x, bars) => [
    rect(x, 130, 1, 7),
    ...[136, 130, 133].slice(0, bars).map((y) => rect(x, y, 5, 1)),
  ];
  const letters = [1, 2, 3, 3, 1, 2, 1, 3].flatMap((bars, at) => letterAt(150 + 7 * at, bars));
  async function page() {
    const pixels = blankPixels({ width: 290, height: 143 });
    for (const pose of moves.flat()) {
      fill(pixels, pose, [20, 90, 200]);
      fill(pixels, { ...pose, height: 12 }, [240, 200, 150]);
    }
    for (const stroke of letters) fill(pixels, stroke, [255, 255, 255]);
    return scratch({ 'a.png': await encodePng(pixels) });
  }

  test('JSON has the sprites, the moves and what was set aside', async () => {
    const json = (await keyreel('slice', (await page())('a.png'), '--json')).json();
    expect(json).toMatchObject({ grid: null, frames: moves.flat(), rows: [7, 5], doubtful: [] });
    expect(json.groups).toEqual([
      [0, 1, 2],
      [3, 4, 5, 6],
      [7, 8, 9, 10, 11],
    ]);
    expect(json.ignored).toEqual([letters.reduce(union)]);
  });

  test.each([
    ['--groups', moves],
    ['--rows', [[...moves[0], ...moves[1]], moves[2]]],
  ])('%s writes a file for each', async (flag, lists) => {
    const path = await page();
    expect((await keyreel('slice', path('a.png'), flag, '--out', path('out'))).code).toBe(0);
    expect(keyframesIn(path('out'))).toMatchObject(lists);
  });
});

test('JSON names the frames that were cut apart as doubtful', async () => {
  const poses = [4, 31, 60, 90, 121, 150, 172].map((x) => rect(x, 4, 20, 40));
  const image = scratch({ 'a.png': await magentaPng(200, 50, [...poses, rect(170, 20, 2, 1)]) })('a.png');
  const { frames, doubtful } = (await keyreel('slice', image, '--sprites', '--json')).json();
  expect([frames.length, doubtful]).toEqual([7, [5, 6]]);
});

test('the groups of a grid are its rows', async () => {
  const { groups, ignored, doubtful } = (
    await keyreel('slice', scratch({ 'a.png': png })('a.png'), '--json')
  ).json();
  expect([groups, ignored, doubtful]).toEqual([
    [
      [0, 1, 2, 3],
      [4, 5],
    ],
    [],
    [],
  ]);
});

test.each([
  '--grid 0x8',
  '--grid 8x8 --sprites',
  '--margin 1',
  '--key pink',
  '--grid 8x8 --margin 1,',
  '--grid 8x8 --spacing 1,2,3',
  '--groups',
  '--groups --rows --out a',
])('%s is a wrong call', async (flags) => {
  expect((await keyreel('slice', 'a.png', ...flags.split(' '))).code).toBe(2);
});

test.each([
  ['is empty', () => ''],
  ['incomplete', () => png.subarray(0, png.length - 40)],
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
    const lengths = keyframesIn(path()).map((keyframes) => keyframes.length);
    expect(lengths).toEqual([4, 4, 4, 4, 13, 4]);
  });
});
