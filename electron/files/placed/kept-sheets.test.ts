import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { keepSheet, listKeptSheets } from './kept-sheets';

const keep = (picture, size = 40) =>
  keepSheet({ picture, bytes: 'b', sheet: 'c' }, { type: 'png', bytes: new Uint8Array(size) }, 100);
const kept = async () => (await listKeptSheets()).map(({ picture }) => picture).sort();

test('past the bound, the picture that was used least lately goes', async () => {
  await keep('a1');
  await keep('a2');
  for (const { path } of await listKeptSheets()) utimesSync(path, 1, 1);
  await keep('a1');
  await keep('a3');
  expect(await kept()).toEqual(['a1', 'a3']);
});

test('a picture that would push out its own last version is not kept', async () => {
  await keep('a1');
  await keep('a2', 70);
  expect(await kept()).toEqual(['a1']);
});
