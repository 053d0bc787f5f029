// The window in a project that has keyreel.h.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createAnimation } from '#shared/animation/model';
import { rect } from '#shared/sheet/sheets.fixture';
import { blockPixels, encode, xmlOf } from '../../e2e/support/art';
import { keyreel, problemsIn, scratch } from '../../electron/cli/console.fixture';
import { aroundAnchors } from '../../electron/jobs/pictures.fixture';
import { openEditor } from '../app/windowless.fixture';
import { activeEngine } from './active';
import { crowded, imagesIn, open, sheet, SPRITES } from './baking.fixture';
import { createMoves } from './new-moves';

const HEADER = { 'CMakeLists.txt': '', 'keyreel.h': '' };

async function cut({ editor, path }, name, sprites, image = 'sheet.png') {
  const frames = sprites.map((each) => ({ ...rect(...each), time: 0.1 }));
  const moves = [{ path: path(`${name}.xml`), animation: createAnimation({ name }, frames) }];
  await createMoves(editor, { folder: path(), image: path(image), moves });
}

test('a nudge moves the pivot the other way, and saving bakes nothing', async () => {
  const files = { ...crowded(), 'keyreel.h': '' };
  const { editor, press, path, read } = await open(files, 'walk.xml');
  expect(activeEngine(editor.state).knowsPivots).toBe(true);
  await press('A', 'ArrowRight', 'ArrowUp', 'ArrowUp', 'Mod+S');
  expect(await aroundAnchors(path('walk.xml'))).toEqual(['10x20 at -4,-22', '12x22 at -6,-22']);
  expect(imagesIn(path())).toEqual(['sheet.png']);
  await press('Mod+Z', 'Mod+S');
  expect(read('walk.xml')).toBe(files['walk.xml']);
});

test('what was baked before the header came keeps its sheet, untouched by a nudge', async () => {
  const path = scratch({ ...crowded(), 'walk.xml': xmlOf('walk', [SPRITES[2], SPRITES[4]]) });
  await keyreel('steady', path('walk.xml'), '--anchor', 'center', '--out', path(), '--force');
  expect(await aroundAnchors(path('walk.xml'))).toEqual(['10x20 at -5,-25', '24x30 at -12,-30']);
  const baked = readFileSync(path('sheet-steady.png'));
  writeFileSync(path('keyreel.h'), '');
  rmSync(path('sheet.png'));

  const { press } = await openEditor(['walk.xml'], {}, path);
  await press('A', 'ArrowRight', 'Mod+S');
  expect(await aroundAnchors(path('walk.xml'))).toEqual(['10x20 at -4,-25', '24x30 at -12,-30']);
  expect(readFileSync(path('sheet-steady.png'))).toEqual(baked);
});

test('moves cut from loose sprites stand on their feet on the artist’s sheet', async () => {
  const window = await open({ ...HEADER, 'sheet.png': sheet([255, 0, 255]) }, '');
  const { path, saved } = window;
  await cut(window, 'walk', SPRITES.slice(0, 2));
  await cut(window, 'smash', SPRITES.slice(4));
  expect(imagesIn(path())).toEqual(['sheet.png']);
  expect(saved()).toMatchObject({ texturePath: 'sheet.png', colorKey: '#ff00ff', bakedFrom: undefined });
  expect(await aroundAnchors(path('walk.xml'))).toEqual(['10x20 at -5,-20', '12x22 at -6,-22']);
  expect(await aroundAnchors(path('smash.xml'))).toEqual(['24x30 at -12,-30']);
  expect(await problemsIn(path())).toEqual([]);
});

test('a background that is not one exact colour is baked away', async () => {
  const corner = [
    [8, 8, 24, 4],
    [8, 8, 4, 24],
  ].map((each) => [...each, [0, 90, 200]]);
  const window = await open(
    { ...HEADER, 'sheet.jpg': encode(blockPixels(48, 48, corner, [255, 0, 255]), 'jpeg') },
    '',
  );
  await cut(window, 'walk', [[8, 8, 24, 24]], 'sheet.jpg');
  expect(window.saved().texturePath).toBe('sheet-steady.png');
});
