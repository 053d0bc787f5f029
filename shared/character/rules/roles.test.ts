import { expect, test } from 'vitest';
import { clip, FIGHTER, HERO, stage } from '../stage.fixture';

const frames = ({ index }) => `#${index + 1}`;
const posed = ({ name, mirrored }) => (mirrored ? `${name} mirrored` : name);
const without = (clips, ...stems) =>
  Object.fromEntries(Object.entries(clips).filter(([stem]) => !stems.includes(stem)));
const turnaround = (move, directions, each = clip([0.1, 0.1, 0.1])) =>
  Object.fromEntries(directions.map((direction) => [`${move}_${direction}`, each]));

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

test.each([30, 60, 144])('at %i Hz it walks exactly at its speed, and keeps facing that way', (rate) => {
  const { press, release, after } = stage({ rate, character: { walkSpeed: 71 } });
  press('ArrowLeft');
  expect(after(rate)).toMatchObject({ name: 'walk', x: -71, mirrored: true });
  release('ArrowLeft');
  expect(after(10)).toMatchObject({ name: 'idle', x: -71, mirrored: true });
});

test('the last direction pressed wins', () => {
  const { press, release, after } = stage();
  press('KeyD');
  after(8);
  press('KeyA');
  expect(after(2)).toMatchObject({ x: 6, mirrored: true });
  release('KeyA');
  expect(after(1)).toMatchObject({ x: 7, mirrored: false });
});

test.each([
  ['mirrored', HERO],
  ['drawn both ways', turnaround('walk', ['left', 'right'])],
  ['on a floor', turnaround('walk', ['left', 'right', 'up', 'down'])],
])('turning keeps the walk’s phase, and repeats no footstep: %s', (_case, clips) => {
  const { press, release, trace, events } = stage({ clips });
  const shown = Array.from({ length: 9 }, (_, turn) => {
    const [on, off] = turn % 2 ? ['KeyA', 'KeyD'] : ['KeyD', 'KeyA'];
    release(off);
    press(on);
    return trace(4);
  }).flat();
  expect(shown.map(({ index }) => index)).toEqual(shown.map((_, update) => Math.floor(update / 6) % 3));
  expect(events.map(({ update }) => update)).toEqual([0, 6, 12, 18, 24, 30]);
});

test('Shift runs, but only while walking', () => {
  const { press, after } = stage();
  press('ShiftLeft');
  expect(after(5)).toMatchObject({ name: 'idle', x: 0 });
  press('ArrowLeft');
  expect(after(30)).toMatchObject({ name: 'run', x: -60 });
});

test.each([30, 60, 144, 1000])('at %i Hz a jump rises to its height, falls and lands', (rate) => {
  const { tap, trace } = stage({ clips: FIGHTER, rate });
  tap('Space');
  const shown = trace(rate);
  expect([...new Set(shown.map(({ name }) => name))]).toEqual(['jump', 'fall', 'land', 'idle']);
  expect(Math.min(...shown.map(({ y }) => y))).toBeCloseTo(-40, rate > 200 ? -0.5 : 0);
  expect(shown.filter(({ y }) => y < 0).length / rate).toBeCloseTo(0.6, 1);
});

test('a jump with no fall or landing of its own crouches first, and lands on its last keyframe', () => {
  const { tap, story } = stage();
  tap('Space');
  const where = ({ name, index, y }) => `${name} ${y < 0 ? 'in the air' : `#${index + 1}`}`;
  expect(story(38, where)).toBe('jump #1 6, jump in the air 24, jump #4 1, jump #5 6, idle #1 1');
});

test('a jump is steered, cannot be repeated in the air, and its landing gives way to the walk', () => {
  const { tap, press, after, story } = stage({ clips: FIGHTER });
  tap('Space');
  after(5);
  press('ArrowLeft');
  tap('Space');
  expect(after(5)).toMatchObject({ name: 'jump', x: -5, mirrored: true });
  expect(story(31)).toBe('jump 8, fall 18, land 3, walk 2');
});

test.each([
  [['fall', 'land'], 'jump 30, idle 10'],
  [['jump'], 'fall 36, land 4'],
  [['land'], 'jump 18, fall 18, idle 4'],
])('without %j a neighbour stands in', (missing, expected) => {
  const { tap, story } = stage({ clips: without(FIGHTER, ...missing) });
  tap('Space');
  expect(story(40)).toBe(expected);
});

