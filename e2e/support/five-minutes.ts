// The steps of docs/five-minutes.md, in no particular language. Change both together.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { en } from '../../shared/locales/en';
import { saveAll } from './art';
import { APP_FOLDER } from './launch';

export const MESSY_SHEET = join(APP_FOLDER, 'examples', 'messy-sheet', 'fox.png');
export const ATTACKS = ['attack', 'attack2', 'attack3'];
export const MOVES = ['idle', 'walk', 'jump', 'hurt', ...ATTACKS];

export const suggestedMoves = ({ page }) => page.locator('.slice-side li');
export const inLibrary = (editor, name) => editor.panel('library').getByText(name, { exact: true });
export const openTab = ({ page }, name) => page.getByRole('tab', { name: `${name}.xml`, selected: true });
export const hitsOfCombo = ({ page }) => page.locator('.playtest-combo strong');

/** Gives the copy's path. */
export function copyMessySheet(files) {
  cpSync(MESSY_SHEET, files.path('../fox/fox.png'));
  return files.path('../fox/fox.png');
}

/** From the welcome screen to a saved character. Gives its folder. */
export async function makeFox(editor, files) {
  await editor.drop(copyMessySheet(files));
  await expect(suggestedMoves(editor)).toHaveCount(MOVES.length);
  for (const name of MOVES) {
    await editor.page.keyboard.type(`${name}\n`);
    await expect(openTab(editor, name)).toBeVisible();
  }
  for (const name of ATTACKS) {
    await inLibrary(editor, name).click();
    await expect(openTab(editor, name)).toBeVisible();
    await editor.press('Home', '.', 'h');
    await expect(editor.page.locator('.frame-data')).toBeVisible();
    if (name === ATTACKS.at(-1)) break;
    await editor.panel('timeline').focus();
    await editor.press('ArrowRight', 'Shift+ArrowRight');
    await editor.choose('allowCancel');
    await expect(editor.page.locator('.lanes').getByText(en['lanes.cancel'], { exact: true })).toBeVisible();
  }
  await saveAll(editor);
  return files.path('../fox');
}

/** Walks to the dummy, and presses X four times a second. The game is paused and stepped, so each run ends the same. */
export async function playCombo(game) {
  await game.press('p');
  await game.hold('Right', () => game.step(12));
  const seen = [];
  for (const updates of [15, 15, 12]) {
    await game.press('x');
    seen.push(await game.step(updates));
  }
  return seen;
}
