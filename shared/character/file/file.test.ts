import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAIN_CHARACTER, PLAIN_MOVE } from '../model';
import { characters } from '../rules/random.fixture';
import { readCharacterFile } from './read';
import { writeCharacterFile } from './write';

const TYPED = `\ufeff<?xml version="1.0"?>
<!-- Our hero -->
<character view='TOP' walkspeed="72,5" Team="red">
\t<move name="Slash" keys="x, pad2" ANIMATION="slash.xml" Mana="3"/>
\t<!-- The second step -->
\t<Move Name="Stab" Follows="slash" Up="up.xml" Interruptible="Yes"/>
\t<Role Name="Idle" Animation="idle.xml"/>
\t<Inventory Slots="4"/>
</character>
`.replaceAll('\n', '\r\n');

const changed = (text, change) => {
  const file = readCharacterFile(text);
  return writeCharacterFile({ ...file, character: { ...file.character, ...change(file.character) } });
};

test('any character is read back as it was written, and written again as the same text', () => {
  fc.assert(
    fc.property(characters, characters, (character, other) => {
      const text = writeCharacterFile({ character });
      const read = readCharacterFile(text);
      expect(read.character).toEqual(character);
      expect(writeCharacterFile(read)).toBe(text);
      expect(readCharacterFile(writeCharacterFile({ ...read, character: other })).character).toEqual(other);
    }),
    { seed: 16, numRuns: 100 },
  );
});

test('a file as people type it means the same as a clean one', () => {
  expect(readCharacterFile(TYPED).character).toEqual({
    ...PLAIN_CHARACTER,
    view: 'top',
    walkSpeed: 72.5,
    roles: { idle: { any: 'idle.xml' } },
    moves: [
      { ...PLAIN_MOVE, name: 'Slash', keys: ['KeyX', 'Pad2'], look: { any: 'slash.xml' } },
      { ...PLAIN_MOVE, name: 'Stab', follows: 'slash', look: { up: 'up.xml' }, interruptible: true },
    ],
  });
});

test('an edit changes only its own attribute', () => {
  expect(changed(TYPED, () => ({ walkSpeed: 80 }))).toBe(TYPED.replace('72,5', '80'));
  const renamed = changed(TYPED, ({ moves }) => ({
    moves: moves.with(0, { ...moves[0], name: 'A & "B" <C>' }),
  }));
  expect(renamed).toBe(TYPED.replace('"Slash"', '"A &amp; &quot;B&quot; &lt;C&gt;"'));
});

test('comments and unknown parts stay when moves are reordered or removed', () => {
  for (const change of [(moves) => moves.toReversed(), (moves) => moves.slice(0, 1)]) {
    const text = changed(TYPED, ({ moves }) => ({ moves: change(moves) }));
    for (const kept of ['The second step', 'Mana="3"', 'Team="red"', '<Inventory Slots="4"/>'])
      expect(text).toContain(kept);
    expect(readCharacterFile(text).character.moves).toEqual(change(readCharacterFile(TYPED).character.moves));
  }
});

test('a file with nothing in it leaves the character to be guessed', () => {
  expect(readCharacterFile(writeCharacterFile({})).character).toBeUndefined();
});

test.each([
  ['<Animation Name="A"/>', 'character.otherRoot', 1],
  ['<Character Version="2"/>', 'fault.newerVersion', 1],
  ['<Character Gravity="0"/>', 'character.badNumber', 1],
  ['<Character PressMemory="120ms"/>', 'character.badNumber', 1],
  ['<Character WalkSpeed="1,000"/>', 'character.badNumber', 1],
  ['<Character>\n<Move Name="a" Trigger="hold"/></Character>', 'character.badChoice', 2],
  ['<Character>\n<Role Name="swim" Animation="a.xml"/></Character>', 'character.badChoice', 2],
  ['<Character>\n<Role Name="idle" File="a.xml"/></Character>', 'character.lacks', 2],
  ['<Character>\n<Move Name="a" Movement="jump"/></Character>', 'character.lacks', 2],
  ['<Character>\n<Move Name="a"/>\n<Move Name="A"/></Character>', 'character.twice', 3],
  ['<Character>\n<Moves>\n<Move Name="a"/></Moves></Character>', 'character.nested', 3],
  [`<Character>${'<Move/>'.repeat(201)}</Character>`, 'character.tooManyMoves', 1],
])('%.70s is refused', (text, key, line) => {
  expect(() => readCharacterFile(text)).toThrow(
    expect.objectContaining({
      report: expect.objectContaining({ line, cause: expect.objectContaining({ key }) }),
    }),
  );
});
