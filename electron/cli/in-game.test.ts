// The console modes inside a whole game.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadInGame } from '../../e2e/game/game';
import { sisterGame, sisterXml, slashSheet, standardGame } from '../../e2e/support/games';
import { animationXml, character, squaresSheet } from '../../e2e/support/samples';
import { oddImages } from '../files/odd-images.fixture';
import { CORPUS } from '../jobs/corpus.fixture';
import { keyreel, problemsIn, scratch } from './console.fixture';

const HERO = 'Assets/Animation/Hero';

const inSisterGame = (path, file) => loadInGame(file, { dialect: 'sister', root: path() });

test('info describes the whole game from any of its folders', async () => {
  const path = scratch(sisterGame());
  const info = (await keyreel('info', path('Assets/Texture'), '--json')).json();
  expect(info).toMatchObject({
    root: path(),
    engine: { dialect: 'sister', timeUnit: 'milliseconds' },
    uses: [
      { animation: `${HERO}/Walk.xml`, file: 'Scene/Player.cpp', line: 3, by: 'path' },
      { animation: `${HERO}/Walk.xml`, file: 'Scene/Player.cpp', line: 4, by: 'name' },
    ],
    unusedSheets: ['Assets/Texture/hero_slash.png'],
    isPartial: false,
  });
  expect(info.characters.map(({ name, animations }) => [name, animations.length])).toEqual([
    ['Hero', 2],
    ['Bat', 2],
    ['Slime', 2],
  ]);
});

test('files in the game’s own dialect have no problem', async () => {
  expect(await problemsIn(scratch(sisterGame())())).toEqual([]);
  expect(await problemsIn(scratch(standardGame())())).toEqual([]);
});

const HERO_SHEET = 'Assets/Texture/hero.png';

test.each([
  ['other-dialect', { [`${HERO}/Run.xml`]: animationXml({ name: 'Run', texture: HERO_SHEET }) }],
  ['texture-start', { [`${HERO}/Run.xml`]: sisterXml('Run', '../../Texture/hero.png') }],
  ['texture-size', { [`${HERO}/Run.xml`]: sisterXml('Run', 'Assets/Texture/hero_slash.png') }],
  ['times-too-long', { [`${HERO}/Run.xml`]: sisterXml('Run', HERO_SHEET, [200_000, 200_000]) }],
  ['times-too-short', { [`${HERO}/Run.xml`]: sisterXml('Run', HERO_SHEET, [0.2, 0.2]) }],
  ['broken-folder-settings', { 'keyreel.json': '{ "version": 1, }' }],
  ['non-ascii-path', { 'Assets/Animation/용사/Run.xml': sisterXml('Run', HERO_SHEET) }],
  ['missing-source-path', { 'Scene/Boss.cpp': 'Load("Assets/Animation/Boss/Idle.xml");' }],
])('check --strict fails on %s', async (code, files) => {
  const path = scratch({ ...sisterGame(), ...files });
  expect(await problemsIn(path())).toEqual([code]);
  expect((await keyreel('check', path(), '--strict')).code).toBe(1);
});

test('images that the game draws wrongly, or not at all, are warned of', async () => {
  const grey = (codec) =>
    execFileSync(
      'ffmpeg',
      ['-v', 'error', '-i', '-', '-pix_fmt', 'gray', '-c:v', codec, '-f', 'image2pipe', '-'],
      {
        input: squaresSheet(),
      },
    );
  const codesWith = (name, image) =>
    problemsIn(scratch({ [name]: image, 'walk.xml': animationXml({ texture: name, times: [0.1] }) })());
  expect(await codesWith('sheet.png', grey('png'))).toEqual(['grey-texture']);
  expect(await codesWith('sheet.webp', oddImages()['lossless.webp'])).toContain('webp-texture');
});

test('edit --dialect makes a stray file one that the game loads', async () => {
  const stray = animationXml({ name: 'Run', texture: '../../Texture/hero.png', times: [0.15] });
  const path = scratch({ ...sisterGame(), [`${HERO}/Run.xml`]: stray });
  expect((await keyreel('edit', path(`${HERO}/Run.xml`), '--dialect', 'sister')).code).toBe(0);
  expect(inSisterGame(path, `${HERO}/Run.xml`)).toEqual({
    name: 'Run',
    loop: true,
    sheet: { opens: true, width: 128, height: 64 },
    keyframes: [[0, 0, 32, 32, 150]],
  });
  expect(await problemsIn(path())).toEqual([]);
});

