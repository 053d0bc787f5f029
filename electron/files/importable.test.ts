import { basename } from 'node:path';
import { GifWriter } from 'omggif';
import { expect, test } from 'vitest';
import { scratch } from '../cli/console.fixture';
import { findImports } from './importable';

function gif(frames) {
  const bytes = new Uint8Array(256);
  const writer = new GifWriter(bytes, 1, 1, { palette: [0, 0xffffff] });
  for (let frame = 0; frame < frames; frame++) writer.addFrame(0, 0, 1, 1, [frame % 2]);
  return bytes.subarray(0, writer.end());
}

const CONTENTS = {
  'atlas.xml': '\ufeff<?xml version="1.0"?>\n<!-- <Animation> -->\n<TextureAtlas/>',
  'broken.xml': '<Anim',
  'walk.xml': '<Animation/>',
  'walk.anim': '<Animation/>',
  'moving.gif': gif(2),
  'still.gif': gif(1),
};

test.each([
  ['walk.xml broken.xml walk.anim atlas.xml', 'atlas.xml'],
  ['still.gif moving.gif', 'moving.gif'],
  ['run1.png', ''],
  ['hero.png boss1.png boss.png', ''],
  ['run1.png run2.png idle.png', 'run1.png run2.png idle.png'],
  ['a.json a.png', 'a.json a.png'],
  ['a.ase a.png a.psd', 'a.ase a.psd'],
])('of %j, %j is imported', async (given, imported) => {
  const names = given.split(' ');
  const path = scratch(Object.fromEntries(names.map((name) => [name, CONTENTS[name] ?? ''])));
  const found = await findImports(names.map((name) => path(name)));
  expect([...found].map((file) => basename(file)).join(' ')).toBe(imported);
});
