// From a nudge to the files that the game loads.
import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { isUnsaved } from '#shared/editing/document';
import { fill, rect } from '#shared/sheet/sheets.fixture';
import { blockSheet, decode, encode, xmlOf } from '../../e2e/support/art';
import { keyreel, problemsIn, scratch } from '../../electron/cli/console.fixture';
import { Backups } from '../../electron/files/backups';
import { loadPixels } from '../../electron/files/pixels';
import { shown } from '../../electron/jobs/pictures.fixture';
import { openEditor } from '../app/windowless.fixture';
import { openFiles } from './opening';
import { SPRITES, sheet, crowded, inSister, open, imagesIn, noticesOf, drawn } from './baking.fixture';

test('over empty sheet a nudge only moves the rectangle, and a run is one step', async () => {
  const files = {
    'sheet.png': blockSheet(80, 40, [[20, 10, 8, 8, [9, 9, 9]]]),
    'walk.xml': xmlOf('walk', [[12, 4, 24, 24]]),
  };
  const { editor, press, read, path } = await open(files, 'walk.xml');
  // With no window there are no pixels to look at, so the cell grows to keep all of the rectangle.
  await press('A', 'ArrowDown', 'ArrowDown', 'Mod+S');
  expect(read('walk.xml')).toBe(xmlOf('walk', [[12, 2, 24, 26]]));
  expect(imagesIn(path())).toEqual(['sheet.png']);
  expect(editor.state.documents.some(isUnsaved)).toBe(false);
  await press('Mod+Z', 'Mod+S');
  expect(read('walk.xml')).toBe(files['walk.xml']);
});

test('crowded poses are baked, into one sheet however often, and undo works across saves', async () => {
  const { press, path, saved } = await open(crowded(), 'walk.xml');
  await press('A', 'ArrowRight', 'Mod+S');
  const first = ['12x22: 10x20 at 2,2', '12x22: 12x22 at 0,0'];
  expect(await drawn(path('walk.xml'))).toEqual(first);
  expect(saved()).toMatchObject({ texturePath: 'sheet-steady.png', bakedFrom: { path: 'sheet.png' } });

  await press('ArrowUp', 'ArrowUp', 'ArrowUp', 'Mod+S');
  expect(await drawn(path('walk.xml'))).toEqual(['12x23: 10x20 at 2,0', '12x23: 12x22 at 0,1']);
  await press('Mod+Z', 'Mod+S');
  expect(await drawn(path('walk.xml'))).toEqual(first);
  expect(imagesIn(path())).toEqual(['sheet-steady.png', 'sheet.png']);
  // The old art, for idle, and one band.
  expect(await loadPixels(path('sheet-steady.png'))).toMatchObject({ height: 40 + 2 + 22 });
});

test('the others on the sheet keep their art and get its new size, with their unsaved edits', async () => {
  const files = crowded();
  const { editor, press, path, saved, keyframes } = await open(
    { ...files, 'walk.xml': inSister(files['walk.xml']), 'idle.xml': inSister(files['idle.xml']) },
    'walk.xml',
  );
  await press('A', 'ArrowRight', 'Mod+S');
  copyFileSync(path('walk.xml'), path('copy.xml'));
  const walk = await shown(path('walk.xml'));
  await press('ArrowUp');
  await openFiles(editor, [path('idle.xml')]);
  await press('ArrowLeft', 'Mod+S');
  expect(await shown(path('walk.xml'))).toEqual(walk);

  await openFiles(editor, [path('walk.xml')]);
  expect(keyframes()[0].cutout.top).toBe(1);
  await press('Mod+S');
  expect((await drawn(path('walk.xml')))[0]).toBe('12x22: 10x20 at 2,1');
  expect(await shown(path('copy.xml'))).toEqual(walk);
  const { width, height } = await loadPixels(path('sheet-steady.png'));
  for (const name of ['walk.xml', 'idle.xml', 'copy.xml'])
    expect(saved(name).textureSize).toEqual({ width, height });
  expect(editor.state.documents.filter((each) => each.conflict || isUnsaved(each))).toEqual([]);
});

