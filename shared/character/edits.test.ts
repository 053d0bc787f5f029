import { expect, test } from 'vitest';
import { LIMITS } from '../basics/limits';
import {
  addMove,
  afterRename,
  outlineOf,
  parseMoveName,
  removeMove,
  renameMove,
  setLeader,
  setMove,
  setRole,
  setView,
  swapMoves,
} from './edits';
import { guessCharacter } from './guess/guess';
import { PLAIN_MOVE } from './model';
import { findCharacterProblems } from './problems';
import { readCharacterFile } from './file/read';
import { clip, clipsOf } from './stage.fixture';
import { storable } from './file/storable';
import { findUnused } from './unused';
import { writeCharacterFile } from './file/write';

const clipsNamed = (names) =>
  clipsOf(Object.fromEntries(names.split(' ').map((name) => [name, clip([0.1, 0.1])])));
const guessed = (names) => guessCharacter(clipsNamed(names));
const outline = ({ moves }) =>
  outlineOf(moves)
    .map(({ move, depth }) => ['>'.repeat(depth) + move.name, ...move.keys.slice(0, 1)].join(':'))
    .join(' ');
const readBack = (character) => readCharacterFile(writeCharacterFile({ character })).character;

const HERO = guessed('idle walk attack attack2 attack3 dash');

test('followers stand under their leader, and go with it', () => {
  expect(outline(HERO)).toBe('attack:KeyX >attack2 >>attack3 dash:KeyC');
  expect(swapMoves(HERO, 'dash', 'attack').moves.map(({ name }) => name)).toEqual([
    'dash',
    'attack',
    'attack2',
    'attack3',
  ]);
});

test('a combo that goes round, or follows nothing, still shows every move once', () => {
  expect(outline(setMove(HERO, 'attack', { follows: 'attack2' }))).toBe(
    'attack:KeyX attack2 >attack3 dash:KeyC',
  );
  expect(outline(setMove(HERO, 'attack2', { follows: 'gone' }))).toBe(
    'attack:KeyX attack2 >attack3 dash:KeyC',
  );
});

test('the rest of a combo plays on without a move that is removed', () => {
  expect(outline(removeMove(HERO, 'attack'))).toBe('attack2:KeyX >attack3 dash:KeyC');
  expect(outline(removeMove(HERO, 'attack2'))).toBe('attack:KeyX >attack3 dash:KeyC');
});

test('a move takes the key of a combo that it joins, and gets one when it leaves', () => {
  expect(outline(setLeader(HERO, 'dash', 'attack3'))).toBe('attack:KeyX >attack2 >>attack3 >>>dash');
  expect(outline(setLeader(HERO, 'attack2', undefined))).toBe(
    'attack:KeyX attack2:Digit1 >attack3 dash:KeyC',
  );
});

test.each(['', ' .xml', 'DASH', 'dash.xml', 'Jump'])('“%s” is refused as a name', (text) => {
  expect(() => parseMoveName(HERO, 'attack', text)).toThrow();
});

test('a name may change its case, and be “jump” on a floor until that is seen from the side', () => {
  expect(parseMoveName(HERO, 'attack', ' Attack ')).toBe('Attack');
  const top = setView(HERO, 'top');
  const hopping = renameMove(top, 'attack', parseMoveName(top, 'attack', 'jump'));
  expect(top.controls.up.keys).toContain('ArrowUp');
  expect(outline(setView(hopping, 'side'))).toBe('jump-2:KeyX >attack2 >>attack3 dash:KeyC');
});

test('what names a move by its file still means it when another move takes that name', () => {
  const renamed = renameMove(HERO, 'attack2', 'slash');
  expect(afterRename(renamed, 'dash', 'attack2', 'attack2')).toBe('slash');
  expect(['', 'jump', 'gone'].map((into) => afterRename(HERO, 'dash', 'roll', into))).toEqual([
    '',
    'jump',
    'gone',
  ]);
});

test('a role with no file is removed', () => {
  expect(readBack(setRole(HERO, 'walk', {})).roles).toEqual({ idle: { any: 'idle.xml' } });
});

test('names and numbers stay within what can be read', () => {
  let full = HERO;
  for (let count = 0; count < LIMITS.moves; count++) full = addMove(full, { ...PLAIN_MOVE, name: 'Dash' });
  expect(readBack(full).moves).toHaveLength(LIMITS.moves);
  expect(readBack(storable({ ...HERO, gravity: 5e7 })).gravity).toBe(LIMITS.characterValue);
  const name = '<"a" & \'b\'>';
  expect(readBack(renameMove(HERO, 'dash', name)).moves[3].name).toBe(name);
});

test('the guess leaves the name “jump” to the jump', () => {
  expect(outline(guessed('idle hop jump'))).toBe('jump-2:Digit1');
});

/** Takes every offer that comes with the `later` animations, and checks that nothing is left or wrong. */
function grown(character, earlier, later) {
  const clips = clipsNamed(`${earlier} ${later}`);
  const result = findUnused(character, clips).reduce((now, { addTo }) => addTo(now), character);
  expect([findUnused(result, clips), findCharacterProblems(result, clips, [...clips.keys()])]).toEqual([
    [],
    [],
  ]);
  return result;
}

test.each([
  ['idle walk attack attack2', 'attack3 dash'],
  ['idle walk attack1 attack3', 'attack2'],
  ['idle walk attack2 attack3', 'attack1'],
  ['idle walk', 'run jump fall'],
  ['idle walk jump attack attack2', 'jump_attack'],
  ['idle walk charge_start', 'charge_loop'],
  ['idle walk_right', 'walk_up walk_down'],
])('%s takes in %s as the guess would', (earlier, later) => {
  const { view, roles, controls, moves } = grown(guessed(earlier), earlier, later);
  const guess = guessed(`${earlier} ${later}`);
  const byName = (list) => Object.fromEntries(list.map((move) => [move.name, move]));
  expect([view, roles, controls, byName(moves)]).toEqual([
    guess.view,
    guess.roles,
    guess.controls,
    byName(guess.moves),
  ]);
});

test('a new animation follows a renamed move, and takes no key that is in use', () => {
  const own = setMove(renameMove(guessed('idle attack'), 'attack', 'dash'), 'dash', {
    keys: ['KeyC', 'Digit1'],
  });
  expect(outline(grown(own, 'idle attack', 'attack2 dash wave'))).toBe(
    'dash:KeyC >attack2 dash-2:KeyK wave:Digit2',
  );
});

test('an effect is not offered', () => {
  const clips = clipsOf({
    idle: clip([{ events: [{ name: 'effect', value: 'dust.xml' }] }]),
    dust: clip([0.1]),
  });
  expect(findUnused(guessCharacter(clips), clips)).toEqual([]);
});
