import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../cli/console.fixture';
import { png } from '../jobs/pictures.fixture';
import { findImports } from './importable';
import { apng, gif, plainMovie, webp } from './movies/movies.fixture';

const CONTENTS = {
  'atlas.xml': '\ufeff<?xml version="1.0"?>\n<!-- <Animation> -->\n<TextureAtlas/>',
  'broken.xml': '<Anim',
  'walk.xml': '<Animation/>',
  'walk.anim': '<Animation/>',
  'moving.gif': gif(plainMovie(2)),
  'moving.png': apng(plainMovie(2)),
  'moving.webp': webp(plainMovie(2)),
  'still.png': apng(plainMovie(1)),
  'still.gif': gif(plainMovie(1)),
};

test.each([
  ['walk.xml broken.xml walk.anim atlas.xml', 'atlas.xml'],
  ['still.gif moving.gif', 'moving.gif'],
  ['still.png moving.png moving.webp', 'moving.png moving.webp'],
  ['1_run.png 2_run.png', '1_run.png 2_run.png'],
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

const images = (names, width, height = width) =>
  Object.fromEntries(names.split(' ').map((name) => [name, png(width, height)]));
const FRAMES = images('Run/0.png Run/1.png Run/2.png', 200);

test.each([
  ['frames in subfolders', true, { ...FRAMES, ...images('preview.png logo.png', 300), 'license.txt': '' }],
  ['two small frames', true, images('walk1.png walk2.png', 32)],
  ['many large frames', true, images('a1.png a2.png a3.png a4.png a5.png a6.png', 200)],
  ['frames and an atlas', true, { ...FRAMES, 'atlas.xml': CONTENTS['atlas.xml'] }],
  ['nothing', false, {}],
  ['images called sheets', false, images('sheet1.png sheet2.png', 32)],
  ['two large images', false, images('boss1.png boss2.png', 200)],
  ['strips', false, { ...images('Attack_1.png', 64, 16), ...images('Attack_2.png', 96, 16) }],
  ['photos', false, images('IMG_0001.png IMG_0002.png', 1600, 9)],
  ['mostly sheets', false, { ...FRAMES, ...images('a.png b.png c.png d.png', 200) }],
  ['frames and an animation', false, { ...FRAMES, 'deep/er/walk.xml': CONTENTS['walk.xml'] }],
  ['frames and settings', false, { ...FRAMES, 'keyreel.json': '{}' }],
  ['frames and a game’s source', false, { ...FRAMES, 'src/main.cpp': '' }],
])('that a folder of %s is an import is %s', async (_, isImport, files) => {
  const folder = scratch(files)();
  expect((await findImports([folder])).has(folder)).toBe(isImport);
});