test('a role whose animation has gone still moves, and the rest plays', () => {
  const roles = { idle: { any: 'IDLE.xml' }, walk: { any: 'gone.xml' }, jump: { any: 'gone.xml' } };
  const { press, tap, after } = stage({ character: { roles } });
  press('ArrowRight');
  tap('Space');
  expect(after(12)).toMatchObject({ name: 'idle', x: 12, y: expect.closeTo(-40, 1) });
  tap('KeyX');
  expect(after(1).name).toBe('attack');
});

test.each([
  ['KeyD', 1],
  ['KeyA', -1],
])('ten loops of root motion travel exactly ten times one loop: %s', (key, side) => {
  const walk = clip([{ moveX: 7 }, { moveX: 3.3, time: 0.07 }, { moveX: -1, time: 0.02 }]);
  const { press, after } = stage({ clips: { idle: HERO.idle, walk } });
  press(key);
  const { x } = after(13);
  expect(x).toBe((side * Math.round(9.3 * 256)) / 256);
  expect(after(9 * 13).x).toBe(10 * x);
});

test('a walk that stands in for the idle stays where it is', () => {
  expect(stage({ clips: { walk: clip([{ moveX: 7 }]) } }).after(30)).toMatchObject({ name: 'walk', x: 0 });
});

test.each([
  [['KeyW'], 'walk_up', 0, -60],
  [['KeyS'], 'walk_down', 0, 60],
  [['KeyA'], 'walk_left', -60, 0],
  [['KeyD'], 'walk_left mirrored', 60, 0],
  [['KeyW', 'KeyA'], 'walk_left', -42.4, -42.4],
  [['KeyS', 'KeyD'], 'walk_left mirrored', 42.4, 42.4],
])('on a floor, %j shows %s, and keeps that at rest', (keys, pose, x, y) => {
  const { press, release, after, story, events } = stage({
    clips: turnaround('walk', ['up', 'down', 'left']),
  });
  keys.forEach(press);
  expect(story(60, posed)).toBe(`${pose} 60`);
  keys.forEach(release);
  events.length = 0;
  expect(story(30, (shown) => `${posed(shown)} ${frames(shown)}`)).toBe(`${pose} #1 30`);
  expect([after(1), events]).toMatchObject([{ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) }, []]);
});

test('eight directions have their own art, and a move goes the way that it faces', () => {
  const clips = {
    ...turnaround('walk', ['n', 'ne', 'e', 'se', 's']),
    ...turnaround('idle', ['n', 'e', 's']),
    attack_n: clip([{ moveY: -5 }], false),
    attack_e: clip([{ moveX: 5 }], false),
  };
  const { press, release, tap, after } = stage({ clips });
  ['KeyW', 'KeyA'].forEach(press);
  expect(posed(after(1))).toBe('walk_ne mirrored');
  release('KeyA');
  const { x, y } = after(1);
  release('KeyW');
  tap('KeyX');
  expect(after(6)).toMatchObject({ name: 'attack_n', x, y: y - 5 });
  expect(after(1).name).toBe('idle_n');
});

test('on a floor, a walk’s root motion gives its pace in all eight directions', () => {
  const clips = { walk_up: clip([{ moveY: -12 }]), walk_right: clip([{ moveX: 12 }]) };
  const { press, after } = stage({ clips });
  ['KeyW', 'KeyD'].forEach(press);
  expect(after(60)).toMatchObject({ x: expect.closeTo(84.8, 1), y: expect.closeTo(-84.8, 1) });
});

test.each([
  ['bobs', [{ moveY: -1 }, { moveY: 1 }]],
  ['sways', [{ moveX: -1 }, { moveX: 1 }]],
  ['only rises', [{ moveY: -1 }, {}]],
])('a walk whose root motion only %s goes at the walking speed', (_, frames) => {
  const { press, after } = stage({ clips: { idle: HERO.idle, walk: clip(frames) } });
  press('KeyD');
  expect(after(60)).toMatchObject({ x: 60, y: 0 });
});

test.each([
  ['steps back', 'KeyD', { walk_right: clip([{ moveX: 5 }, { moveX: -1 }]) }, { x: 40, y: 0 }],
  ['steps back, mirrored', 'KeyA', { walk_right: clip([{ moveX: 5 }, { moveX: -1 }]) }, { x: -40, y: 0 }],
  ['sways', 'KeyS', { walk_down: clip([3, -3].map((moveX) => ({ moveX, moveY: 4 }))) }, { x: 0, y: 80 }],
])('on a floor, ten loops of a walk that %s go ten times as far as it is drawn', (_, key, clips, end) => {
  const { press, after } = stage({ clips: { walk_up: HERO.walk, ...clips } });
  press(key);
  expect(after(120)).toMatchObject(end);
});
