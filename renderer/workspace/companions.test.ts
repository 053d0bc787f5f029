import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { duplicate } from '#shared/animation/edits';
import { applyEdit } from '#shared/editing/animation-document';
import { settingsDocumentOf } from '#shared/project/project';
import { animationXml } from '../../e2e/support/samples';
import { activeDocument, updateRate } from '../animation/active';
import { openFiles } from '../animation/opening';
import { assignSheet } from '../animation/naming-sheets';
import { hasSheet } from '../animation/sheets';
import { setUpdateRate } from '../animation/update-rate';
import { openEditor } from '../app/windowless.fixture';
import { isEnabled, labelOf } from '../core/commands';
import { tabsOf } from './documents';
import { keepMine, onFolderChanged } from './outside-changes';
import { changeOf, documentsAtHand, makeStep } from './steps';

const json = (settings) => JSON.stringify({ version: 1, ...settings });

async function open(settings = json({ updateRate: 30 }), more = {}) {
  const opened = await openEditor(['walk.xml'], { 'keyreel.json': settings, ...more });
  return {
    ...opened,
    setRate: (rate) => setUpdateRate(opened.editor, opened.path(), rate),
    stored: () => JSON.parse(opened.read('keyreel.json')),
  };
}

test('a change of the settings is saved at once, has no tab, and is undone and redone', async () => {
  const { editor, press, setRate, stored } = await open();
  const saving = setRate(144);
  expect(updateRate(editor.state)).toBe(144);
  await saving;
  expect([stored().updateRate, tabsOf(editor.state).length]).toEqual([144, 1]);
  expect(labelOf(editor.state, 'undo')).toBe('Undo Change Game Rate');
  await press('Mod+Z');
  expect([stored().updateRate, updateRate(editor.state)]).toEqual([30, 30]);
  await press('Mod+Y');
  expect(stored().updateRate).toBe(144);
});

test.each([true, false])(
  'what another program adds is kept through changes and undo; seen in time: %s',
  async (isSeen) => {
    const { press, setRate, stored, writeOutside } = await open();
    await setRate(144);
    await writeOutside('keyreel.json', json({ updateRate: 144, textureRoot: '..', theirs: [1] }), { isSeen });
    await setRate(90);
    expect(stored()).toEqual({ version: 1, updateRate: 90, textureRoot: '..', theirs: [1] });
    await press('Mod+Z', 'Mod+Z');
    expect(stored()).toEqual({ version: 1, updateRate: 30, textureRoot: '..', theirs: [1] });
  },
);

test('a value that another program sets is not undone, and its file is left as it wrote it', async () => {
  const { editor, setRate, read, writeOutside } = await open();
  await setRate(144);
  await writeOutside('keyreel.json', json({ updateRate: 50 }));
  expect([updateRate(editor.state), isEnabled(editor.state, 'undo')]).toEqual([50, false]);
  expect(read('keyreel.json')).toBe(json({ updateRate: 50 }));
});

test('one value changed here and outside at once is a conflict, and neither is lost', async () => {
  const { editor, setRate, stored, writeOutside } = await open();
  await setRate(144);
  await writeOutside('keyreel.json', json({ updateRate: 50 }), { isSeen: false });
  await setRate(90);
  expect([updateRate(editor.state), stored().updateRate]).toEqual([90, 50]);
  expect(documentsAtHand(editor.state).map(({ conflict }) => conflict)).toEqual([undefined, 'changed']);
});

test('a file that is deleted outside comes back with Undo', async () => {
  const { editor, path, press, setRate, stored } = await open();
  await setRate(144);
  rmSync(path('keyreel.json'));
  await onFolderChanged(editor, { folder: path(), paths: [path('keyreel.json')] });
  expect(updateRate(editor.state)).toBe(60);
  await press('Mod+Z');
  expect(stored().updateRate).toBe(144);
});

