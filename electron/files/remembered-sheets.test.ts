import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { animationXml, COLORS, squaresSheet } from '../../e2e/support/samples';
import { scratch } from '../cli/console.fixture';
import { listXmlFiles } from './animations';
import { saveFolderSettings } from './folder-settings';
import { OpenFolders } from './open-folders';
import { lookUpSheet } from './sheets';

const GRID = { width: 32, height: 32, margin: 0, spacing: 0 };
const REPAINTED = squaresSheet('png', COLORS.toReversed());

async function project() {
  const path = scratch({
    'walk.xml': animationXml({ texture: 'TODO' }),
    'slime.xml': animationXml({ name: 'Slime', texture: 'TODO' }),
    'a.png': squaresSheet(),
    'other.png': squaresSheet('bmp'),
  });
  const folders = new OpenFolders();
  await saveFolderSettings(path(), { version: 1, sheets: { 'walk.xml': 'a.png' }, grids: { 'a.png': GRID } });
  await folders.noteSaveIn(path());
  return {
    path,
    folders,
    open: async () => (await folders.load(path(), await listXmlFiles(path()))).settings,
    async sheetOf(name) {
      const { path: image, lost } = await lookUpSheet(path(name), 'TODO');
      return image ? basename(image) : { lost };
    },
  };
}

test('both files are found under new names, and no other file gets the sheet', async () => {
  const { path, sheetOf } = await project();
  renameSync(path('walk.xml'), path('amble.xml'));
  renameSync(path('a.png'), path('b.png'));
  expect([await sheetOf('amble.xml'), await sheetOf('slime.xml')]).toEqual(['b.png', {}]);
});

test('once the window has seen a new name, the image may be repainted, and keeps its grid', async () => {
  const { path, open, sheetOf } = await project();
  renameSync(path('a.png'), path('b.png'));
  expect((await open()).grids['b.png']).toEqual(GRID);
  writeFileSync(path('b.png'), REPAINTED);
  expect(await sheetOf('walk.xml')).toBe('b.png');
});

test('an image that was renamed to make room gives way to its successor', async () => {
  const { path, open, sheetOf } = await project();
  renameSync(path('a.png'), path('a-old.png'));
  await open();
  writeFileSync(path('a.png'), REPAINTED);
  expect([await sheetOf('walk.xml'), (await open()).renamed]).toEqual(['a.png', undefined]);
});

test('a copy is not taken for a rename, and a sheet that has gone is named', async () => {
  const { path, sheetOf } = await project();
  copyFileSync(path('walk.xml'), path('copy.xml'));
  rmSync(path('a.png'));
  expect([await sheetOf('copy.xml'), await sheetOf('walk.xml')]).toEqual([{}, { lost: 'a.png' }]);
});

test('an image of the same name in a folder above does not stand in for a sheet that has gone', async () => {
  const path = scratch({
    'a.png': squaresSheet(),
    'hero/walk.xml': animationXml({ texture: 'TODO' }),
    'hero/keyreel.json': JSON.stringify({
      version: 1,
      sheets: { 'walk.xml': 'a.png', 'run.xml': '../a.png' },
    }),
  });
  expect(await lookUpSheet(path('hero/walk.xml'), 'TODO')).toMatchObject({
    status: 'unnamed',
    lost: 'a.png',
  });
  expect(await lookUpSheet(path('hero/run.xml'), 'TODO')).toMatchObject({ path: path('a.png') });
});

test('a new Name and new art that the window has seen are what the files are known by', async () => {
  const { path, open, sheetOf } = await project();
  writeFileSync(path('walk.xml'), animationXml({ name: 'Amble', texture: 'TODO' }));
  writeFileSync(path('a.png'), REPAINTED);
  await open();
  renameSync(path('walk.xml'), path('amble.xml'));
  renameSync(path('a.png'), path('b.png'));
  expect(await sheetOf('amble.xml')).toBe('b.png');
});

test('settings with no `knownBy` stay as they are until an animation is saved', async () => {
  const { path, folders, open, sheetOf } = await project();
  const settings = JSON.stringify({ version: 1, sheets: { 'walk.xml': 'a.png' }, mine: 1 });
  writeFileSync(path('keyreel.json'), settings);
  await open();
  expect(readFileSync(path('keyreel.json'), 'utf8')).toBe(settings);
  await folders.noteSaveIn(path());
  renameSync(path('walk.xml'), path('amble.xml'));
  expect([await sheetOf('amble.xml'), (await open()).mine]).toEqual(['a.png', 1]);
});