test('unsaved moves come back after a crash, and are baked', async () => {
  const first = await open(crowded(), 'walk.xml');
  await first.press('A', 'ArrowRight', 'Mod+S', 'Shift+ArrowUp');
  const backups = new Backups(first.path('.backups'));
  const isBackedUp = async () =>
    (await backups.recover()).some(({ content }) => content.keyframes[0].height === 30);
  await vi.waitUntil(isBackedUp, { timeout: 20_000 });
  await first.crash();
  const { press, path } = await openEditor(['walk.xml'], {}, first.path);
  await press('Mod+S');
  expect((await drawn(path('walk.xml')))[0]).toBe('12x30: 10x20 at 2,0');
});

test('a move that outgrows the character’s others says so', async () => {
  const files = { ...crowded(), 'walk.xml': xmlOf('walk', SPRITES.slice(0, 1)) };
  const { editor, press } = await open(files, 'walk.xml');
  await press('A', 'ArrowUp');
  expect(noticesOf(editor)).toEqual([expect.stringContaining('will now draw this move smaller')]);
});

test('a character that has gone back to the artist’s sheet moves to the baked one again as a whole', async () => {
  const files = crowded();
  const { editor, press, path, saved, writeOutside } = await open(files, 'walk.xml');
  const idle = await shown(path('idle.xml'));
  await press('A', 'ArrowRight', 'Mod+S');
  for (const name of ['walk.xml', 'idle.xml']) await writeOutside(name, files[name]);
  editor.set({ notices: [] });
  await press('ArrowRight', 'Mod+S');
  expect(saved('idle.xml').texturePath).toBe('sheet-steady.png');
  expect(await shown(path('idle.xml'))).toEqual(idle);
  expect(noticesOf(editor).join()).toContain('must now load sheet-steady.png');
});

test('a sheet that someone has painted on is left alone', async () => {
  const { editor, press, path, saved } = await open(crowded(), 'walk.xml');
  await press('A', 'ArrowRight', 'Mod+S');
  const baked = readFileSync(path('sheet-steady.png'));
  // As an editor does that keeps the chunks which it does not know.
  const repainted = encode(fill(await decode(baked), rect(0, 0, 1, 1)));
  const painted = Buffer.concat([repainted.subarray(0, -12), baked.subarray(baked.indexOf('tEXt') - 4)]);
  writeFileSync(path('sheet-steady.png'), painted);
  await press('ArrowUp', 'Mod+S', 'ArrowUp', 'Mod+S');
  expect(readFileSync(path('sheet-steady.png'))).toEqual(painted);
  expect(saved().texturePath).toBe('sheet-steady-2.png');
  expect(imagesIn(path())).toHaveLength(3);
  expect(noticesOf(editor).join()).toContain('sheet-steady.png was changed after Keyreel baked it');
});

test('with the source missing, the baked sheet plays and saves, and the cause is said', async () => {
  const path = scratch({ 'sheet.png': sheet(), 'walk.xml': xmlOf('walk', SPRITES.slice(3)) });
  await keyreel('steady', path('walk.xml'), '--out', path(), '--force');
  const before = await drawn(path('walk.xml'));
  renameSync(path('sheet.png'), path('elsewhere.png'));
  const { editor, press, saved } = await openEditor(['walk.xml'], {}, path);
  await press('Mod+D', 'Mod+S', 'A', 'ArrowUp');
  expect(saved().keyframes).toHaveLength(3);
  expect(await drawn(path('walk.xml'))).toEqual([before[0], ...before]);
  expect(noticesOf(editor).join()).toContain('their source, sheet.png, is missing');
  expect(await problemsIn(path())).toContain('missing-source');
});

test('a baked sheet that has gone is made again for all its animations', async () => {
  const { editor, press, path } = await open(crowded(), 'walk.xml');
  await press('A', 'ArrowRight', 'Mod+S');
  const walk = await shown(path('walk.xml'));
  await openFiles(editor, [path('idle.xml')]);
  await press('ArrowLeft', 'Mod+S');
  rmSync(path('sheet-steady.png'));
  await press('ArrowUp', 'Mod+S');
  expect(await shown(path('walk.xml'))).toEqual(walk);
});

test('a copy of an animation gets its unsaved moves, and the original its own cells', async () => {
  const { press, run, path } = await open(crowded(), 'walk.xml');
  await press('A', 'ArrowRight', 'Mod+S');
  const walk = await shown(path('walk.xml'));
  await press('ArrowUp');
  await run('duplicateFile');
  expect((await drawn(path('walk-2.xml')))[0]).toBe('12x22: 10x20 at 2,1');
  expect(await shown(path('walk.xml'))).toEqual(walk);
});
