import { expect, test } from 'vitest';
import { guessCharacter } from './guess/guess';
import { PLAIN_MOVE } from './model';
import { findCharacterProblems } from './problems';
import { clip, clipsOf, HERO, stage } from './stage.fixture';

const move = (name, more = {}) => ({ ...PLAIN_MOVE, name, look: { any: 'attack.xml' }, ...more });
const X = { keys: ['KeyX'] };

function problemsOf(moves, own = HERO) {
  const clips = clipsOf(own);
  return findCharacterProblems({ ...guessCharacter(clips), moves }, clips, [...clips.keys()]).map(
    ({ code, part, params }) => `${part.name}: ${params.cause?.key.split('.').at(-1) ?? code}`,
  );
}

test.each([
  [[move('a', X), move('b', { follows: 'A' }), move('c', { ...X, follows: 'b' })], []],
  [
    [
      move('a', { ...X, where: 'ground' }),
      move('b', { ...X, where: 'air' }),
      move('c', { ...X, trigger: 'released' }),
    ],
    [],
  ],
  [[move('double', { keys: ['Space'], where: 'air' })], []],
  [[move('a', { ...X, look: { any: 'gone.xml' } })], ['a: missing-move-animation']],
  [[move('a', { ...X, follows: 'a' })], ['a: combo-loop']],
  [
    [
      move('a', { ...X, follows: 'b' }),
      move('b', { follows: 'a' }),
      move('c', { keys: ['KeyC'], follows: 'b' }),
    ],
    ['a: combo-loop', 'b: combo-loop', 'c: followsStuck'],
  ],
  [
    [move('a'), move('b', { ...X, follows: 'a' })],
    ['a: noKey', 'b: followsStuck'],
  ],
  [[move('a', { follows: 'gone' })], ['a: followsNothing']],
  [[move('a', { ...X, follows: 'jump' })], ['a: followsNothing']],
  [[move('a', { ...X, look: {} })], ['a: noAnimation']],
  [
    [move('a', X), move('b', X)],
    ['b: hidden', 'b: key-bound-twice'],
  ],
  [[move('a', X), move('b', { keys: ['KeyX', 'KeyC'] })], ['b: key-bound-twice']],
  [[move('a', { keys: ['KeyA'] })], ['left: key-bound-twice']],
])('case %#', (moves, expected) => expect(problemsOf(moves)).toEqual(expected));

test('a move for the air needs a way to get there', () => {
  expect(problemsOf([move('a', { ...X, where: 'air' })], { attack: HERO.attack })).toEqual(['a: neverInAir']);
});

test('a move that a cancel leads into can start', () => {
  const attack = clip([{ cancels: [{ into: 'b' }] }]);
  expect(
    problemsOf([move('a', X), move('b', { keys: ['KeyC'], follows: 'gone' })], { ...HERO, attack }),
  ).toEqual([]);
});

test('the rest plays', () => {
  const moves = [
    move('loop', { ...X, follows: 'loop' }),
    move('gone', { ...X, look: { any: 'gone.xml' } }),
    move('good', X),
  ];
  const { tap, story } = stage({ moves });
  tap('KeyX');
  expect(story(20)).toBe('attack 18, idle 2');
});
