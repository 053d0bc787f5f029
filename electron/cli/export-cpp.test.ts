import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { sisterGame, standardGame } from '../../e2e/support/games';
import { animationXml, character } from '../../e2e/support/samples';
import { keyreel, problemsIn, scratch } from './console.fixture';
import { exportCpp } from './export-cpp.fixture';

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

function project(files = inFolder('hero', character())) {
  const path = scratch(files);
  return {
    path,
    read: (name) => readFileSync(path(name), 'utf8'),
    async run(from = 'hero', out = 'out', ...more) {
      const result = await exportCpp(path(from), path(out), ...more);
      const lines = result.out.split('\n').filter(Boolean);
      return { ...result, written: lines.map((line) => relative(path(), line).replaceAll('\\', '/')) };
    },
  };
}

test('it writes the headers, the trace program and the moves with a fitted hurt box', async () => {
  const { run, read } = project();
  const { code, written, err } = await run();
  expect([code, written]).toEqual([
    0,
    ['out/keyreel.h', 'out/keyreel_hero.h', 'out/trace.cpp', 'hero/hero.character.xml'],
  ]);
  expect(err).toContain('actor.Set(keyreel::hero::kLeft, IsDown("ArrowLeft"));');
  expect(read('hero/hero.character.xml')).toContain('<Hurt X="6" Y="6" Width="20" Height="20"/>');
  expect(read('out/keyreel_hero.h')).toContain('kCharacter{"../hero/hero.character.xml", kEngine}');
});

test('a second run touches only what has changed, whatever git did to the line ends', async () => {
  const { run, read, path } = project();
  await run();
  writeFileSync(path('out/keyreel.h'), read('out/keyreel.h').replaceAll('\n', '\r\n'));
  const times = () => readdirSync(path('out')).map((name) => statSync(path(`out/${name}`)).mtimeMs);
  const before = times();
  expect(await run()).toMatchObject({ code: 0, written: [], err: expect.stringContaining('up to date') });
  expect(times()).toEqual(before);

  writeFileSync(path('hero/keyreel.json'), '{"version":1,"updateRate":30}');
  expect((await run()).written).toEqual(['out/keyreel_hero.h', 'out/trace.cpp']);
  expect(read('out/keyreel_hero.h')).toContain('kEngine{30');
});

test.each(['keyreel.h', 'keyreel_hero.h', 'trace.cpp'])('another’s %s needs --force', async (name) => {
  const { run, read, path } = project({ ...inFolder('hero', character()), [`out/${name}`]: '// Mine\n' });
  expect(await run()).toMatchObject({ code: 1, out: '', err: expect.stringContaining('--force') });
  expect([readdirSync(path('out')), read(`out/${name}`)]).toEqual([[name], '// Mine\n']);
  expect(existsSync(path('hero/hero.character.xml'))).toBe(false);
  expect((await run('hero', 'out', '--force')).written).toContain(`out/${name}`);
});

test('a stored character gains its hurt box and keeps all else', async () => {
  const stored = '<Character>\n  <!-- Mine -->\n  <Role Name="idle" Animation="walk.xml"/>\n</Character>\n';
  const { run, read } = project(inFolder('hero', { ...character(), 'old.character.xml': stored }));
  await run();
  expect(read('hero/old.character.xml').replace(/\s*<Hurt [^>]*>/, '<Hurt>')).toBe(
    stored.replace('\n</Character>', '<Hurt>\n</Character>'),
  );
});

test('moves that were made from bindings play the same once they are stored', async () => {
  const bindings = [{ keys: ['KeyQ'], trigger: 'held', animation: 'walk.xml' }];
  const settings = JSON.stringify({ version: 1, playtest: { rest: 'idle.xml', bindings } });
  const { run, path } = project({
    ...inFolder('hero', { ...character(), 'keyreel.json': settings }),
    'keys.txt': '3 down KeyQ\n20 up KeyQ',
  });
  const play = () => keyreel('play', path('hero'), '--input', path('keys.txt'), '--updates', '30');
  const before = (await play()).out;
  expect((await run()).written).toContain('hero/hero.character.xml');
  expect([before.includes('walk.xml'), (await play()).out]).toEqual([true, before]);
});

test('a whole game gives a header for each character, with paths from where the game runs', async () => {
  const { run, read, path } = project(sisterGame());
  const problems = await problemsIn(path());
  const { written } = await run('', 'Scene');
  expect(written.filter((name) => name.endsWith('.h'))).toEqual(
    ['', '_hero', '_bat', '_slime'].map((end) => `Scene/keyreel${end}.h`),
  );
  const { uses } = (await keyreel('info', path(), '--json')).json();
  expect(uses.filter(({ animation }) => animation.endsWith('Hero/Walk.xml')).at(-1).file).toBe(
    'Scene/keyreel_hero.h',
  );
  const header = read('Scene/keyreel_bat.h');
  expect(header).toContain('From this file, that is ".."');
  expect(header).toContain('kBatIdle{"Assets/Animation/Monster/Bat_Idle.xml", kEngine}');
  expect(header).toContain('{60, Dialect::kSister, /*countsMilliseconds=*/true, /*mustPassTime=*/true}');
  expect(await problemsIn(path())).toEqual(problems);
});

