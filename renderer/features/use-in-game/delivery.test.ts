import { existsSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileNameOf } from '#shared/basics/paths';
import { sisterGame, standardGame } from '../../../e2e/support/games';
import { activeCast, changeCharacter } from '../../animation/cast';
import { openEditor } from '../../app/windowless.fixture';
import { characterFileOf } from './character';
import { deliver, propose, unsavedIn } from './delivery';

const statesIn = ({ status }) =>
  Object.fromEntries(status.files.map(({ path, state }) => [fileNameOf(path), state]));

async function open(file, files) {
  const window = await openEditor([file], files);
  const look = () => propose(window.editor, characterFileOf(window.editor.state));
  return { ...window, look, write: async () => deliver(window.editor, await look()) };
}

test.each([
  ['src', 'assets/hero/walk.xml', { ...standardGame(), 'lib/a/b.cpp': '' }],
  ['lib', 'assets/hero/walk.xml', { ...standardGame(), 'lib/keyreel.h': '' }],
  ['Scene', 'Assets/Animation/Hero/Walk.xml', sisterGame()],
  ['', 'Assets/Animation/Hero/Walk.xml', { ...sisterGame(), 'Core/Timer.h': '' }],
  [undefined, 'walk.xml', {}],
])('it proposes the folder %j', async (folder, file, files) => {
  const { look, path } = await open(file, files);
  expect((await look()).folder).toBe(folder === undefined ? undefined : path(folder));
});

test('it saves what the game would not see, writes no program, and tells when a move is new', async () => {
  const { editor, look, write, path, press, click, saved } = await open(
    'assets/hero/walk.xml',
    standardGame(),
  );
  click(1);
  await press('Mod+D');
  expect(unsavedIn(editor.state)).toHaveLength(1);
  expect(statesIn(await look())).toEqual({
    'keyreel.h': 'new',
    'keyreel_hero.h': 'new',
    'hero.character.xml': 'new',
  });
  expect(Object.values(statesIn(await write()))).toEqual(['current', 'current', 'current']);
  expect(saved('assets/hero/walk.xml').keyframes).toHaveLength(5);
  expect(existsSync(path('src/trace.cpp'))).toBe(false);

  const kick = { name: 'kick', keys: ['KeyK'], trigger: 'pressed', where: 'both', look: { any: 'walk.xml' } };
  await changeCharacter(editor, activeCast(editor.state), (character) => ({
    ...character,
    moves: [{ ...kick, interruptible: false }],
  }));
  const delivery = await look();
  expect(statesIn(delivery)['keyreel_hero.h']).toBe('stale');
  expect(delivery.status.lines).toContain('actor.Set(keyreel::hero::kKick, IsDown("KeyK"));');
});

test('another’s file is replaced only once the dialog has shown it', async () => {
  const { editor, look, path, read } = await open('assets/hero/walk.xml', standardGame());
  const before = await look();
  writeFileSync(path('src/keyreel_hero.h'), '// Mine');
  const refused = await deliver(editor, before);
  expect([read('src/keyreel_hero.h'), statesIn(refused)['keyreel_hero.h']]).toEqual(['// Mine', 'foreign']);
  expect(statesIn(await deliver(editor, refused))['keyreel_hero.h']).toBe('current');
});

test('a damaged character file is told of, and nothing is written', async () => {
  const files = { ...standardGame(), 'assets/hero/hero.character.xml': '<Character Gravity="much"/>' };
  const { write, path } = await open('assets/hero/walk.xml', files);
  expect((await write()).error).toContain('hero.character.xml:1: Gravity="much"');
  expect(existsSync(path('src/keyreel.h'))).toBe(false);
});
