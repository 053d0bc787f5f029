// Each folder in `released/` was stored by that commit, and left by a crash. Only its paths were changed, to `{home}`.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backups, stored } from './support/backups';
import { COLORS } from './support/samples';
import { expect, test } from './support/test';

function restore(files, commit) {
  cpSync(join(import.meta.dirname, 'released', commit), files.home, { recursive: true });
  const inHome = (_key, value) =>
    typeof value === 'string'
      ? value.replace(/\{home\}([^"]*)/, (_all, rest) => join(files.home, rest))
      : value;
  for (const path of [stored(files, 'settings.json'), ...backups(files)])
    writeFileSync(path, JSON.stringify(JSON.parse(readFileSync(path, 'utf8'), inHome)));
}

const jsonAt = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('the folder, settings and backups of c6d2a3f open whole', async ({ files, start }) => {
  restore(files, 'c6d2a3f');
  const { preferences, workspace, recent } = jsonAt(stored(files, 'settings.json'));
  const folderSettings = jsonAt(files.path('keyreel.json'));
  const unsavedWalk = backups(files)
    .map(jsonAt)
    .find(({ path }) => path).text;
  const names = readdirSync(files.path());

  const editor = await start();
  await expect(editor.page.getByText('Unsaved work in 2 animations was recovered.')).toBeVisible();
  await expect(editor.page.getByRole('tab')).toHaveText(['jump.xml', 'walk.xml', 'Untitled']);
  await expect(editor.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(editor.field('Duration')).toHaveValue('250');
  await expect(editor.field('Game rate')).toHaveValue('30');
  await expect(editor.field('Width of hit')).toHaveValue('16');
  await expect(editor.field('Value of sound')).toHaveValue('step');
  await editor.save();
  expect(files.read('walk.xml')).toBe(unsavedWalk);

  for (const [tab, name] of [
    ['Untitled', 'Sketch'],
    ['jump.xml', 'Jump'],
  ]) {
    await editor.tab(tab).click();
    await expect(editor.field('Name')).toHaveValue(name);
    await editor.whereIs('sheet', COLORS[2]);
  }
  await editor.press('F5');
  await expect(editor.page.getByRole('list', { name: 'Keys' })).toContainText('Q↑Jump');

  await editor.tab('walk.xml').click();
  await expect.poll(() => jsonAt(stored(files, 'settings.json')).workspace).toEqual(workspace);
  expect(jsonAt(stored(files, 'settings.json'))).toMatchObject({ preferences, recent });
  expect(jsonAt(files.path('keyreel.json'))).toMatchObject(folderSettings);
  expect(readdirSync(files.path())).toEqual(names);
});
