import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../cli/console.fixture';
import { Watcher } from './watcher';

const SOON = { timeout: 10_000 };

function watching(watchesTrees) {
  const path = scratch({ 'game/hero/walk.xml': '', 'other/walk.xml': '' });
  const changes = [];
  const watcher = new Watcher((change) => changes.push(change), watchesTrees);
  watcher.follow([path('game'), path('game/hero')], [path('game')]);
  onTestFinished(() => watcher.follow([]));
  return { path, changes, heard: () => changes.flatMap(({ paths }) => paths) };
}

test.each([false, true])(
  'a change is told by folder, only where wanted (one handle a tree: %s)',
  async (trees) => {
    const { path, changes, heard } = watching(trees);
    writeFileSync(path('other/walk.xml'), 'new');
    writeFileSync(path('game/hero/walk.xml'), 'new');
    mkdirSync(path('game/boss'));
    await expect
      .poll(() => new Set(heard()), SOON)
      .toEqual(new Set([path('game/hero/walk.xml'), path('game/boss')]));
    expect(changes.find(({ folder }) => folder === path('game')).isRearranged).toBe(true);
  },
);

test('a folder that is removed and made again, as git does, is still watched', async () => {
  const { path, changes, heard } = watching(false);
  rmSync(path('game/hero'), { recursive: true });
  await expect.poll(() => changes.map(({ folder }) => folder), SOON).toContain(path('game/hero'));
  changes.length = 0;
  mkdirSync(path('game/hero'));
  await expect.poll(() => changes.map(({ folder }) => folder), SOON).toContain(path('game/hero'));
  writeFileSync(path('game/hero/run.xml'), '');
  await expect.poll(heard, SOON).toContain(path('game/hero/run.xml'));
});
