import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../cli/console.fixture';
import { copyExample } from './example';

const APP = resolve(import.meta.dirname, '../..');

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'latin1')]),
  );
const installed = (example) => contentsOf(join(APP, 'examples', example));

test.each(['pip', 'nib'])('%s is copied whole, with its sounds', async (example) => {
  const copied = contentsOf(await copyExample(example, APP, scratch({})()));
  expect(Object.keys(copied)).toContain(join('sounds', 'step.wav'));
  expect(copied).toEqual(installed(example));
});

test('opened again, the copy keeps its edits and gets back what was deleted', async () => {
  const data = scratch({})();
  const copy = await copyExample('pip', APP, data);
  const edits = { 'walk.xml': 'my walk', [join('sounds', 'step.wav')]: 'my step' };
  for (const [name, content] of Object.entries(edits)) writeFileSync(join(copy, name), content);
  rmSync(join(copy, 'sounds', 'jump.wav'));
  expect(await copyExample('pip', APP, data)).toBe(copy);
  expect(contentsOf(copy)).toEqual({ ...installed('pip'), ...edits });
});

test('the copy of an earlier release is left as it is, and is not mixed into the new one', async () => {
  const path = scratch({ 'examples/Pip/pip.png': 'four rows', 'examples/Pip/walk.xml': 'my walk' });
  expect(contentsOf(await copyExample('pip', APP, path()))).toEqual(installed('pip'));
  expect(contentsOf(path('examples/Pip'))).toEqual({ 'pip.png': 'four rows', 'walk.xml': 'my walk' });
});
