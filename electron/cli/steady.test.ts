import { copyFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rect } from '#shared/sheet/sheets.fixture';
import { loadPixels } from '../files/pixels';
import { keyreel, scratch } from './console.fixture';
import { animationAt, magentaPng, xmlOf } from './sheet.fixture';

async function project(gap, texturePath) {
  const rects = [rect(20, 10, 6, 10), rect(26 + gap, 6, 16, 14)];
  return scratch({ 'a.png': await magentaPng(80, 30, rects), 'walk.xml': xmlOf(texturePath, rects) });
}

test('grows in place where there is room', async () => {
  const path = await project(12, 'a.png');
  expect((await keyreel('steady', path('walk.xml'), '--out', path('out'))).code).toBe(0);
  const size = { y: 6, width: 16, height: 14 };
  expect(animationAt(path('out/walk.xml'))).toMatchObject({ texturePath: 'a.png', keyframes: [size, size] });
  expect((await keyreel('steady', path('walk.xml'), '--out', path('out'))).err).toMatch('--force');
});

test('names the neighbour, and bakes a sheet with the same background', async () => {
  const path = await project(1, 'TODO');
  const call = ['steady', path('walk.xml'), '--out', path('out')];
  expect(await keyreel(...call)).toMatchObject({ code: 1, err: expect.stringContaining('--texture') });
  expect((await keyreel(...call, '--texture', path('a.png'))).err).toMatch('keyframe 2 of “a” is in the way');
  expect(readdirSync(path('out'))).toEqual(['a-steady.png', 'keyreel.json', 'walk.xml']);
  expect(animationAt(path('out/walk.xml'))).toMatchObject({
    texturePath: 'a-steady.png',
    colorKey: '#ff00ff',
  });
  expect([...(await loadPixels(path('out/a-steady.png'))).data.subarray(0, 4)]).toEqual([255, 0, 255, 255]);
});

test('a baked sheet is replaced only when no other animation needs it', async () => {
  const path = await project(1, 'a.png');
  copyFileSync(path('walk.xml'), path('jump.xml'));
  const sheetAfter = async (name, out) => {
    expect((await keyreel('steady', path(name), '--out', path(out), '--force')).code).toBe(0);
    return animationAt(path(`${out}/${name}`)).texturePath;
  };
  const sheets = [];
  for (const name of ['walk.xml', 'walk.xml', 'jump.xml', 'jump.xml'])
    sheets.push(await sheetAfter(name, 'out'));
  expect(sheets).toEqual(['a-steady.png', 'a-steady.png', 'a-steady-2.png', 'a-steady-2.png']);
  expect([await sheetAfter('walk.xml', '.'), await sheetAfter('jump.xml', '.')]).toEqual([
    'a-steady.png',
    'a-steady-2.png',
  ]);
});
