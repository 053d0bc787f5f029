import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { clippedTexts, expectAccessible } from './support/access';
import { animationXml, character } from './support/samples';
import { visitScreens } from './support/screens';
import { expectToFit, resize, savePicture, SMALL_SCREENS, startOn } from './support/small-screens';
import { expect, test } from './support/test';

/** With a folder for its pictures, the tour takes in every size and language. */
const PICTURES = process.env.KEYREEL_TOUR;

for (const size of PICTURES ? Object.keys(SMALL_SCREENS) : ['window-150']) {
  for (const language of PICTURES ? ['en', 'ko', 'zh'] : ['en']) {
    test(`every screen fits: ${size} ${language}`, async ({ files, start }) => {
      test.slow();
      const editor = await startOn(SMALL_SCREENS[size], { files, start }, [], language);
      const folder = PICTURES && join(PICTURES, `${size}-${language}`);
      if (folder) mkdirSync(folder, { recursive: true });
      let count = 0;
      await visitScreens(editor, files, async (screen) => {
        await expectToFit(editor, screen);
        expect.soft(await clippedTexts(editor), screen).toEqual([]);
        if (folder)
          await savePicture(editor, join(folder, `${String(++count).padStart(2, '0')}-${screen}.png`));
      });
    });
  }
}

test('folded panels and the More menu work by mouse and keys, and a larger window gets all back', async ({
  files,
  start,
}) => {
  const names = ['a', 'b', 'c', 'd', 'e'].map((letter) => `${letter}_long_name.xml`);
  files.write({ ...character(), ...Object.fromEntries(names.map((name) => [name, animationXml()])) });
  const editor = await start([...names, 'walk.xml']);
  const { page } = editor;
  const library = page.getByRole('navigation', { name: 'Library' });
  const widthOf = async (panel) => Math.round((await panel.boundingBox()).width);
  await expect(page.locator('.fold-button, .more-button:visible')).toHaveCount(0);
  await editor.drag({ x: await widthOf(library), y: 400 }, { x: 300, y: 400 });
  const timelineHeight = async () => Math.round((await editor.panel('timeline').boundingBox()).height);
  const usualHeight = await timelineHeight();

  await editor.press(...Array(3).fill('ControlOrMeta+Alt+='));
  await resize(editor, [900, 533], 1.5);
  await expect(library).toBeHidden();
  await expectToFit(editor, 'after the resize');
  await editor.button('Library').click();
  await expect(editor.panel('library')).toBeFocused();
  await expectAccessible(editor, 'drawer');
  await editor.press('Escape');
  await expect(library).toBeHidden();
  await expect(editor.panel('timeline')).toBeFocused();

  await editor.press('ControlOrMeta+f');
  await page.keyboard.type('idle');
  await editor.press('Enter', 'Enter');
  await expect(page).toHaveTitle('idle.xml — Keyreel');
  await expect(library).toBeHidden();
  await expectToFit(editor, 'with a new tab');
  for (const panel of ['library', 'sheet', 'preview', 'timeline']) {
    await editor.press('F6');
    await expect(editor.panel(panel)).toBeFocused();
  }
  await expect(library).toBeHidden();

  const more = (toolbar) =>
    page.getByRole('toolbar', { name: toolbar }).getByRole('button', { name: 'More' });
  await more('Timeline').focus();
  await editor.press('Enter');
  await expect(page.getByRole('menu')).toBeVisible();
  await editor.press('End', 'ArrowRight');
  await expect(page.getByRole('menuitem', { name: 'Seconds', exact: true })).toBeFocused();
  await expectAccessible(editor, 'More');
  await editor.press('ArrowDown', 'Enter');
  await expect(page.locator('.timeline-length')).toHaveText('400 ms');
  await more('Sheet').click();
  await page.getByRole('menuitem', { name: 'Slice…' }).click();
  await expect(page.locator('.slice-side')).toBeVisible();
  await expect(editor.panel('timeline')).toBeHidden();
  await editor.button('Done').click();
  await expect(editor.panel('timeline')).toBeFocused();

  await editor.press('ControlOrMeta+Alt+0');
  await resize(editor, [1280, 720]);
  await expect(page.locator('.fold-button, .more-button:visible')).toHaveCount(0);
  await expect.poll(() => widthOf(library)).toBe(300);
  await expect.poll(timelineHeight).toBe(usualHeight);
});

test('the window is no larger than a screen that has less than its least size', async ({ start }) => {
  test.skip(process.platform !== 'linux', 'Only there is the size of the screen ours to choose.');
  const editor = await start(['--force-device-scale-factor=4'], { size: null });
  const { least, size, area } = await editor.inMain(({ BrowserWindow, screen }) => {
    const [window] = BrowserWindow.getAllWindows();
    const { width, height } = screen.getPrimaryDisplay().workArea;
    return { least: window.getMinimumSize(), size: window.getSize(), area: [width, height] };
  });
  expect(area[1]).toBeLessThan(560);
  expect(least).toEqual(area);
  // A scaled size is rounded up.
  for (const side of [0, 1]) expect(size[side]).toBeLessThanOrEqual(area[side] + 1);
});

test('banners come one at a time, the most urgent first, with the rest on demand', async ({
  files,
  start,
}) => {
  files.write(character());
  const editor = await startOn(SMALL_SCREENS['window-150'], { files, start }, ['walk.xml']);
  // The library has been folded from the start.
  await editor.press('ControlOrMeta+f');
  await expect(editor.field('Search')).toBeFocused();
  await editor.choose('showInspector');
  await editor.enter('Duration', '0.3');
  await editor.choose('frameView');
  files.write({ 'walk.xml': animationXml({ times: [0.5] }) });
  const banner = editor.page.locator('.banner:visible');
  await expect(banner).toHaveRole('alert');
  await expectAccessible(editor);
  await expect(editor.button('Keep Mine')).toBeHidden();
  await editor.button('Show the Whole Message').click();
  await expect(editor.button('Keep Mine')).toBeInViewport();

  await banner.getByRole('button', { name: 'Message 1/2' }).focus();
  await editor.press('Enter');
  await expect(banner).toHaveRole('note');
  await editor.press('Enter');
  await editor.button('Keep Mine').click();
  await expect(banner).toHaveRole('note');
});
