// The README's film: the messy sheet becomes a character that plays a combo.
import { join } from 'node:path';
import {
  ATTACKS,
  copyMessySheet,
  hitsOfCombo,
  inLibrary,
  MOVES,
  openTab,
  suggestedMoves,
} from '../support/five-minutes';
import { Film } from './film';
import { noticeCloserOf } from './parts';
import { expect, PICTURES, test } from './test';

test('keyreel', async ({ open, files }) => {
  const editor = await open([], { size: [1100, 750], isStill: false });
  const { page } = editor;
  await expect(page.locator('.welcome canvas')).toBeVisible();
  const film = await Film.start(editor);

  await film.dropImage(copyMessySheet(files), 1.5);
  await film.waitFor(suggestedMoves(editor).last().locator('canvas').first());
  await film.roll(1.2);

  for (const name of MOVES) {
    await film.type(name);
    await film.hold('Enter', async () => {
      await film.waitFor(openTab(editor, name));
      await film.roll(0.2);
    });
    if (name === MOVES[0]) await film.click(noticeCloserOf(editor), 0.35);
  }
  await film.roll(0.2);

  for (const name of ATTACKS.toReversed()) {
    await film.click(inLibrary(editor, name), name === ATTACKS.at(-1) ? 0.4 : 0.15);
    await film.waitFor(openTab(editor, name));
    await editor.press('Home');
    await film.hold('.', 0.15);
    await film.hold('h', 0.4);
  }

  film.hands.pointer = undefined;
  await film.hold('F5', async () => {
    await film.waitFor(page.locator('.playtest-fight'));
    await film.roll(0.5);
  });
  await film.hold('ArrowLeft', 0.7);
  await film.hold('ArrowRight', async () => {
    await film.hold('Space', 0.5);
    await film.roll(0.45);
  });
  await film.roll(0.1);
  for (const [index] of ATTACKS.entries()) {
    await film.hold('x', 0.25);
    await film.roll(0.2);
    await expect(hitsOfCombo(editor)).toHaveText(String(index + 1));
  }
  await film.roll(1.2);
  film.saveAsGif(join(PICTURES, 'keyreel.gif'));
});
