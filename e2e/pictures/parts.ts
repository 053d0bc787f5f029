// Parts of the window, and ways to them, that do not depend on its language or layout.
import { keysOf } from '../../shared/commands/catalog';
import { createTranslator } from '../../shared/locales/translator';
import { expect } from './test';

const t = createTranslator();

export const dialogOf = ({ page }) => page.locator('dialog');

/** The first move of a messy sheet bakes a new sheet, and a notice says so. */
export const noticeCloserOf = ({ page }) => page.locator('.notice').getByLabel(t('app.close'));

/** A canvas with its toolbar. */
export const stageOf = (editor, panel) => editor.page.locator('.stage', { has: editor.panel(panel) });

/** Runs commands by their keys, which also serves for those that no menu has. */
export const pressFor = (editor, ...commands) => editor.press(...commands.map((id) => keysOf(id)[0]));

/** Stops on a keyframe, counted from 1 as in the timeline, and selects it. */
export async function goToKeyframe(editor, number) {
  await expect(editor.panel('timeline')).toBeVisible();
  await pressFor(editor, 'firstFrame', ...Array(number - 1).fill('nextFrame'));
  await editor.settle();
}
