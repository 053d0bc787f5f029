import { expect, test } from 'vitest';
import { readControls, storeControls } from './bindings';
import { characterOfBindings } from './from-bindings';
import { readCharacterFile } from '../file/read';
import { clipsOf, HERO, stage } from '../stage.fixture';
import { writeCharacterFile } from '../file/write';

const CLIPS = { ...HERO, walk_left: HERO.walk, sneak: HERO.walk };

const bind = (key, trigger, stem, kind?, amount?, more = {}) => ({
  keys: [key],
  trigger,
  animation: stem && `${stem}.xml`,
  movement: kind && { kind, amount },
  ...more,
});

const RIGHT = bind('KeyL', 'held', 'walk', 'right', 90);

/** It plays as it would once it has been stored in its own file. */
function stageOf(bindings, more = {}) {
  const migrated = characterOfBindings(readControls({ rest: 'idle.xml', bindings, ...more }), clipsOf(CLIPS));
  const { character } = readCharacterFile(writeCharacterFile({ character: migrated }));
  return stage({ clips: CLIPS, character });
}

test.each([
  ['a walk', [], ['KeyL'], { name: 'walk', x: 90, mirrored: false }],
  ['a second key for it', [{ ...RIGHT, keys: ['KeyK'] }], ['KeyK'], { name: 'walk', x: 90 }],
  [
    'a slower left',
    [bind('KeyH', 'held', 'walk', 'left', 30)],
    ['KeyH'],
    { name: 'walk', x: -30, mirrored: true },
  ],
  [
    'a left that is drawn',
    [bind('KeyH', 'held', 'walk_left', 'left', 90)],
    ['KeyH'],
    { name: 'walk_left', x: -90, mirrored: false },
  ],
  [
    'a left of its own',
    [bind('KeyH', 'held', 'sneak', 'left', 20)],
    ['KeyH'],
    { name: 'sneak', x: -20, mirrored: true },
  ],
  [
    'a second way to the right',
    [bind('KeyK', 'held', 'sneak', 'right', 20)],
    ['KeyK'],
    { name: 'sneak', x: 20 },
  ],
  ['a sprint', [bind('KeyR', 'held', 'run', 'sprint', 200)], ['KeyL', 'KeyR'], { name: 'run', x: 200 }],
  [
    'a sprint with no animation',
    [bind('KeyR', 'toggled', undefined, 'sprint', 200)],
    ['KeyL', 'KeyR'],
    { name: 'walk', x: 200 },
  ],
  [
    'a second sprint',
    [bind('KeyR', 'held', 'run', 'sprint', 200), bind('KeyT', 'held', 'sneak', 'sprint', 10)],
    ['KeyL', 'KeyT'],
    { name: 'sneak', x: 10 },
  ],
  ['a dash', [bind('KeyC', 'pressed', 'attack', 'forward', 100)], ['KeyC'], { name: 'idle', x: 30 }],
  [
    'a step to the left',
    [bind('KeyC', 'pressed', 'attack', 'left', 100)],
    ['KeyC'],
    { name: 'idle', x: -30, mirrored: true },
  ],
  [
    'a held binding with no animation',
    [bind('KeyC', 'held', undefined, 'forward', 50)],
    ['KeyC'],
    { name: 'idle', x: 50 },
  ],
])('%s keeps its key and speed', (_case, more, keys, expected) => {
  const { press, after } = stageOf([RIGHT, ...more]);
  keys.forEach(press);
  expect(after(60)).toMatchObject(expected);
});

test('a walk with no animation rests as it goes, also beside a run', () => {
  const { press, after } = stageOf([
    bind('KeyL', 'held', undefined, 'right', 90),
    bind('KeyR', 'held', 'run', 'sprint', 200),
  ]);
  press('KeyL');
  expect(after(60)).toMatchObject({ name: 'idle', x: 90 });
});

test('a toggled walk goes on after its key is let go, and art that faces left is mirrored', () => {
  const { tap, after } = stageOf([{ ...RIGHT, trigger: 'toggled' }], { facesLeft: true });
  tap('KeyL');
  expect(after(60)).toMatchObject({ x: 90, mirrored: true });
});

test.each([
  ['jump', 0, 36],
  ['leap', 6, 24],
])('a %s keeps its trigger, height and time in the air', (kind, takeOff, inAir) => {
  const { press, release, trace, after } = stageOf([bind('KeyQ', 'released', 'jump', kind, 70)]);
  press('KeyQ');
  expect(after(9).name).toBe('idle');
  release('KeyQ');
  const heights = trace(60).map(({ y }) => -y);
  expect(heights.findIndex((height) => height > 0)).toBe(takeOff);
  expect(Math.abs(heights.filter((height) => height > 0).length - inAir)).toBeLessThanOrEqual(1);
  expect(Math.max(...heights)).toBeCloseTo(70, 0);
});

test('a second jump has its own height', () => {
  const { tap, trace } = stageOf([
    bind('KeyQ', 'pressed', 'jump', 'jump', 70),
    bind('KeyE', 'pressed', 'jump', 'jump', 20),
  ]);
  tap('KeyE');
  expect(Math.min(...trace(40).map(({ y }) => y))).toBeCloseTo(-20, 0);
});

test('saving keeps unknown fields, and bindings that could not be read', () => {
  const good = { keys: ['KeyQ'], trigger: 'held', interruptible: true, note: 'mine' };
  const stored = { camera: 2, bindings: [good, { trigger: 'hold' }] };
  expect(readControls(stored).bindings).toEqual([good]);
  expect(storeControls(readControls(stored), stored)).toEqual(stored);
});

test('a sprint that is pressed goes forward at its speed', () => {
  const { tap, after } = stageOf([bind('KeyK', 'pressed', 'attack', 'sprint', 100)]);
  tap('KeyK');
  expect(after(30).x).toBe(30);
});

test('a held binding with no animation stops with its key, though nothing may interrupt it', () => {
  const { press, release, after } = stageOf([
    bind('KeyK', 'held', undefined, 'left', 60, { interruptible: false }),
  ]);
  press('KeyK');
  after(30);
  release('KeyK');
  expect(after(30).x).toBe(-30);
});

test.each(['pressed', 'held'])('of two bindings with one %s key, the later plays', (trigger) => {
  const { press, after } = stageOf([bind('KeyK', trigger, 'attack'), bind('KeyK', trigger, 'sneak')]);
  press('KeyK');
  expect(after(1).name).toBe('sneak');
});