test('a character’s folder stands for that character, and not for those under it', async () => {
  const { run } = project({ ...inFolder('hero', character()), ...inFolder('hero/fire', character()) });
  expect((await run()).written.filter((path) => /hero|fire/.test(path))).toEqual([
    'out/keyreel_hero.h',
    'hero/hero.character.xml',
  ]);
});

test('one animation stands for its character, and the headers that are there are kept up to date', async () => {
  const { run, read, path } = project(sisterGame());
  await run('Assets/Animation/Monster/Bat_Walk.xml', 'Scene');
  expect(readdirSync(path('Assets/Animation/Monster'))).not.toContain('Slime.character.xml');
  writeFileSync(path('keyreel.json'), '{"version":1,"updateRate":50}');
  await run('Assets/Animation/Hero', 'Scene');
  expect(read('Scene/keyreel_bat.h')).toContain('kEngine{50');
  expect(read('Scene/trace.cpp')).toMatch(/Bat\.character\.xml[^]*Hero\.character\.xml/);
});

test('two characters of one name keep a header each, until one has gone', async () => {
  const { run, read, path } = project({
    ...inFolder('a/bat', character()),
    ...inFolder('b/Bat', character()),
  });
  await run('b/Bat');
  await run('');
  expect(read('out/keyreel_bat.h')).toContain('"../b/Bat/Bat.character.xml"');
  expect(read('out/keyreel_bat_2.h')).toContain('"../a/bat/bat.character.xml"');
  expect((await run('a/bat')).written).toEqual([]);
  rmSync(path('b'), { recursive: true });
  expect((await run('a/bat')).err).toContain('keyreel::bat_2::kCharacter');
});

test('a folder of effects is no character, and its animations have names', async () => {
  const event = 'Time="0.2"><Event Name="effect" Value="fx/spark.xml"/></Keyframe>';
  const files = { ...character(), 'fx/spark.xml': animationXml({ texture: '../sheet.png' }) };
  files['idle.xml'] = files['idle.xml'].replace('Time="0.2"/>', event);
  const { run, read } = project(inFolder('hero', files));
  expect((await run()).written).toHaveLength(4);
  expect(read('out/keyreel_hero.h')).toContain('kFxSpark{"../hero/fx/spark.xml"');
});

test('the header carries the sheet of animations that name none', async () => {
  const unnamed = animationXml({ texture: 'TODO' });
  const { run, read, path } = project({
    ...standardGame(),
    'assets/hero/idle.xml': unnamed,
    'assets/hero/walk.xml': unnamed,
  });
  expect((await run('assets/hero', 'src')).err).toContain('assets/hero/idle.xml has no sheet');
  await run('assets/hero', 'src', '--texture', path('assets/hero/sheet.png'));
  expect(read('src/keyreel_hero.h')).toContain('hero.character.xml", kEngine, "assets/hero/sheet.png"}');
  expect(read('assets/hero/hero.character.xml')).toContain('<Hurt');
  expect((await run('assets/hero', 'src')).written).toEqual([]);
});

test('a folder that becomes a game by getting its source has the same header the second time', async () => {
  const { run, read } = project(inFolder('assets/기사', character()));
  await run('assets/기사', 'src');
  expect(read('src/keyreel_gisa.h')).toContain('kIdle{"assets/\\352\\270\\260\\354\\202\\254/idle.xml"');
  expect((await run('assets/기사', 'src')).written).toEqual([]);
});

test('check follows the paths of a header of names in any language', async () => {
  const { run, path } = project({ Makefile: '', ...inFolder('assets/기사', character()) });
  await run('assets/기사', 'src');
  const { uses } = (await keyreel('info', path(), '--json')).json();
  expect(uses.map(({ animation }) => animation)).toEqual(['assets/기사/idle.xml', 'assets/기사/walk.xml']);
  expect(await problemsIn(path())).toEqual([]);
});

test.each([
  ['hero', { 'hero/run.xml': '<Animation Name="Run"><Keyframe' }, 'run.xml'],
  ['hero/idle.xml', { 'hero/run.xml': '<Animation Name="Run"><Keyframe' }, 'run.xml'],
  ['hero', { 'hero/hero.character.xml': '<Character Gravity="much"/>' }, 'Gravity="much"'],
  ['empty', { 'empty/notes.txt': '' }, 'no animation'],
  ['gone', {}, 'gone'],
])('nothing is stored on a guess: %s with %j', async (from, files, message) => {
  const { run, path } = project({ ...inFolder('hero', character()), ...files });
  expect(await run(from)).toMatchObject({ code: 1, out: '', err: expect.stringContaining(message) });
  expect(existsSync(path('out'))).toBe(false);
});
