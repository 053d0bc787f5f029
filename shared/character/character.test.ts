import { expect, test } from 'vitest';
import { clip, HERO, stage } from './stage.fixture';

const frames = ({ index }) => `#${index + 1}`;
const bound = (binding, clips = HERO) =>
  stage({ clips, bindings: [{ keys: ['KeyQ'], animation: 'attack.xml', ...binding }] });

test.each([
  [30, 0.1, 3],
  [60, 0.1, 6],
  [144, 0.1, 15],
  [60, 0.02, 2],
  [60, 1, 61],
  [60, 0, 1],
])('at %i Hz the game holds %f s for %i updates', (rate, time, updates) => {
  const { story } = stage({ clips: { idle: clip([time, time]) }, rate });
  expect(story(3 * updates, frames)).toBe(`#1 ${updates}, #2 ${updates}, #1 ${updates}`);
});

test('as authored, leftover time is kept, and a keyframe shorter than an update still fires', () => {
  const { trace, events } = stage({ clips: { idle: clip([0.02, 0.001, 0.001, 0.078]) }, asAuthored: true });
  trace(600);
  expect(events.map(({ value }) => value).join('')).toBe('1234'.repeat(100));
});

test('it walks at its speed while the key is held, and keeps facing that way', () => {
  const { press, release, after } = stage();
  press('ArrowLeft');
  expect(after(60)).toMatchObject({ name: 'walk', x: -60, facing: -1 });
  release('ArrowLeft');
  expect(after(10)).toMatchObject({ name: 'idle', x: -60, facing: -1 });
});

test('the last direction pressed wins, and turning does not restart the walk', () => {
  const { press, release, after } = stage();
  press('KeyD');
  after(8);
  press('KeyA');
  expect(after(2)).toMatchObject({ x: 6, facing: -1, index: 1 });
  release('KeyA');
  expect(after(1)).toMatchObject({ x: 7, facing: 1 });
});

test('Shift runs, but only while walking', () => {
  const { press, after } = stage();
  press('ShiftLeft');
  expect(after(5)).toMatchObject({ name: 'idle', x: 0 });
  press('ArrowLeft');
  expect(after(30)).toMatchObject({ name: 'run', x: -60 });
});

test.each([
  ['pressed', 'attack 18, idle 12', 'idle 30'],
  ['released', 'idle 30', 'attack 18, idle 12'],
  ['held', 'attack 30', 'idle 30'],
  ['toggled', 'attack 30', 'attack 30'],
])('a %s binding', (trigger, whileDown, afterwards) => {
  const { press, release, story } = bound({ trigger });
  press('KeyQ');
  expect(story(30)).toBe(whileDown);
  release('KeyQ');
  expect(story(30)).toBe(afterwards);
});

test('a second press ends a toggle', () => {
  const { tap, story } = bound({ trigger: 'toggled' });
  tap('KeyQ');
  story(5);
  tap('KeyQ');
  expect(story(5)).toBe('idle 5');
});

test('a one-shot move of a looping clip fires each event once', () => {
  const { tap, trace, events } = stage();
  tap('KeyX');
  trace(40);
  expect(events.filter(({ file }) => file === 'attack.xml').map(({ update }) => update)).toEqual([0, 6, 12]);
});

test.each([
  [false, 'attack 15, walk 5', 5],
  [true, 'walk 20', 20],
])('walking into an attack that is interruptible: %s', (interruptible, expected, x) => {
  const { scene, tap, press, story, playtest } = stage();
  scene.controls.bindings.find(({ keys }) => keys.includes('KeyX')).interruptible = interruptible;
  tap('KeyX');
  story(3);
  press('ArrowRight');
  expect([story(20), playtest.run.character.x]).toEqual([expected, x]);
});

test('a held move that cannot be interrupted plays to its end', () => {
  const { tap, story } = bound({ trigger: 'held', interruptible: false });
  tap('KeyQ');
  expect(story(20)).toBe('attack 18, idle 2');
});

test.each([
  [3, 'attack 15, idle 10'],
  [14, 'attack 22, idle 3'],
])('a press %i updates into an attack', (updates, expected) => {
  const { tap, story } = stage();
  tap('KeyX');
  story(updates);
  tap('KeyX');
  expect(story(25)).toBe(expected);
});

test('a jump crouches, is in the air for its middle keyframes, and lands on its last', () => {
  const { tap, trace } = stage();
  tap('Space');
  const shown = trace(37);
  const inAir = shown.filter(({ height }) => height > 0);
  expect([inAir.length, inAir[0].index, inAir.at(-1).index]).toEqual([24, 1, 3]);
  expect(Math.max(...inAir.map(({ height }) => height))).toBeCloseTo(40, 0);
  expect(shown.slice(-2).map(({ name }) => name)).toEqual(['jump', 'idle']);
});

test('a jump is steered, and cannot be repeated in the air', () => {
  const { tap, press, after, story } = stage();
  tap('Space');
  after(10);
  press('ArrowLeft');
  tap('Space');
  expect(after(5)).toMatchObject({ name: 'jump', x: -5, facing: -1 });
  expect(story(23)).toBe('jump 21, walk 2');
});

test('an attack in the air keeps its momentum and lasts until the landing', () => {
  const { tap, press, after, story } = stage();
  press('ArrowRight');
  tap('Space');
  after(8);
  tap('KeyX');
  expect(story(23)).toBe('attack 22, walk 1');
  expect(after(1)).toMatchObject({ x: 32, height: 0 });
});

test('a binding to a missing animation still moves, and the others play', () => {
  const { scene, press, tap, after } = stage();
  for (const file of ['walk.xml', 'jump.xml']) scene.clips.delete(file);
  press('ArrowRight');
  tap('Space');
  expect(after(15)).toMatchObject({ name: 'idle', x: 15, height: expect.closeTo(40, 0) });
  tap('KeyX');
  expect(after(1).name).toBe('attack');
});

test('edits apply to the move that is playing', () => {
  const { scene, tap, story } = stage();
  tap('KeyX');
  story(14);
  scene.clips.set('attack.xml', clip([0.1, 0.2]));
  expect(story(12)).toBe('attack 10, idle 2');
});
