// trace.cpp against `keyreel play`.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { ENGINES } from '#shared/animation/game-engine';
import { writeAnimation } from '#shared/animation/write';
import { NAMED_KEYS } from '#shared/character/buttons';
import { keyScripts } from '#shared/character/rules/random.fixture';
import { clip } from '#shared/character/stage.fixture';
import { compile } from '../../e2e/game/game';
import { keyreel, scratch } from '../../electron/cli/console.fixture';
import { CHARACTER, characters, fighterFiles, filesOf, SEED } from './characters.fixture';
import { HEADER } from './driver.fixture';

const program = () => compile(join(import.meta.dirname, '../trace.cpp'), HEADER);

beforeAll(program, 300_000);

async function both(files, script, updates = 120) {
  const path = scratch({ ...files, 'keys.txt': script });
  return {
    editor: await keyreel('play', path(), '--input', path('keys.txt'), '--updates', `${updates}`, '--json'),
    game: spawnSync(program(), [path(), path('keys.txt'), `${updates}`], { encoding: 'utf8' }),
  };
}

async function expectSame(...setup) {
  const { editor, game } = await both(...setup);
  expect([editor.code, game.status]).toEqual([0, 0]);
  expect(game.stdout).toBe(editor.out);
}

test('it prints the same text for random characters and keys', async () => {
  const cases = fc.tuple(characters, keyScripts, fc.constantFrom(...Object.values(ENGINES)));
  for (const [form, changes, spelling] of fc.sample(cases, { seed: SEED, numRuns: 20, unbiased: true })) {
    const lines = changes.flatMap((events, update) =>
      events.map(({ type, button }) => `${update >> 1} ${type === 'press' ? 'down' : 'up'} ${button}\n`),
    );
    await expectSame(filesOf(form, spelling), lines.join(''));
  }
});

test.each([
  [
    'as a spreadsheet saves them',
    '\ufeff"Update","Change","Key"\r\n9;DOWN;x\r\n,,\r\n2\tdown\tright # go\r5 up left\n',
  ],
  [
    'with every name',
    NAMED_KEYS.map((key, update) => `${update} down ${key}\n`).join('') + '50 down 7\n51 down f12',
  ],
  ['far more than an update takes', '0 down KeyX\n0 up KeyX\n'.repeat(200) + '1 down ArrowLeft'],
])('it reads keys %s', (_, script) => expectSame(fighterFiles(), script, 500));

test('names and values stay text', () => {
  const events = [{ name: '"한\\글"', value: '%s\u001b[2J\n\t\u2028\u202e\u007f\u0085<&>' }];
  return expectSame({ ...fighterFiles(), 'idle.xml': writeAnimation(clip([{ events }])) }, '', 2);
});

test('a key that a file has twice, or after an unusual space, counts once', () => {
  const character = `<Character><Role Name="idle" Animation="idle.xml"/>
    <Control Name="left" Keys="left ArrowLeft" Trigger="toggled"/><Control Name="right" Keys="q\u00a0e\u3000d"/></Character>`;
  return expectSame(
    { ...fighterFiles(), [CHARACTER]: character },
    '1 down left\n9 down e\n15 up e\n20 down d',
    30,
  );
});

test('no updates are an empty trace', () => expectSame(fighterFiles(), '', 0));

test.each(['1 down KeyX\n2 sideways KeyX', '\n2 down Spacebar'])(
  'both refuse line 2 of %j',
  async (script) => {
    const { editor, game } = await both(fighterFiles(), script);
    expect([editor.code, game.status, game.stdout]).toEqual([1, 1, '']);
    expect(game.stderr).toContain('keys.txt:2: ');
  },
);

test('a damaged animation ends it with the file and the line', async () => {
  const { game } = await both({ ...fighterFiles(), 'walk.xml': '<Animation>\n<Keyframe Time=' }, '');
  expect([game.status, game.stdout]).toEqual([1, '']);
  expect(game.stderr).toContain('walk.xml:2: ');
});
