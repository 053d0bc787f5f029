import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asFloats, loadInGame } from './game/game';
import { animationXml, COLORS, GREY, squaresSheet } from './support/samples';
import { expect, test } from './support/test';

async function editAndSave(editor) {
  await editor.enter('Duration', '0.25');
  await expect(editor.page).toHaveTitle(/^● /);
  await editor.press('ControlOrMeta+d');
  await expect(editor.page.getByText('/ 5')).toBeVisible();
  await editor.press('ControlOrMeta+z');
  await expect(editor.page.getByText('/ 4')).toBeVisible();
  await editor.press('ControlOrMeta+y');
  await editor.save();
}

const editedRow = (side) =>
  asFloats([0, 0, 1, 2, 3].map((cell, index) => [cell * side, 0, side, side, index < 2 ? 0.25 : 0.1]));

test('a file that names no sheet is given one, plays, is edited, and loads in the game', async ({
  files,
  start,
}) => {
  files.write({ 'walk.xml': animationXml({ texture: 'TODO' }), 'Squares.bmp': squaresSheet('bmp') });
  const editor = await start(['walk.xml']);
  await expect(editor.page.getByRole('heading', { name: 'This file has no sheet' })).toBeVisible();
  await editor.button('Use Squares.bmp').click();

  const seen = new Set();
  await expect
    .poll(
      async () => {
        const preview = await editor.look('preview');
        COLORS.forEach((color, index) => preview.find(color) && seen.add(index));
        expect(preview.find(GREY)).toBeUndefined();
        return seen.size;
      },
      { intervals: [0], timeout: 60_000 },
    )
    .toBe(4);
  await expect(editor.page).toHaveTitle('walk.xml — Keyreel');

  await editAndSave(editor);
  expect(loadInGame(files.path('walk.xml'))).toEqual({ name: 'Walk', loop: true, keyframes: editedRow(32) });
  expect(files.read('walk.xml')).toContain('TexturePath="TODO"');
});

test('the same with a real game’s file', async ({ files, start }) => {
  const corpus = process.env.KEYREEL_CORPUS;
  test.skip(!corpus, 'KEYREEL_CORPUS is not set');
  for (const name of ['canonical_row0.xml', 'Snake.bmp'])
    files.write({ [name]: readFileSync(join(corpus, 'animations', name)) });
  const editor = await start(['canonical_row0.xml']);
  await editor.button('Use Snake.bmp').click();
  await editor.whereIs('sheet', GREY);
  await editAndSave(editor);
  expect(loadInGame(files.path('canonical_row0.xml')).keyframes).toEqual(editedRow(100));
});

test('a new animation is drawn on a sheet and saved through the real dialogs', async ({ files, start }) => {
  files.write({ 'art/sheet.png': squaresSheet() });
  const editor = await start();
  await editor.button('New Animation').click();
  await editor.button('Choose Sheet…').click();
  await editor.answerFileDialog('Choose a Sheet', files.path('art/sheet.png'));
  await editor.whereIs('sheet', COLORS[0]);
  await editor.press('n', 'n', 'ControlOrMeta+s');
  await editor.answerFileDialog('Save As', files.path('run'));
  await expect(editor.page).toHaveTitle('run.xml — Keyreel');
  expect(files.read('run.xml')).toBe(
    animationXml({ name: 'run', texture: 'art/sheet.png', times: [0.1, 0.1] }),
  );
});