test('Undo in another tab leaves the settings alone', async () => {
  const { editor, path, press, setRate, stored } = await open();
  await setRate(144);
  await openFiles(editor, [path('idle.xml')]);
  await press('Mod+D', 'Mod+Z', 'Mod+Z');
  expect(stored().updateRate).toBe(144);
});

test('a value that could not be saved once is saved when Undo comes back to it', async () => {
  const { path, press, setRate, stored } = await open();
  chmodSync(path('keyreel.json'), 0o444);
  await setRate(144);
  chmodSync(path('keyreel.json'), 0o644);
  await setRate(90);
  await press('Mod+Z');
  expect(stored().updateRate).toBe(144);
});

test('a damaged file stays as it is; the change holds, and is saved once the file has gone', async () => {
  const { editor, path, read, setRate, stored, settle } = await open('{ "version": 1,');
  await setRate(144);
  expect([updateRate(editor.state), read('keyreel.json')]).toEqual([144, '{ "version": 1,']);
  expect(editor.state.notices[0].text).toContain('not valid JSON');
  rmSync(path('keyreel.json'));
  await onFolderChanged(editor, { folder: path(), paths: [path('keyreel.json')] });
  await settle();
  expect(stored().updateRate).toBe(144);
});

test('choosing the sheet of a file that names none can be undone', async () => {
  const { editor, path, press, stored, settle } = await open(json(), {
    'walk.xml': animationXml({ texture: 'TODO' }),
  });
  await assignSheet(editor, activeDocument(editor.state), path('sheet.png'));
  expect([stored().sheets, hasSheet(editor.state)]).toEqual([{ 'walk.xml': 'sheet.png' }, true]);
  await press('Mod+Z');
  await onFolderChanged(editor, { folder: path(), paths: [path('keyreel.json')] });
  await settle();
  expect([stored(), hasSheet(editor.state)]).toEqual([{ version: 1 }, false]);
});

test('one step can change documents of two kinds', async () => {
  const { editor, path, press, setRate, stored, keyframes, settle } = await open();
  await setRate(60);
  makeStep(
    editor,
    'step.retime',
    changeOf(activeDocument(editor.state), (snapshot) => applyEdit(snapshot, duplicate)),
    changeOf(settingsDocumentOf(editor.state, path()), ({ content }) => ({
      content: { ...content, updateRate: 90 },
    })),
  );
  await settle();
  expect([keyframes().length, stored().updateRate]).toEqual([5, 90]);
  await press('Mod+Z');
  expect([keyframes().length, stored().updateRate]).toEqual([4, 60]);
});

async function crashWithUnsavedRate() {
  const first = await open();
  chmodSync(first.path('keyreel.json'), 0o444);
  await first.setRate(144);
  await vi.waitUntil(() => readdirSync(first.path()).includes('.backups'), { timeout: 20_000 });
  await first.settle();
  await first.crash();
  chmodSync(first.path('keyreel.json'), 0o644);
  expect(first.stored().updateRate).toBe(30);
  return first;
}

test('a change that could not be saved survives a crash, and is saved at the next start', async () => {
  const { path, stored } = await crashWithUnsavedRate();
  await openEditor(['walk.xml'], {}, path);
  expect(stored().updateRate).toBe(144);
});

test('if the file has changed meanwhile, that is a conflict for the designer to settle', async () => {
  const first = await crashWithUnsavedRate();
  await first.writeOutside('keyreel.json', json({ updateRate: 50 }), { isSeen: false });
  const { editor, path, settle } = await openEditor(['walk.xml'], {}, first.path);
  const { id, conflict } = documentsAtHand(editor.state).find(({ kind }) => kind.companion);
  expect([conflict, first.stored().updateRate]).toEqual(['changed', 50]);
  keepMine(editor, id, await editor.call('revisionOf', { path: path('keyreel.json') }));
  await settle();
  expect(first.stored().updateRate).toBe(144);
});

test('the settings are closed with their folder, unasked', async () => {
  const { editor, run, setRate } = await open();
  await setRate(144);
  await run('closeFolder');
  expect([editor.state.documents, editor.state.modals]).toEqual([[], []]);
});
