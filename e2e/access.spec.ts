import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAnimation } from '../shared/animation/read';
import { crop } from '../shared/sheet/sheets.fixture';
import { expectAccessible } from './support/access';
import { decode, encode } from './support/art';
import { APP_FOLDER } from './support/launch';
import { character, COLORS } from './support/samples';
import { visitScreens } from './support/screens';
import { expect, test } from './support/test';

test('axe finds nothing serious on any screen, in either theme', async ({ files, start }) => {
  test.slow();
  const editor = await start([]);
  await visitScreens(editor, files, (screen) => expectAccessible(editor, screen));
});

test('a sheet becomes a named, retimed and saved animation with the keyboard alone', async ({
  files,
  start,
}) => {
  const pip = await decode(readFileSync(join(APP_FOLDER, 'examples', 'pip', 'pip.png')));
  const fourRows = crop(pip, { x: 0, y: 0, width: pip.width, height: 4 * 48 });
  files.write({ 'pip.png': await encode(fourRows) });
  const editor = await start();
  const { page } = editor;
  const tabTo = async (control) => {
    await expect(control).toBeVisible();
    for (
      let tabs = 0;
      tabs < 60 && !(await control.evaluate((it) => it === document.activeElement));
      tabs++
    ) {
      await editor.press('Tab');
      expect(await page.evaluate(showsItsFocus)).toBe(true);
    }
    await expect(control).toBeFocused();
  };

  await editor.press('ControlOrMeta+o');
  await editor.answerFileDialog('Open', files.path('pip.png'));
  await expect(editor.field('Name of animation 1')).toBeFocused();
  for (const name of ['idle', 'walk', 'jump', 'attack']) {
    await page.keyboard.type(name);
    await editor.press('Enter');
  }
  await expect(editor.button('Slice…')).toBeVisible();
  await expect(page).toHaveTitle('attack.xml — Keyreel');

  await editor.press('Home', 'ArrowRight');
  await tabTo(editor.field('Duration'));
  await page.keyboard.type('250ms');
  await editor.press('Enter');
  await tabTo(editor.button('Add Box'));
  await editor.press('Enter');
  await editor.save();

  const animations = readdirSync(files.path()).filter((name) => name.endsWith('.xml'));
  expect(animations).toEqual(['attack.xml', 'idle.xml', 'jump.xml', 'walk.xml']);
  const { keyframes } = readAnimation(files.read('attack.xml'));
  expect(keyframes.slice(0, 3).map(({ time, boxes = [] }) => [time, boxes.length])).toEqual([
    [0.1, 0],
    [0.25, 1],
    [0.1, 0],
  ]);
});

/** Runs in the page: whether losing the focus changes how the focused control, or what frames it, is drawn. */
function showsItsFocus() {
  const focused = document.activeElement;
  if (focused === document.body) return true;
  const looks = () =>
    [focused, focused.parentElement, ...focused.querySelectorAll('[aria-selected=true]')]
      .flatMap((element) => [getComputedStyle(element), getComputedStyle(element, '::after')])
      .map(({ outline, border, boxShadow, background }) => [outline, border, boxShadow, background].join())
      .join();
  const withFocus = looks();
  focused.blur();
  const without = looks();
  focused.focus();
  return withFocus !== without;
}

test('the interface is scaled, stays exact to the pointer, and comes back so', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  await editor.press('ControlOrMeta+Alt+=', 'ControlOrMeta+Alt+=');
  await expect.poll(() => editor.page.evaluate(() => innerWidth)).toBe(1280 / 1.25);
  const { middle } = await editor.whereIs('sheet', COLORS[2]);
  await editor.page.mouse.click(middle.x, middle.y);
  await expect(editor.field('X')).toHaveValue('64');
  await editor.quit();

  const again = await start([], { size: null });
  await expect.poll(() => again.page.evaluate(() => devicePixelRatio)).toBe(1.25);
  await again.press('ControlOrMeta+Alt+0');
  await expect.poll(() => again.page.evaluate(() => devicePixelRatio)).toBe(1);
});