test('an edit that is written into the game follows it, and says what the game will lack', async () => {
  const [path, outside] = [scratch(sisterGame()), scratch(character())];
  const { err } = await keyreel('edit', outside('walk.xml'), '--fps', '20', '--out', path(`${HERO}/Run.xml`));
  expect(inSisterGame(path, `${HERO}/Run.xml`).keyframes[0][4]).toBe(50);
  expect(err).toContain('sheet.png is outside the game’s folder');
  expect(await problemsIn(path())).toContain('outside-texture');
  expect((await keyreel('edit', outside('walk.xml'), '--out', path(`${HERO}/Copy.xml`))).err).toContain(
    'standard dialect',
  );
});

const ATLAS = JSON.stringify({
  frames: [0, 32].map((x) => ({ frame: { x, y: 0, w: 32, h: 32 }, duration: 100 })),
  meta: { image: 'slash.png' },
});
const TABLE =
  'File,OffsetX,OffsetY,SizeX,SizeY,Time,TexturePath\nNew.xml,0,0,32,32,0.1,Assets/Texture/hero.png\n';

test.each([
  ['slice', 'Assets/Texture/hero_slash.png'],
  ['import', 'Art/slash.json'],
  ['import', 'Art/times.csv'],
  ['steady', 'Art/loose.xml'],
])('what %s writes from %s loads in the game', async (mode, input) => {
  const path = scratch({
    ...sisterGame(),
    'Art/slash.png': slashSheet(),
    'Art/slash.json': ATLAS,
    'Art/times.csv': TABLE,
    'Art/loose.xml': animationXml({ name: 'Loose', texture: 'slash.png', times: [0.1, 0.1] }),
  });
  const before = readdirSync(path(HERO));
  expect((await keyreel(mode, path(input), '--out', path(HERO))).code).toBe(0);
  const made = readdirSync(path(HERO)).filter((name) => name.endsWith('.xml') && !before.includes(name));
  expect(made).toHaveLength(1);
  const { sheet, keyframes } = inSisterGame(path, `${HERO}/${made[0]}`);
  expect([sheet.opens, keyframes[0][4]]).toEqual([true, 100]);
  expect(await problemsIn(path(HERO))).toEqual([]);
});

test('an engine stored in keyreel.json overrules the files', async () => {
  const settings = JSON.stringify({ version: 1, engine: { dialect: 'fork' } });
  const path = scratch({ ...standardGame(), 'keyreel.json': settings });
  await keyreel(
    'slice',
    path('assets/hero/sheet.png'),
    '--grid',
    '32x32',
    '--out',
    path('assets/hero/run.xml'),
  );
  expect(loadInGame(path('assets/hero/run.xml'), { dialect: 'fork' }).keyframes[1][0]).toBe(32);
  expect(await problemsIn(path())).toEqual(['other-dialect', 'other-dialect']);
});

test('an export of a tree keeps its folders', async () => {
  const path = scratch({
    ...standardGame(),
    'assets/boss/idle.xml': animationXml({ texture: '../hero/sheet.png' }),
  });
  const out = scratch();
  expect((await keyreel('export', path('assets'), '--format', 'gif', '--out', out())).code).toBe(0);
  expect(['boss', 'hero'].map((folder) => readdirSync(out(folder)))).toEqual([
    ['idle.gif'],
    ['idle.gif', 'walk.gif'],
  ]);
});

test.skipIf(!CORPUS)(
  'a real game has its 36 files found, none with a problem, and takes a new one',
  async () => {
    // Written anew, since the originals may be read-only.
    const game = join(CORPUS, 'games/kirby');
    const names = readdirSync(game, { recursive: true }).filter((name) =>
      statSync(join(game, name)).isFile(),
    );
    const path = scratch(Object.fromEntries(names.map((name) => [name, readFileSync(join(game, name))])));
    const { characters, engine } = (await keyreel('info', path(), '--json')).json();
    expect(engine.dialect).toBe('sister');
    expect(characters.flatMap(({ animations }) => animations)).toHaveLength(36);
    expect(characters.map(({ name }) => name)).toEqual(expect.arrayContaining(['M1', 'M_Fire1', 'M_Ice1']));

    const [model] = characters[0].animations;
    const texture = /TexturePath="(.*?)"/.exec(readFileSync(path(model), 'utf8'))[1];
    const made = join(model, '../New.xml');
    expect(existsSync(path(texture))).toBe(true);
    expect(await problemsIn(path())).toEqual([]);
    await keyreel('slice', path(texture), '--grid', '32x32', '--out', path(made));
    expect(inSisterGame(path, made).sheet.opens).toBe(true);
  },
);
