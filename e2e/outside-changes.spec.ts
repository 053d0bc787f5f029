import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { findRuntime } from '../electron/launcher/runtime';
import { APP_FOLDER, argumentsFor, environmentFor } from './support/launch';
import { animationXml, character, COLORS, squaresSheet } from './support/samples';
import { expect, test } from './support/test';

const lasting = (first) => animationXml({ times: [first, 0.1, 0.1, 0.1] });
const banner = (editor) => editor.page.getByRole('alert').filter({ hasText: 'changed by another program' });

async function startInConflict(files, start) {
  files.write(character());
  const editor = await start(['walk.xml']);
  await editor.enter('Duration', '0.25');
  files.write({ 'walk.xml': lasting(0.2) });
  await expect(banner(editor)).toBeVisible();
  return editor;
}

test('a clean file reloads, even with its size and time unchanged', async ({ files, start }) => {
  files.write(character());
  utimesSync(files.path('walk.xml'), 1e9, 1e9);
  const editor = await start(['walk.xml']);
  await expect(editor.button('No problems')).toBeVisible();
  files.write({ 'walk.xml': lasting(0.2) });
  utimesSync(files.path('walk.xml'), 1e9, 1e9);
  await expect(editor.field('Duration')).toHaveValue('0.2');

  execFileSync(process.execPath, [
    join(APP_FOLDER, 'out/main/main.js'),
    'edit',
    files.path('walk.xml'),
    '--fps',
    '2',
  ]);
  await expect(editor.field('Duration')).toHaveValue('0.5');

  // As a git checkout may do it.
  rmSync(files.path(), { recursive: true });
  files.write({ ...character(), 'walk.xml': lasting(0.3) });
  await expect(editor.field('Duration')).toHaveValue('0.3');
  await expect(editor.page).toHaveTitle('walk.xml — Keyreel');
});

test('with unsaved edits the designer may keep them', async ({ files, start }) => {
  const editor = await startInConflict(files, start);
  await editor.press('ControlOrMeta+s');
  await expect(editor.page.getByRole('dialog')).toContainText('Saving now would replace those changes');
  await editor.press('Escape');
  expect(files.read('walk.xml')).toBe(lasting(0.2));
  await editor.button('Keep Mine').click();
  await expect(banner(editor)).toBeHidden();
  await editor.save();
  expect(files.read('walk.xml')).toBe(lasting(0.25));
});

test('a tab in the background shows its conflict, and a reload that fails says why', async ({
  files,
  start,
}) => {
  files.write(character());
  const editor = await start(['idle.xml', 'walk.xml']);
  files.write({ 'idle.xml': '<Animation Name="Idle">' });
  for (const place of [editor.tab('idle.xml'), editor.panel('library')]) {
    await expect(place.getByRole('img', { name: 'idle.xml was changed by another program.' })).toBeVisible();
  }
  await editor.tab('idle.xml').click();
  await editor.button('Reload').click();
  await expect(editor.page.getByText(/^idle.xml:1: This is not well-formed XML/)).toBeVisible();
  await expect(banner(editor)).toBeVisible();
});

test('a remembered sheet follows both files to new names, also while Keyreel is closed', async ({
  files,
  start,
}) => {
  const settings = JSON.stringify({ version: 1, sheets: { 'walk.xml': '../art/sheet.png' } });
  files.write({
    'walk.xml': animationXml({ texture: 'TODO' }),
    '../art/sheet.png': squaresSheet(),
    'keyreel.json': settings,
  });
  const rename = (from, to) => renameSync(files.path(from), files.path(to));
  let editor = await start(['walk.xml']);
  await expect(editor.panel('library').getByRole('option')).toHaveText([/^walk4/]);
  expect(files.read('keyreel.json')).toBe(settings);
  rename('../art/sheet.png', '../art/hero.png');
  await expect(editor.page.getByText('hero.png', { exact: true })).toBeVisible();
  rename('walk.xml', 'amble.xml');
  await expect(editor.page).toHaveTitle('amble.xml — Keyreel');
  await expect.poll(() => files.read('keyreel.json')).toContain('"amble.xml": "../art/sheet.png"');
  await editor.quit();

  rename('amble.xml', 'stroll.xml');
  rename('../art/hero.png', '../art/final.png');
  editor = await start(['stroll.xml']);
  await expect(editor.page.getByText('final.png', { exact: true })).toBeVisible();
  await editor.whereIs('sheet', COLORS[0]);
  rmSync(files.path('../art/final.png'));
  await expect(editor.page.getByText('The sheet was not found')).toBeVisible();
});

test('or save a copy', async ({ files, start }) => {
  const editor = await startInConflict(files, start);
  await editor.button('Save a Copy…').click();
  await editor.answerFileDialog('Save As', files.path('mine.xml'));
  await expect(editor.page).toHaveTitle('mine.xml — Keyreel');
  expect([files.read('walk.xml'), files.read('mine.xml')]).toEqual([lasting(0.2), lasting(0.25)]);
});

test('the library follows files that are added, renamed and deleted', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  const rows = editor.panel('library').getByRole('option');
  await expect(rows).toHaveText([/^idle/, /^walk/]);
  files.write({ 'jump.xml': animationXml({ name: 'Jump' }) });
  await expect(rows).toHaveText([/^idle/, /^jump/, /^walk/]);
  renameSync(files.path('walk.xml'), files.path('amble.xml'));
  rmSync(files.path('idle.xml'));
  await expect(rows).toHaveText([/^amble/, /^jump/]);
  await expect(editor.page).toHaveTitle('amble.xml — Keyreel');

  rmSync(files.path('amble.xml'));
  await expect(editor.page.getByText('amble.xml is no longer on disk.')).toBeVisible();
  await editor.save();
  await expect
    .poll(() => rows.allTextContents())
    .toEqual([expect.stringMatching(/^amble/), expect.anything()]);
  expect(files.read('amble.xml')).toBe(animationXml());
});

test('a second launch hands its files to the open window', async ({ display, files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  const second = spawn(findRuntime().executable, argumentsFor(files.home, ['./walk.xml', 'idle.xml']), {
    cwd: files.path(),
    env: environmentFor(display, files.home),
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect(editor.page.getByRole('tab')).toHaveText(['walk.xml', 'idle.xml']);
});
