import { existsSync, readFileSync } from 'node:fs';
import { loadPixels } from '../electron/files/pixels';
import { readAnimation } from '../shared/animation/read';
import { findInk, inkBounds } from '../shared/sheet/ink';
import { expectAccessible } from './support/access';
import { blockSheet, saveAll, xmlOf } from './support/art';
import { COLORS } from './support/samples';
import { expect, test } from './support/test';

/** Where the game draws the feet of each keyframe: its size, the middle of its art, and its lowest line. */
async function feetIn(files, name) {
  const { texturePath, keyframes } = readAnimation(files.read(name));
  const sheet = findInk(await loadPixels(files.path(texturePath)));
  return keyframes.map((frame) => {
    const art = inkBounds(sheet, frame);
    return [frame.width, frame.height, art.x + art.width / 2 - frame.x, art.y + art.height - frame.y];
  });
}

const sheetOf = (sprites) =>
  blockSheet(
    160,
    64,
    sprites.map((sprite, index) => [...sprite, COLORS[index]]),
  );

test('unequal sizes are fixed by growing into empty space', async ({ files, start }) => {
  const sprites = [
    [10, 20, 10, 20],
    [50, 12, 20, 30],
    [100, 24, 14, 16],
  ];
  const withPivot = [...sprites[0], { pivot: { x: 5, y: 20 } }];
  files.write({ 'sheet.png': sheetOf(sprites), 'walk.xml': xmlOf('walk', sprites.with(0, withPivot)) });
  const editor = await start(['walk.xml']);
  await editor.press('ControlOrMeta+Shift+M');
  await editor.page.locator('.link', { hasText: 'Steady…' }).click();
  await expect(editor.page.getByText('Every keyframe becomes 20 × 30 px.')).toBeVisible();
  await editor.page.getByRole('radio', { name: 'Pivots' }).check();
  await expect(editor.page.getByText('The keyframe at 50, 12 has no pivot to align by.')).toBeVisible();
  await editor.page.getByRole('radio', { name: 'Feet' }).check();
  await editor.button('Steady').click();
  await expect(editor.button('Undo Steady')).toBeEnabled();
  await editor.save();
  expect(await feetIn(files, 'walk.xml')).toEqual(Array(3).fill([20, 30, 10, 30]));
  expect(readAnimation(files.read('walk.xml')).keyframes[0].pivot).toEqual({ x: 10, y: 30 });
  expect(existsSync(files.path('sheet-steady.png'))).toBe(false);
});

test('crowded animations name the neighbour, and move to a baked sheet as one step', async ({
  files,
  start,
}) => {
  const sprites = [
    [10, 20, 10, 20],
    [21, 12, 20, 30],
    [42, 24, 14, 16],
    [57, 20, 12, 22],
  ];
  const given = {
    'sheet.png': sheetOf(sprites),
    'sheet-steady.png': 'the artist’s own',
    'idle.xml': xmlOf('idle', sprites.slice(0, 3)),
    'walk.xml': xmlOf('walk', sprites.slice(3)),
  };
  files.write(given);
  const editor = await start(['idle.xml']);
  await editor.press('Home', 'Shift+ArrowRight', 'Shift+S');
  await expect(
    editor.page.getByText('Keyframe 1 cannot grow: keyframe 2 of “idle” is in the way'),
  ).toBeVisible();
  await expect(editor.button('Steady')).toBeFocused();
  await expectAccessible(editor);
  await editor.press('Escape');

  await editor.panel('library').focus();
  await editor.press('Shift+ArrowDown', 'Shift+S');
  await expect(editor.page.getByRole('radio', { name: '2 selected animations' })).toBeChecked();
  await expect(editor.page.getByText('saving copies them to a baked sheet')).toBeVisible();
  await editor.press('Enter');
  await expect(editor.button('Undo Steady')).toBeEnabled();
  await saveAll(editor);
  expect([...(await feetIn(files, 'idle.xml')), ...(await feetIn(files, 'walk.xml'))]).toEqual(
    Array(4).fill([20, 30, 10, 30]),
  );
  expect(readFileSync(files.path('sheet.png'))).toEqual(given['sheet.png']);
  expect(files.read('sheet-steady.png')).toBe(given['sheet-steady.png']);

  await editor.press('ControlOrMeta+z');
  await saveAll(editor);
  expect([files.read('idle.xml'), files.read('walk.xml')]).toEqual([given['idle.xml'], given['walk.xml']]);
});

test('a dragged pose shows at once everywhere, and the game gets it on saving', async ({ files, start }) => {
  const cells = [0, 1, 2].map((column) => [32 * column, 0, 32, 32]);
  const poses = cells.map(([x], index) => [x + 2, 10, 28, 20, COLORS[index]]);
  files.write({ 'sheet.png': blockSheet(96, 32, poses), 'walk.xml': xmlOf('walk', cells) });
  const editor = await start(['walk.xml']);
  await editor.press('Home', '.', 'a', 'o');
  await expectAccessible(editor);
  const [before, inPreview] = [
    await editor.whereIs('sheet', COLORS[1]),
    await editor.whereIs('preview', COLORS[1]),
  ];
  const scale = Math.round(before.height / 20);
  await editor.drag(before.middle, { x: before.middle.x, y: before.middle.y - 6 * scale });
  await expect(editor.button('Undo Move Pose')).toBeEnabled();
  expect((await editor.whereIs('sheet', COLORS[1])).y).toBe(before.y - 6 * scale);
  expect((await editor.whereIs('preview', COLORS[1])).y).toBe(
    inPreview.y - 6 * Math.round(inPreview.height / 20),
  );

  await editor.press('ArrowRight', 'ArrowRight', 'ArrowRight');
  await editor.save();
  expect(await feetIn(files, 'walk.xml')).toEqual([
    [34, 32, 17, 30],
    [34, 32, 20, 24],
    [34, 32, 17, 30],
  ]);
  await expect(editor.page.locator('.inspector-sheet', { hasText: 'sheet.png' })).toBeVisible();
  await editor.whereIs('timeline', COLORS[2]);
});
