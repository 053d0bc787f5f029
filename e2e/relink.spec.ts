import { appendFileSync, readdirSync, renameSync } from 'node:fs';
import { readAnimation } from '../shared/animation/read';
import { expectAccessible } from './support/access';
import { blockSheet, rectsIn, saveAll, xmlOf } from './support/art';
import { COLORS } from './support/samples';
import { savedRects } from './support/saved';
import { expect, test } from './support/test';

const [RED, GREEN, BLUE, YELLOW] = COLORS;
const PINK = [250, 120, 220];
const cell = (column, more?) => [32 * column, 0, 32, 32, ...(more ? [more] : [])];

/** Blocks within a cell. */
const A = [[6, 6, 20, 20, RED]];
const B = [[10, 4, 12, 24, GREEN]];
const C = [[4, 12, 24, 14, BLUE]];
const D = [[8, 8, 16, 16, YELLOW]];
const NEW = [[14, 14, 6, 6, PINK]];
const stripOf = (...pictures) =>
  blockSheet(
    32 * pictures.length,
    32,
    pictures.flatMap((blocks, column) => blocks.map(([x, ...rest]) => [x + 32 * column, ...rest])),
  );

test('after a column is inserted, every animation follows its art as one step', async ({ files, start }) => {
  const box = { name: 'hit', x: 1, y: 2, width: 3, height: 4 };
  const given = {
    'idle.xml': xmlOf('idle', [cell(0, { time: 0.25, boxes: [box] }), cell(1)]),
    'walk.xml': xmlOf('walk', [cell(2), cell(3)]),
  };
  files.write({ ...given, 'sheet.png': stripOf(A, B, C, D) });
  const editor = await start(['idle.xml']);
  await expect(editor.button('No problems')).toBeVisible();
  const [touchedUp, repainted] = [
    [...B, [12, 6, 3, 3, PINK]],
    [...C, [4, 12, 24, 8, PINK]],
  ];
  files.write({ 'export.tmp': stripOf(NEW, A, touchedUp, repainted) });
  renameSync(files.path('export.tmp'), files.path('sheet.png'));
  await editor.whereIs('sheet', PINK);

  await expect(
    editor.page.getByText('sheet.png has changed, and the art of 2 keyframes has moved.'),
  ).toBeVisible();
  await editor.button('Review…').click();
  const rows = editor.page.getByRole('dialog').getByRole('listitem');
  await expect(rows).toHaveText([
    /Keyframe 2 stays.*Missing/,
    /Keyframe 1 stays.*Doubtful/,
    /Redrawn/,
    /Moved/,
  ]);
  await expectAccessible(editor);
  await editor.press('Enter');
  await expect(editor.page.getByText('2 keyframes are flagged.')).toBeVisible();
  await saveAll(editor);
  expect(rectsIn(files, 'idle.xml')).toEqual([cell(1), cell(2)]);
  expect(readAnimation(files.read('idle.xml')).keyframes[0]).toMatchObject({ time: 0.25, boxes: [box] });
  expect(files.read('walk.xml')).toBe(given['walk.xml']);

  await editor.button('Use That Art').click();
  await expect(editor.page.getByText('1 keyframe is flagged. walk.xml: Keyframe 2 stays')).toBeVisible();
  expect(await savedRects(editor, files)).toEqual([cell(3), cell(3)]);
});

test('a slow write and a second save lead to one review, which spares what was fixed by hand', async ({
  files,
  start,
}) => {
  const given = { 'idle.xml': xmlOf('idle', [cell(0), cell(1)]), 'walk.xml': xmlOf('walk', [cell(2)]) };
  files.write({ ...given, 'sheet.png': stripOf(A, B, C) });
  const editor = await start(['idle.xml']);
  await editor.whereIs('sheet', RED);
  await expect(editor.button('No problems')).toBeVisible();
  const next = stripOf(NEW, A, B, C);
  files.write({ 'sheet.png': next.subarray(0, -60) });
  await expect(editor.page.getByText('The image is damaged or incomplete.')).toBeVisible();
  await editor.whereIs('sheet', BLUE);
  appendFileSync(files.path('sheet.png'), next.subarray(-60));
  await editor.whereIs('sheet', PINK);
  await expect(editor.page.getByText('the art of 3 keyframes has moved')).toBeVisible();

  await editor.press('Home');
  await editor.enter('X', '32');
  files.write({ 'sheet.png': stripOf(C, A, NEW, D, B) });
  await editor.whereIs('sheet', YELLOW);
  await editor.button('Review…').click();
  await editor.button('Update 2 Animations').click();
  await expect(editor.button('Undo Relink')).toBeEnabled();
  await saveAll(editor);
  expect([rectsIn(files, 'idle.xml'), rectsIn(files, 'walk.xml')]).toEqual([[cell(1), cell(4)], [cell(0)]]);

  await editor.press('ControlOrMeta+z');
  await saveAll(editor);
  expect([rectsIn(files, 'idle.xml'), rectsIn(files, 'walk.xml')]).toEqual([[cell(1), cell(1)], [cell(2)]]);
});

test('a sheet that changed while Keyreel was closed is a problem until it is dealt with', async ({
  files,
  start,
}) => {
  files.write({
    'idle.xml': xmlOf('idle', [cell(0), cell(1)]),
    'walk.xml': xmlOf('walk', [cell(2), cell(3)]),
    'sheet.png': stripOf(A, B, C, D),
  });
  test.slow();
  let editor = await start(['idle.xml']);
  const restart = async (answer?) => {
    await editor.quit(answer);
    editor = await start(['idle.xml']);
  };
  await expect(editor.button('No problems')).toBeVisible();
  await editor.quit();
  expect(readdirSync(files.path()).sort()).toEqual(['idle.xml', 'sheet.png', 'walk.xml']);

  files.write({ 'sheet.png': stripOf(NEW, A, B, [...C, [4, 12, 24, 8, PINK]], []) });
  editor = await start(['idle.xml']);
  await editor.button('Review…').click();
  await editor.button('Not Now').click();
  await restart();

  await editor.button('Warning 2 problems').click();
  await editor.button('Review Moved Art…').first().click();
  await editor.button('Update 1 Animation').click();
  await expect(editor.button('Warning 1 problem')).toBeVisible();
  await restart('Don’t Save');

  await editor.button('Review…').click();
  await editor.button('Update 1 Animation').click();
  await expect(editor.page.getByText('2 keyframes are flagged.')).toBeVisible();
  await saveAll(editor);
  await restart();

  await editor.button('Review All…').click();
  await expectAccessible(editor);
  await editor.button('Use Closest Art for 1').click();
  await editor.button('Keep as It Is').click();
  await expect(editor.button('No problems')).toBeVisible();
  await saveAll(editor);
  await restart();
  await expect(editor.button('No problems')).toBeVisible();
  expect([rectsIn(files, 'idle.xml'), rectsIn(files, 'walk.xml')]).toEqual([
    [cell(1), cell(2)],
    [cell(3), cell(3)],
  ]);
});
