// The play-test, with Pip.
import { hitsOfCombo } from '../support/five-minutes';
import { pressFor } from './parts';
import { expect, test } from './test';

async function openStage(open, size) {
  const editor = await open(['pip/attack.xml'], { size });
  await editor.choose('playtest');
  await expect(editor.page.locator('.playtest-fight')).toBeVisible();
  await pressFor(editor, 'pauseStage', 'restartStage');
  return editor;
}

/** Steps the paused stage until the combo has so many hits. */
async function strike(editor, hits) {
  const hasLanded = async () => {
    await editor.press('x');
    await pressFor(editor, 'stepStage', 'stepStage');
    await editor.settle();
    return hitsOfCombo(editor).allTextContents();
  };
  await expect.poll(hasLanded, { intervals: [0], timeout: 60_000 }).toEqual([String(hits)]);
}

test('play-test', async ({ open, keep }) => {
  const editor = await openStage(open, [1320, 860]);
  await pressFor(editor, 'showStageMarks');
  await strike(editor, 2);
  await keep(editor.page.locator('.playtest'));
});

test('moves', async ({ open, keep }) => {
  const editor = await openStage(open, [1320, 900]);
  await pressFor(editor, 'showMoves');
  await editor.page.locator('.move-row [aria-expanded]').last().click();
  await editor.page.mouse.move(0, 0);
  await keep(editor.page.locator('.moves'));
});
