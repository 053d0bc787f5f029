import { expect, test } from 'vitest';
import { readControls, storeControls } from './bindings';
import { guessControls, playsOnce } from './guess';
import { clip, clipsOf } from './stage.fixture';

function guessed(stems, shown?) {
  const { rest, bindings } = guessControls(
    clipsOf(Object.fromEntries(stems.map((stem) => [stem, clip([0.1])]))),
    shown,
  );
  const pairs = [['rest', rest], ...bindings.map(({ keys, animation }) => [keys[0], animation])];
  return Object.fromEntries(pairs.map(([key, file]) => [key, file?.replace('.xml', '')]));
}

test.each([
  [['idle', 'walk', 'run', 'jump', 'attack']],
  [['HeroIdle', 'hero_walk_01', 'HERO-RUNNING', 'Jump2', 'swordSlash']],
  [['대기', '걷기', '달리기', '점프', '공격']],
  [['待机', '行走', '奔跑', '跳跃', '攻击']],
])('%j', (stems) => {
  const [rest, walk, run, jump, attack] = stems;
  expect(guessed(stems.toSorted())).toEqual({
    rest,
    ArrowLeft: walk,
    ArrowRight: walk,
    ShiftLeft: run,
    Space: jump,
    KeyX: attack,
  });
});

test('the plainest name wins, part of a word is no match, and the others get digits', () => {
  expect(guessed(['idle', 'jump_attack', 'grunt', 'attack', 'jump'])).toMatchObject({
    ArrowLeft: undefined,
    Space: 'jump',
    KeyX: 'attack',
    Digit1: 'jump_attack',
    Digit2: 'grunt',
  });
});

test('left and right get their own walks, and a run stands in for a walk', () => {
  expect(guessed(['walk_down', 'walk_left', 'walk_right'])).toMatchObject({
    ArrowLeft: 'walk_left',
    ArrowRight: 'walk_right',
  });
  expect(guessed(['idle', 'run'])).toEqual({ rest: 'idle', ArrowLeft: 'run', ArrowRight: 'run' });
});

test('the Name counts when the file name says nothing', () => {
  expect(guessControls(clipsOf({ a: clip([1]), b: clip([1], true, 'PlayerIdle') })).rest).toBe('b.xml');
});

test('with no idle, the animation on show rests', () => {
  expect(guessed(['a', 'b'], 'b.xml').rest).toBe('b');
});

test('saving keeps unknown fields, and bindings that could not be read', () => {
  const good = { keys: ['KeyQ'], trigger: 'held', interruptible: true, note: 'mine' };
  const stored = { camera: 2, bindings: [good, { trigger: 'hold' }] };
  expect(readControls(stored).bindings).toEqual([good]);
  expect(storeControls(readControls(stored), stored)).toEqual(stored);
});

test.each(['attack', 'Attack2', 'hurt', 'Death', 'SwordSlash', 'jump_land', '공격', '死亡'])(
  'a new %s plays once',
  (name) => expect(playsOnce(name)).toBe(true),
);

test.each(['idle', 'walk', 'fall', 'white', 'attack_loop', 'CutterIdle', 'hero-3'])(
  'a new %s loops',
  (name) => expect(playsOnce(name)).toBe(false),
);
