import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { animationXml, anyOf, character, COLORS, squaresSheet } from './support/samples';
import { expect, test } from './support/test';

const rows = (editor) => editor.panel('library').getByRole('option');
const row = (editor, name) => rows(editor).filter({ has: editor.page.getByText(name, { exact: true }) });

async function answer(editor, text) {
  await editor.page.getByRole('dialog').getByRole('textbox').fill(text);
  await editor.press('Enter');
}

test('a folder lists its animations, marks broken and unsaved ones, and is searched', async ({
  files,
  start,
}) => {
  files.write({ ...character(), 'broken.xml': '<Animation>', 'map.xml': '<map/>' });
  const editor = await start(['']);
  await expect(rows(editor)).toHaveText([/^broken/, /^idle/, /^walk/]);
  await expect(row(editor, 'broken').getByRole('img', { name: 'Error' })).toBeVisible();
  await editor.press('ControlOrMeta+d');
  await expect(row(editor, 'idle').getByRole('img', { name: 'Unsaved' })).toBeVisible();

  await editor.press('ControlOrMeta+f');
  await editor.page.keyboard.type('WAL');
  await expect(rows(editor)).toHaveText([/^walk/]);
  await row(editor, 'walk').hover();
  await editor.whereIs('library', anyOf(COLORS.slice(1)));
  await editor.press('Enter', 'Enter');
  await expect(editor.page).toHaveTitle('walk.xml — Keyreel');
  await expect(editor.button('Undo')).toBeDisabled();
});

test('new, rename, duplicate and trash', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  await editor.button('New Animation in Folder…').click();
  await answer(editor, '../jump');
  await expect(editor.page).toHaveTitle('_jump.xml — Keyreel');
  expect(files.read('_jump.xml')).toBe(animationXml({ name: '../jump', times: [] }));

  await row(editor, 'walk').click();
  await editor.press('F2');
  await answer(editor, 'IDLE');
  await expect(editor.page.getByRole('dialog')).toContainText('already exists');
  await answer(editor, 'run');
  await expect(editor.page).toHaveTitle('run.xml — Keyreel');

  await row(editor, 'run').click();
  await editor.press('ControlOrMeta+d');
  await expect(editor.page).toHaveTitle('run-2.xml — Keyreel');
  expect(files.read('run-2.xml')).toBe(animationXml({ name: 'Walk-2' }));
  await editor.press('F2');
  await answer(editor, 'sprint');
  await expect(editor.page).toHaveTitle('sprint.xml — Keyreel');
  await row(editor, 'run').click();
  await expect(editor.page).toHaveTitle('run.xml — Keyreel');
  await editor.press('ControlOrMeta+d');
  await expect(editor.page).toHaveTitle('run-2.xml — Keyreel');
  expect(files.read('run-2.xml')).toBe(animationXml({ name: 'Walk-3' }));

  await row(editor, 'idle').click();
  await expect(editor.page).toHaveTitle(/^idle/);
  await editor.press('Delete');
  await editor.button('Move to Trash').click();
  await expect(rows(editor)).toHaveText([/^_jump/, /^run4/, /^run-2/, /^sprint/]);
  expect(readdirSync(join(files.home, 'data/Trash/files'))).toEqual(['idle.xml']);
});

test('a rate set on many files is one step, undone from any of them', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  const unsavedTabs = editor.page.getByRole('tab').getByRole('img', { name: 'Unsaved' });
  await row(editor, 'idle').click({ modifiers: ['ControlOrMeta'] });
  await row(editor, 'idle').click({ button: 'right' });
  await editor.page.getByRole('menuitem', { name: 'Set Frame Rate…' }).click();
  await answer(editor, '4');
  await expect(unsavedTabs).toHaveCount(2);
  await editor.tab('idle.xml').click();
  await editor.press('ControlOrMeta+z');
  await expect(unsavedTabs).toHaveCount(0);
  await editor.press('ControlOrMeta+y');
  await editor.command('Save All');
  await expect(unsavedTabs).toHaveCount(0);
  expect(files.read('walk.xml')).toBe(animationXml({ times: Array(4).fill(0.25) }));
  expect(files.read('idle.xml')).toBe(animationXml({ name: 'Idle', times: [0.25, 0.25] }));
});

