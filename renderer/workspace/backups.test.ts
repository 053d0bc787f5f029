import { existsSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { hasEdits } from '#shared/editing/document';
import { updateRate } from '../animation/active';
import { setUpdateRate } from '../animation/update-rate';
import { openEditor } from '../app/windowless.fixture';
import { activeTab } from './documents';

async function open() {
  const app = await openEditor();
  const backedUp = async () => {
    await vi.waitUntil(() => existsSync(app.path('.backups')), { timeout: 20_000 });
    await app.settle();
  };
  const restart = () => app.crash().then(() => openEditor(['walk.xml'], {}, app.path));
  return { ...app, backedUp, restart };
}

test('a crash just after a save does not bring back older work', async () => {
  const { press, backedUp, keyframes, restart } = await open();
  await press('Mod+D');
  await backedUp();
  await press('Mod+D', 'Mod+S');

  const again = await restart();
  const tab = activeTab(again.editor.state);
  expect([again.keyframes().length, hasEdits(tab), tab.conflict]).toEqual([
    keyframes().length,
    false,
    undefined,
  ]);
});

test('nor does it for a file that saves itself', async () => {
  const { editor, path, backedUp, restart } = await open();
  // The disk is so slow that the change is backed up before it is saved.
  void editor.inTurn(backedUp);
  await setUpdateRate(editor, path(), 144);
  await setUpdateRate(editor, path(), 90);
  expect(updateRate((await restart()).editor.state)).toBe(90);
});

test('an edit that is made during a save comes back after a crash, with no conflict', async () => {
  const { press, backedUp, keyframes, saved, restart } = await open();
  await press('Mod+D');
  await backedUp();
  await Promise.all([press('Mod+S'), press('Mod+D')]);
  expect(keyframes().length).toBeGreaterThan(saved().keyframes.length);

  const again = await restart();
  const { conflict } = activeTab(again.editor.state);
  expect([again.keyframes().length, conflict]).toEqual([keyframes().length, undefined]);
});
