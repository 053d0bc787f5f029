// What must work however Keyreel was installed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Transformer } from '@napi-rs/image';
import { expect } from '@playwright/test';
import { asFloats, loadInGame } from '../game/game';
import { APP_FOLDER } from '../support/launch';
import { animationXml, CELL, character, COLORS } from '../support/samples';

export async function runConsoleModes(keyreel) {
  const { files } = keyreel;
  files.write({
    ...character(),
    '긴 달리기.xml': animationXml({ times: Array(5_000).fill(0.1) }),
    'broken.xml': '<Animation Name="Broken">\n<Keyframe',
  });

  // Several times what a pipe holds.
  const info = await keyreel.console(['info', '긴 달리기.xml', '--json'], { readAfterMs: 3_000 });
  expect(info).toMatchObject({ code: 0, err: '' });
  expect(JSON.parse(info.out).keyframes).toHaveLength(5_000);

  const check = await keyreel.console(['check', 'walk.xml', 'broken.xml']);
  expect(check).toMatchObject({ code: 1, out: expect.stringMatching(/^broken\.xml:\d+: error/m) });
  const wrong = await keyreel.console(['info', '--debug']);
  expect(wrong).toMatchObject({ code: 2, err: expect.stringContaining('missing required argument') });
  if (process.platform === 'linux') {
    const typo = await keyreel.console(['chek', 'walk.xml']);
    expect(typo).toMatchObject({ code: 2, err: expect.stringContaining('"chek" is not a file') });
    const window = await keyreel.console(['walk.xml']);
    expect(window).toMatchObject({ code: 1, err: expect.stringContaining('needs a display') });
  }

  const edit = await keyreel.console(['edit', 'idle.xml', '--name', 'Boss:Idle 1', '--fps', '4']);
  expect(edit.code).toBe(0);
  expect(files.read('idle.xml')).toBe(animationXml({ name: 'Boss:Idle 1', times: [0.25, 0.25] }));

  // These two load the native image library.
  const slice = await keyreel.console(['slice', 'sheet.png', '--grid', `${CELL}x${CELL}`, '--json']);
  expect(slice.code).toBe(0);
  expect(JSON.parse(slice.out).frames.map(({ x }) => x)).toEqual([0, 32, 64, 96]);
  const exported = await keyreel.console(['export', 'walk.xml', '--format', 'apng', '--out', 'walk.png']);
  expect(exported.code).toBe(0);
  const image = await new Transformer(readFileSync(files.path('walk.png'))).metadata();
  expect(image).toMatchObject({ width: CELL, height: CELL });

  files.write({ 'knight/walk.xml': animationXml({ texture: '../sheet.png' }) });
  const headers = await keyreel.console(['export', 'knight', '--format', 'cpp', '--out', 'src']);
  expect(headers).toMatchObject({ code: 0, err: expect.stringContaining('keyreel::knight::kCharacter') });
  expect(files.read('src/keyreel.h')).toBe(readFileSync(join(APP_FOLDER, 'runtime/keyreel.h'), 'utf8'));
  expect(files.read('src/trace.cpp')).toContain('int main(');
}

/** Edits the open `walk.xml` of `character()`. */
export async function editWalk(editor) {
  await expect(editor.page).toHaveTitle('walk.xml — Keyreel');
  await editor.whereIs('sheet', COLORS[2]);
  await editor.enter('Duration', '0.25');
  await expect(editor.page).toHaveTitle(/^● /);
  await editor.press('ControlOrMeta+d');
  await expect(editor.page.getByText('/ 5')).toBeVisible();
}

export function expectEditedWalkInGame(path) {
  const keyframes = [0, 0, 1, 2, 3].map((cell, at) => [cell * CELL, 0, CELL, CELL, at < 2 ? 0.25 : 0.1]);
  expect(loadInGame(path)).toEqual({ name: 'Walk', loop: true, keyframes: asFloats(keyframes) });
}

/** Returns the editor, still open. */
export async function openEditAndSave(keyreel) {
  keyreel.files.write(character());
  const editor = await keyreel.open('walk.xml');
  await editWalk(editor);
  await editor.save();
  expectEditedWalkInGame(keyreel.files.path('walk.xml'));
  return editor;
}

export async function openTheExample(editor) {
  await editor.command('Open the Example');
  await expect(editor.panel('library').getByRole('option', { name: /^walk/ })).toBeVisible();
  await expect(editor.button('No problems')).toBeVisible();
}
