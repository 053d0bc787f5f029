// The steps of docs/five-minutes.md, in no particular language. Change both together.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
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
  }
  await saveAll(editor);
  return files.path('../fox');
}

/** Walks to the dummy and attacks three times, in a game that is paused so that each run is the same. Ends at the last hit. */
export async function playCombo(game) {
  await game.press('p');
  await game.hold('Right', () => game.step(12));
  await game.press('x');
  expect(await game.step(7)).toBe('attack.xml, keyframe 2, dummy 90');
  for (const [name, health] of Object.entries({ attack2: 80, attack3: 70 })) {
    await game.step(18);
    await game.press('x');
    expect(await game.step(11)).toBe(`${name}.xml, keyframe 2, dummy ${health}`);
  }
}
