// A game whose code chooses the sheet draws all of a character from one image.
import { readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rect } from '#shared/sheet/sheets.fixture';
import { slashSheet, standardGame } from '../../e2e/support/games';
import { animationXml, squaresSheet } from '../../e2e/support/samples';
import { shown } from '../jobs/pictures.fixture';
import { keyreel, problemsIn, scratch } from './console.fixture';
import { animationAt, magentaPng, xmlOf } from './sheet.fixture';

const sheetsOf = (path, ...names) =>
  names.map((name) => animationAt(path(`assets/hero/${name}`)).texturePath);

test('a sheet baked by steady holds the whole character, and the designer is told what to load', async () => {
  const crowded = [rect(20, 10, 6, 10), rect(27, 6, 16, 14)];
  const standing = [rect(60, 6, 8, 14)];
  const path = scratch({
    ...standardGame(),
    'assets/hero/sheet.png': await magentaPng(80, 30, [...crowded, ...standing]),
    'assets/hero/walk.xml': xmlOf('sheet.png', crowded).replace('"a"', '"Walk"'),
    'assets/hero/idle.xml': xmlOf('sheet.png', standing).replace('"a"', '"Idle"'),
  });
  const idle = await shown(path('assets/hero/idle.xml'));
  const { err } = await keyreel(
    'steady',
    path('assets/hero/walk.xml'),
    '--out',
    path('assets/hero'),
    '--force',
  );
  expect(err).toContain('must now load sheet-steady.png instead of sheet.png (main.cpp:1)');
  expect(sheetsOf(path, 'idle.xml', 'walk.xml')).toEqual(['sheet-steady.png', 'sheet-steady.png']);
  expect(await shown(path('assets/hero/idle.xml'))).toEqual(idle);

  expect(await problemsIn(path())).toEqual(['unloaded-texture', 'unloaded-texture']);
  writeFileSync(path('src/main.cpp'), 'LoadTexture("assets/hero/sheet-steady.png");');
  expect(await problemsIn(path())).toEqual([]);
});

test('imported art joins the character’s sheet, a second time too', async () => {
  const atlas = (x) =>
    JSON.stringify({ frames: [{ frame: { x, y: 0, w: 32, h: 32 } }], meta: { image: 'art.png' } });
  const art = scratch({ 'art.png': slashSheet(), 'slash.json': atlas(0), 'kick.json': atlas(32) });
  const path = scratch(standardGame());
  const walk = await shown(path('assets/hero/walk.xml'));
  for (const name of ['slash', 'kick']) {
    await keyreel('import', art(`${name}.json`), '--out', art('alone'));
    expect((await keyreel('import', art(`${name}.json`), '--out', path('assets/hero'))).err).toContain(
      'must now load',
    );
  }
  expect(new Set(sheetsOf(path, 'idle.xml', 'walk.xml', 'slash.xml', 'kick.xml')).size).toBe(1);
  expect(await shown(path('assets/hero/walk.xml'))).toEqual(walk);
  for (const name of ['slash.xml', 'kick.xml'])
    expect(await shown(path(`assets/hero/${name}`))).toEqual(await shown(art(`alone/${name}`)));
});

test('files that name no sheet are sound, and an import joins the image of their name, or is refused', async () => {
  const atlas = JSON.stringify({
    frames: [{ frame: { x: 0, y: 0, w: 32, h: 32 } }],
    meta: { image: 'art.png' },
  });
  const art = scratch({ 'art.png': slashSheet(), 'spit.json': atlas });
  const todo = animationXml({ texture: 'TODO' });
  const path = scratch({
    ...standardGame(),
    'assets/Snake/Walk.xml': todo,
    'assets/Bat/Walk.xml': todo,
    'art/snake.png': squaresSheet(),
  });
  expect(await problemsIn(path())).toEqual([]);
  const into = (folder) => keyreel('import', art('spit.json'), '--out', path(`assets/${folder}`));
  expect((await into('Snake')).err).toContain('load snake-sheet.png instead of snake.png');
  expect(await into('Bat')).toMatchObject({ code: 1, err: expect.stringContaining('Choose the sheet') });
  expect(readdirSync(path('assets/Bat'))).toEqual(['Walk.xml']);
});

test('an animation on another sheet than its character’s has a warning', async () => {
  const path = scratch({
    ...standardGame(),
    'assets/hero/other.png': slashSheet(),
    'assets/hero/slash.xml': xmlOf('other.png', [rect(0, 0, 32, 32)]).replace('"a"', '"Slash"'),
  });
  expect(await problemsIn(path())).toEqual(['unloaded-texture']);
});