test('a sheet chosen for a TODO file is remembered, and can be written into all', async ({
  files,
  start,
}) => {
  files.write({
    'sheet.png': squaresSheet(),
    'a.xml': animationXml({ texture: 'TODO' }),
    'b.xml': animationXml({ texture: '/TODO' }),
  });
  const first = await start(['a.xml']);
  await first.button('Use sheet.png').click();
  await expect.poll(() => existsSync(files.path('keyreel.json'))).toBe(true);
  expect(JSON.parse(files.read('keyreel.json'))).toEqual({
    version: 1,
    sheets: { 'a.xml': 'sheet.png' },
    knownBy: { 'a.xml': expect.any(String), 'sheet.png': expect.any(String) },
  });
  await first.quit();

  const editor = await start();
  await editor.button('Write to all').click();
  await expect(editor.page).toHaveTitle(/^●/);
  await editor.command('Save All');
  await expect
    .poll(() => [files.read('a.xml'), files.read('b.xml')])
    .toEqual([animationXml(), animationXml()]);
});

test('a problem leads to its place, and is fixed in a click', async ({ files, start }) => {
  files.write({ ...character(), 'walk.xml': animationXml({ times: [0.1, '0,3', '100ms'] }) });
  const editor = await start(['idle.xml']);
  await editor.button('Error 2 problems').click();
  await editor.page.getByRole('button', { name: /reads Time="0,3" as 0, not 0.3.*walk.xml:3/ }).click();
  await expect(editor.page).toHaveTitle(/^walk/);
  await expect(editor.page.getByRole('heading', { name: 'Keyframe 2' })).toBeVisible();
  await editor.button('Write 0.3').click();
  await expect(editor.button('Write 0.3')).toBeHidden();
  await editor.button('Write 0.1').click();
  await expect(editor.button('No problems')).toBeVisible();
  await editor.save();
  expect(files.read('walk.xml')).toBe(animationXml({ times: [0.1, 0.3, 0.1] }));
});

test('the plain problems of a whole folder are fixed as one step', async ({ files, start }) => {
  const [walk, run] = ['Walk', 'Run'].map((name) => (time) => animationXml({ name, times: [time] }));
  files.write({ ...character(), 'walk.xml': walk('0,3'), 'run.xml': run('0,2') });
  const editor = await start(['idle.xml']);
  await editor.button('Warning 2 problems').click();
  await editor.button('Fix Simple Problems').click();
  await expect(editor.button('No problems')).toBeVisible();
  await editor.press('ControlOrMeta+z');
  await expect(editor.button('Warning 2 problems')).toBeVisible();
  await editor.press('ControlOrMeta+y');
  await editor.command('Save All');
  await expect.poll(() => [files.read('walk.xml'), files.read('run.xml')]).toEqual([walk(0.3), run(0.2)]);
});

test('once the designer works on the animation, keys are about keyframes and not about its file', async ({
  files,
  start,
}) => {
  files.write(character());
  const editor = await start(['idle.xml']);
  const expectKeyframes = (count) =>
    expect(editor.page.locator('.timeline-position')).toContainText(`/ ${count}`);
  for (const work of [
    () => editor.enter('Duration', '0.25'),
    () => editor.button('Next Keyframe').click(),
    async () => {
      await editor.press('e');
      await editor.button('Add').click();
    },
    () => editor.page.getByRole('switch', { name: 'Loop' }).click(),
  ]) {
    await row(editor, 'walk').click();
    await expectKeyframes(4);
    await work();
    await editor.press('ControlOrMeta+d');
    await expectKeyframes(5);
    await editor.press('Delete');
    await expectKeyframes(4);
  }
  expect(readdirSync(files.path())).toEqual(['idle.xml', 'sheet.png', 'walk.xml']);

  await row(editor, 'walk').click();
  await editor.button('Command Palette…').click();
  await editor.page.getByRole('menuitem', { name: 'Set Frame Rate…' }).click();
  await expect(editor.page.getByRole('dialog')).toContainText('Applies to 1 animation.');
});
