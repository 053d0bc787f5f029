// A small game that has Pip, Nib, and a sheet that nobody has cut yet.
import { cpSync } from 'node:fs';
import { MESSY_SHEET } from '../support/five-minutes';
import { dialogOf, goToKeyframe } from './parts';
import { expect, test } from './test';

async function openGame(open, files, options?) {
  const inGame = (path) => `../FoxTrail/${path}`;
  files.write({
    [inGame('FoxTrail.sln')]: '',
    [inGame('Source/Player.cpp')]: 'void Player::Start() { animator.Load("Assets/Pip/attack.xml"); }\n',
  });
  const copy = (from, to) => cpSync(from, files.path(inGame(`Assets/${to}`)), { recursive: true });
  copy(files.path('../pip'), 'Pip');
  copy(files.path('../nib'), 'Nib');
  copy(MESSY_SHEET, 'Downloads/fox.png');
  const editor = await open(['FoxTrail/Assets/Pip/attack.xml'], options);
  await expect(editor.page.getByRole('treeitem').first()).toBeVisible();
  await goToKeyframe(editor, 1);
  return editor;
}

test('game', async ({ open, keep, files }) => {
  const editor = await openGame(open, files, { size: [1280, 1030] });
  await keep(editor.page.locator('.library'));
});

test('game-settings', async ({ open, keep, files }) => {
  const editor = await openGame(open, files);
  await editor.choose('gameSettings');
  await keep(dialogOf(editor));
});

test('use-in-game', async ({ open, keep, files }) => {
  const editor = await openGame(open, files);
  await editor.choose('useInGame');
  await expect(dialogOf(editor).locator('pre')).toBeVisible();
  await keep(dialogOf(editor));
});
