// Work on the artist's files: slicing, steadying, relinking, import and export.
import { readFileSync } from 'node:fs';
import { createAnimation } from '../../shared/animation/model';
import { writeAnimation } from '../../shared/animation/write';
import { blankPixels, copyPixels } from '../../shared/sheet/pixels';
import { rect } from '../../shared/sheet/sheets.fixture';
import { decode, encode } from '../support/art';
import { copyMessySheet, MOVES, openTab, suggestedMoves } from '../support/five-minutes';
import { keyreel } from './console';
import { dialogOf, noticeCloserOf } from './parts';
import { expect, test } from './test';

test('slice', async ({ open, keep, files }) => {
  const editor = await open([], { size: [1400, 920] });
  await editor.drop(copyMessySheet(files));
  await expect(suggestedMoves(editor)).toHaveCount(MOVES.length);
  await editor.page.keyboard.type('idle\n');
  await expect(openTab(editor, 'idle')).toBeVisible();
  await noticeCloserOf(editor).click();
  await editor.page.keyboard.type('walk');
  await keep(editor.page.locator('.slice-stage'), editor.page.locator('.slice-side'));
});

test('steady', async ({ open, keep, files }) => {
  const { frames, groups } = JSON.parse(keyreel('slice', copyMessySheet(files), '--json'));
  const tight = groups[MOVES.indexOf('attack')].map((index) => ({ ...frames[index], time: 0.1 }));
  const attack = createAnimation({ name: 'attack', texturePath: 'fox.png' }, tight);
  files.write({ '../fox/attack.xml': writeAnimation(attack) });
  const editor = await open(['fox/attack.xml']);
  await editor.choose('steady');
  await expect(dialogOf(editor).locator('.primary')).toBeEnabled();
  await keep(dialogOf(editor));
});

test('relink', async ({ open, keep, files }) => {
  const editor = await open(['pip/idle.xml']);
  await editor.whereIs('sheet', ([red, , blue]) => red > 200 && blue < 100);
  // The artist has put a new pose in front of the idle's last three.
  const old = await decode(readFileSync(files.path('../pip/pip.png')));
  const sheet = blankPixels(old);
  sheet.data.set(old.data);
  copyPixels(old, rect(144, 0, 144, 48), sheet, 192, 0);
  copyPixels(old, rect(0, 96, 48, 48), sheet, 144, 0);
  files.write({ '../pip/pip.png': encode(sheet) });
  await expect(editor.page.locator('.banner')).toBeVisible();
  await editor.choose('relink');
  await expect(dialogOf(editor).getByRole('listitem').first()).toBeVisible();
  await keep(dialogOf(editor));
});

test('import', async ({ open, keep, files }) => {
  const moves = ['idle', 'walk', 'run', 'jump', 'attack', 'attack2', 'hurt', 'death'].map((name) =>
    files.path(`../pip/${name}.xml`),
  );
  keyreel('export', ...moves, '--format', 'aseprite', '--name', 'pip', '--out', files.path('../Art'));
  const editor = await open([]);
  await editor.drop(files.path('../Art/pip.json'));
  await expect(dialogOf(editor).locator('canvas')).toHaveCount(moves.length);
  await keep(dialogOf(editor));
});

test('export', async ({ open, keep }) => {
  const editor = await open(['pip/attack.xml']);
  await editor.choose('export');
  await dialogOf(editor).getByText('Godot 4').click();
  await dialogOf(editor).getByRole('combobox').first().selectOption({ index: 1 });
  await expect(dialogOf(editor).locator('canvas').first()).toBeVisible();
  await keep(dialogOf(editor));
});
