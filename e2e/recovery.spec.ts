import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { backedUp, backups, stored } from './support/backups';
import { animationXml, anyOf, character, COLORS } from './support/samples';
import { savedTimes } from './support/saved';
import { expect, test } from './support/test';

test('unsaved work, untitled too, survives two crashes, and no backup outlives its save', async ({
  files,
  start,
}) => {
  files.write(character());
  let editor = await start(['idle.xml', 'walk.xml']);
  await editor.enter('Duration', '0.25');
  await editor.press('ControlOrMeta+n');
  await editor.enter('Name', 'Sketch');
  await backedUp(files, 'Time="0.25"');
  await backedUp(files, 'Name="Sketch"');

  for (let crash = 0; crash < 2; crash++) {
    await editor.kill();
    editor = await start();
    await expect(editor.page.getByText('Unsaved work in 2 animations was recovered.')).toBeVisible();
    await expect(editor.page.getByRole('tab')).toHaveText(['idle.xml', 'walk.xml', 'Untitled']);
    await expect(editor.page.getByRole('dialog')).toHaveCount(0);
    await expect(editor.field('Name')).toHaveValue('Sketch');
    await editor.whereIs('sheet', COLORS[0]);
  }

  expect(files.read('walk.xml')).toBe(animationXml());
  await editor.tab('walk.xml').click();
  await expect(editor.page).toHaveTitle(/^● walk/);
  expect(await savedTimes(editor, files)).toEqual([0.25, 0.1, 0.1, 0.1]);
  await editor.quit('Don’t Save');
  expect(backups(files)).toEqual([]);
});

test('recovered work whose file has changed since is a conflict, not an overwrite', async ({
  files,
  start,
}) => {
  files.write(character());
  const first = await start(['walk.xml']);
  await first.enter('Duration', '0.25');
  await backedUp(files, 'Time="0.25"');
  await first.kill();
  files.write({ 'walk.xml': animationXml({ name: 'Theirs' }) });

  const editor = await start();
  await expect(editor.page.getByText('walk.xml was changed by another program.')).toBeVisible();
  await expect(editor.field('Duration')).toHaveValue('0.25');
});

test('a dead renderer is reloaded with its documents', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['idle.xml', 'walk.xml']);
  await editor.enter('Duration', '0.25');
  await backedUp(files, 'Time="0.25"');

  // Playwright cannot follow a page through a crash, so the new one is asked through the main process.
  await editor.inMain(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', () => resolve(true)));
    webContents.forcefullyCrashRenderer();
    return reloaded;
  });
  await expect
    .poll(() =>
      editor.inMain(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
      ),
    )
    .toMatch(/idle\.xml\s+walk\.xml[^]*Unsaved work in 1 animation was recovered/);
  await editor.pressOnKeyboard('ctrl+s');
  await expect.poll(() => files.read('walk.xml')).toBe(animationXml({ times: [0.25, 0.1, 0.1, 0.1] }));
});

test('an error in one panel leaves the others working', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  await editor.whereIs('preview', anyOf(COLORS));
  await editor.panel('preview').evaluate((panel) => {
    for (const canvas of panel.children) {
      canvas.getContext = () => {
        throw new Error('injected');
      };
    }
  });
  await expect(editor.page.getByText('This panel had an error.')).toHaveCount(1);
  await editor.enter('Duration', '0.25');
  expect(await savedTimes(editor, files)).toEqual([0.25, 0.1, 0.1, 0.1]);
  await editor.button('Try Again').click();
  await editor.whereIs('preview', anyOf(COLORS));
});

test('damaged settings, backups and keyreel.json are set aside, and the start goes on', async ({
  files,
  start,
}) => {
  const backup = 'backups/3f2a6d1c-8b7e-4c5d-9a0b-1c2d3e4f5a6b.json';
  files.write({
    ...character(),
    'keyreel.json': '{"version":',
    '../user/settings.json': '{"version": 1, "rec',
  });
  files.write({ [`../user/${backup}`]: '' });
  const editor = await start(['walk.xml']);
  await expect(editor.page.getByText(/^A damaged file was renamed/)).toHaveCount(2);
  expect(readFileSync(stored(files, 'settings.json.damaged'), 'utf8')).toBe('{"version": 1, "rec');
  expect(existsSync(stored(files, `${backup}.damaged`))).toBe(true);

  await editor.whereIs('preview', anyOf(COLORS));
  await editor.button('Error 1 problem').click();
  await editor.button('Rename the file').click();
  await expect(editor.button('No problems')).toBeVisible();
  expect(files.read('keyreel.json.damaged')).toBe('{"version":');
});

test('version 1 of the settings and backups opens whole', async ({ files, start }) => {
  const id = '3f2a6d1c-8b7e-4c5d-9a0b-1c2d3e4f5a6b';
  files.write({ ...character(), '../user/backups/keep': '' });
  const text = animationXml({ name: 'Kept', texture: files.path('sheet.png') });
  writeFileSync(stored(files, 'backups', `${id}.json`), JSON.stringify({ version: 1, id, text }));
  const settings = {
    version: 1,
    preferences: { theme: 'light' },
    workspace: { tabs: [{ id }], activeId: id },
  };
  writeFileSync(stored(files, 'settings.json'), JSON.stringify(settings));
  const editor = await start();
  await expect(editor.field('Name')).toHaveValue('Kept');
  await expect(editor.page.locator('html')).toHaveAttribute('data-theme', 'light');
});
