import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { rect } from '#shared/sheet/sheets.fixture';
import { encodePng, loadPixels } from '../files/pixels';
import { shown } from '../jobs/pictures.fixture';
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

test('names the neighbour, and bakes a sheet with no background', async () => {
  const path = await project(1, 'TODO');
  const call = ['steady', path('walk.xml'), '--out', path('out')];
  expect(await keyreel(...call)).toMatchObject({ code: 1, err: expect.stringContaining('--texture') });
  expect((await keyreel(...call, '--texture', path('a.png'))).err).toMatch('keyframe 2 of “a” is in the way');
  expect(readdirSync(path('out'))).toEqual(['a-steady.png', 'keyreel.json', 'walk.xml']);
  expect(animationAt(path('out/walk.xml'))).toMatchObject({
    texturePath: 'a-steady.png',
    colorKey: '#ff00ff',
    bakedFrom: { path: expect.stringMatching(/^(\.\.\/)?a\.png$/) },
  });
  expect([...(await loadPixels(path('out/a-steady.png'))).data.subarray(0, 4)]).toEqual([255, 0, 255, 0]);
});

test('only --force adds to a baked sheet, and the animations on it keep their art', async () => {
  const path = await project(1, 'a.png');
  for (const name of ['jump.xml', 'fall.xml']) copyFileSync(path('walk.xml'), path(name));
  const sheetAfter = async (name, ...more) => {
    expect((await keyreel('steady', path(name), '--out', path('out'), ...more)).code).toBe(0);
    return animationAt(path(`out/${basename(name)}`)).texturePath;
  };
  expect(await sheetAfter('walk.xml')).toBe('a-steady.png');
  const walk = await shown(path('out/walk.xml'));
  expect(await sheetAfter('jump.xml', '--force', '--anchor', 'center')).toBe('a-steady.png');
  expect(await sheetAfter('fall.xml')).toBe('a-steady-2.png');
  expect(await shown(path('out/walk.xml'))).toEqual(walk);

  // Steadied again, it starts from the source and not from its cells.
  expect(await shown(path('out/jump.xml'))).not.toEqual(walk);
  expect(await sheetAfter('out/jump.xml', '--force')).toBe('a-steady.png');
  expect(animationAt(path('out/jump.xml')).keyframes).toMatchObject([
    { cutout: { x: 20, y: 10 } },
    { cutout: { x: 27, y: 6 } },
  ]);
  expect(readdirSync(path('out')).filter((name) => name.endsWith('.png'))).toHaveLength(2);
});

test('an edited copy still finds its source, and a lost source is named', async () => {
  const path = await project(1, 'a.png');
  await keyreel('steady', path('walk.xml'), '--out', path(), '--force');
  const far = scratch();
  await keyreel('edit', path('walk.xml'), '--name', 'b', '--out', far('b.xml'));
  expect((await keyreel('steady', far('b.xml'), '--out', far('out'))).code).toBe(0);
  expect((await shown(far('out/b.xml'))).pictures).toEqual((await shown(path('walk.xml'))).pictures);
  rmSync(path('a.png'));
  expect((await keyreel('steady', path('walk.xml'), '--out', far('again'))).err).toContain(
    'the source, a.png,',
  );
});

test('--force replaces an image with the baked sheet’s name, unless another animation shows it', async () => {
  const path = await project(1, 'a.png');
  const out = relative('.', path('out'));
  const steady = (name) => keyreel('steady', path(name), '--out', out, '--force');
  const image = path('out/a-steady.png');
  const optimise = async () => writeFileSync(image, await encodePng(await loadPixels(image)));
  await steady('walk.xml');
  await optimise();
  expect((await steady('walk.xml')).out.split('\n')).toContain(join(out, 'a-steady.png'));

  await optimise();
  copyFileSync(path('walk.xml'), path('jump.xml'));
  expect((await steady('jump.xml')).err).toMatch(/warning: .*walk\.xml.*a-steady-2\.png/);
  expect(animationAt(path('out/jump.xml')).texturePath).toBe('a-steady-2.png');
});
