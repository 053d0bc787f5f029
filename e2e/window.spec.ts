import { animationXml, character, COLORS } from './support/samples';
import { expect, test } from './support/test';

const clickMenu = (editor, id) =>
  editor.inMain(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id);
const menuItem = (editor, id) =>
  editor.inMain(({ Menu }, item) => {
    const { label, enabled } = Menu.getApplicationMenu().getMenuItemById(item);
    return { label, enabled };
  }, id);

test('the welcome screen offers the example, which is then a recent file', async ({ start }) => {
  const editor = await start();
  await editor.page.getByRole('button', { name: 'Try it with Pip' }).click();
  await expect(editor.panel('library').getByRole('option')).toContainText(['jump', 'run', 'walk']);
  await expect(editor.button('No problems')).toBeVisible();
  await editor.command('Close Folder');
  await editor.page.getByRole('button', { name: /^walk\.xml/ }).click();
  await expect(editor.page).toHaveTitle('walk.xml — Keyreel');
});

test('the top-down example opens from its command', async ({ start }) => {
  const editor = await start();
  await editor.command('Open the Top-Down Example');
  await expect(editor.page).toHaveTitle('walk_down.xml — Keyreel');
  await expect(editor.button('No problems')).toBeVisible();
});

test('a dropped file opens; one that is no animation says where and why, and changes nothing', async ({
  files,
  start,
}) => {
  files.write({ ...character(), 'other/atlas.xml': '<?xml version="1.0"?>\n<map/>' });
  const editor = await start();
  await editor.drop(files.path('walk.xml'));
  await editor.whereIs('sheet', COLORS[2]);
  await editor.drop(files.path('other/atlas.xml'));
  await expect(editor.page.getByRole('alert')).toHaveText(/^atlas\.xml:2: This is not an animation/);
  await expect(editor.page.getByRole('tab')).toHaveText(['walk.xml']);
});

test('the native menu runs commands and names the step to undo; a key fires once', async ({
  files,
  start,
}) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  await expect.poll(() => menuItem(editor, 'undo')).toEqual({ label: 'Undo', enabled: false });
  await clickMenu(editor, 'duplicate');
  await expect.poll(() => menuItem(editor, 'undo')).toEqual({ label: 'Undo Duplicate', enabled: true });
  await editor.pressOnKeyboard('ctrl+d', 'ctrl+z', 'ctrl+r', 'ctrl+s');
  await expect.poll(() => files.read('walk.xml').match(/<Keyframe/g).length).toBe(6);
});

test('Save As keeps the sheet, even after undoing', async ({ files, start }) => {
  files.write({ ...character(), '../elsewhere/keep': '' });
  const editor = await start(['walk.xml']);
  await editor.press('ControlOrMeta+d', 'ControlOrMeta+Shift+s');
  await editor.answerFileDialog('Save As', files.path('../elsewhere/copy.xml'));
  await expect(editor.page).toHaveTitle('copy.xml — Keyreel');
  await editor.press('ControlOrMeta+z');
  await editor.save();
  expect(files.read('../elsewhere/copy.xml')).toBe(animationXml({ texture: '../hero/sheet.png' }));
  expect(files.read('walk.xml')).toBe(animationXml());
});

test('closing a tab asks', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  await editor.press('Delete', 'ControlOrMeta+w');
  await expect(editor.page.getByRole('dialog')).toContainText('Save the changes to walk.xml?');
  await editor.press('Escape');
  await expect(editor.page).toHaveTitle(/^● walk/);
  await editor.press('ControlOrMeta+w');
  await editor.button('Don’t Save').click();
  await expect(editor.page.getByRole('tab')).toHaveCount(0);
  expect(files.read('walk.xml')).toBe(animationXml());
});

test('the window, its panels, theme and tabs come back', async ({ files, start }) => {
  files.write(character());
  const first = await start(['idle.xml', 'walk.xml'], { size: [1100, 700] });
  const libraryWidth = async (editor) =>
    Math.round((await editor.page.getByRole('navigation').boundingBox()).width);
  await first.drag({ x: await libraryWidth(first), y: 400 }, { x: 300, y: 400 });
  await first.tab('idle.xml').click();
  await first.command('Light Theme');
  await first.quit();

  const editor = await start([], { size: null });
  await expect(editor.page.getByRole('tab')).toHaveText(['idle.xml', 'walk.xml']);
  await expect(editor.page).toHaveTitle('idle.xml — Keyreel');
  await expect(editor.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect.poll(() => editor.page.evaluate(() => innerWidth)).toBe(1100);
  await expect.poll(() => libraryWidth(editor)).toBe(300);
});

test('the theme follows the system; the palette and the key help work by keyboard', async ({
  files,
  start,
}) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  await editor.page.emulateMedia({ colorScheme: 'light' });
  await expect(editor.page.locator('html')).toHaveAttribute('data-theme', 'light');

  await editor.press('ControlOrMeta+k');
  await expect(editor.page.getByPlaceholder('Type a command…')).toBeFocused();
  await editor.page.keyboard.type('pong');
  await expect(editor.page.getByRole('menuitem', { name: 'Ping-Pong' })).toHaveAttribute('data-focused');
  await editor.press('Enter');
  await expect(editor.page.getByText('/ 6')).toBeVisible();
  await editor.press('?');
  await expect(editor.page.getByRole('dialog')).toContainText('DuplicateCtrl+D');
  await editor.press('Escape');
  await expect(editor.panel('timeline')).toBeFocused();
});

test('the palette gains a command that becomes possible while it is open', async ({ files, start }) => {
  const { 'sheet.png': sheet, ...animations } = character();
  files.write(animations);
  const editor = await start(['walk.xml']);
  await editor.press('ControlOrMeta+k');
  await editor.page.getByPlaceholder('Type a command…').fill('steady');
  const steady = editor.page.getByRole('menuitem', { name: 'Steady…' });
  await expect(steady).toBeHidden();
  files.write({ 'sheet.png': sheet });
  await steady.click();
  await expect(editor.page.getByRole('dialog', { name: /Steady/ })).toBeVisible();
});

test('the art comes onto the page first, and then the other panels', async ({ files, start }) => {
  files.write(character());
  const { page } = await start(['walk.xml']);
  await page.addInitScript(() => {
    const seen = (window.seen = []);
    new MutationObserver(() => {
      const arrived = ['sheet', 'preview', 'timeline', 'library'].filter(
        (panel) => !seen.flat().includes(panel) && document.querySelector(`[data-panel=${panel}][role]`),
      );
      if (arrived.length > 0) seen.push(arrived);
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect
    .poll(() => page.evaluate(() => window.seen))
    .toEqual([['sheet', 'preview'], ['timeline'], ['library']]);
});
