import { expect, test } from 'vitest';
import { clip, FIGHTER, HERO, stage } from '../stage.fixture';

const bound = (move, clips = HERO) =>
  stage({
    clips,
    moves: [{ name: 'q', keys: ['KeyQ'], look: { any: 'attack.xml' }, interruptible: true, ...move }],
  });

test.each([
  ['pressed', 'attack 18, idle 12', 'idle 30'],
  ['released', 'idle 30', 'attack 18, idle 12'],
  ['held', 'attack 30', 'idle 30'],
  ['toggled', 'attack 30', 'attack 30'],
])('a %s move', (trigger, whileDown, afterwards) => {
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

test('a held move that cannot be interrupted plays to its end', () => {
  const { tap, story } = bound({ trigger: 'held', interruptible: false });
  tap('KeyQ');
  expect(story(20)).toBe('attack 18, idle 2');
});

test('of a held move and a direction, the later wins, and the other comes back', () => {
  const { press, release, story } = bound({ trigger: 'held' });
  const changes = [() => press('KeyQ'), () => press('KeyD'), () => release('KeyD')];
  expect(changes.map((change) => (change(), story(5)))).toEqual(['attack 5', 'walk 5', 'attack 5']);
});

test.each([true, false])('the first and last keyframes’ events fire exactly once (loop: %s)', (loop) => {
  const { tap, trace, events } = stage({ clips: { ...HERO, attack: clip([0.1, 0.1, 0], loop) } });
  tap('KeyX');
  trace(40);
  const fired = events
    .filter(({ file }) => file === 'attack.xml')
    .map(({ update, value }) => [update, value]);
  expect(fired).toEqual([
    [0, '1'],
    [6, '2'],
    [12, '3'],
  ]);
});

test('a keyframe that is cut off before it shows fires nothing', () => {
  const { tap, trace, events } = stage();
  trace(12);
  tap('KeyX');
  trace(1);
  expect(events.map(({ file }) => file)).toEqual(['idle.xml', 'attack.xml']);
});

test('an attack into a held walk never flashes idle', () => {
  const { tap, press, story, after } = stage();
  tap('KeyX');
  story(3);
  press('ArrowLeft');
  expect(story(16, ({ name, mirrored }) => `${name} ${mirrored}`)).toBe('attack false 15, walk true 1');
  expect(after(4).x).toBe(-5);
});

test('a direction cuts an interruptible move short, unless it was held before', () => {
  const { tap, press, story } = bound({});
  press('KeyD');
  tap('KeyQ');
  expect(story(5)).toBe('attack 5');
  press('KeyA');
  expect(story(5)).toBe('walk 5');
});

test.each([
  [10, 'attack 8, idle 22'],
  [11, 'attack 7, attack2 18, idle 5'],
  [18, 'attack2 18, idle 12'],
  [19, 'attack 18, idle 12'],
])('a press %i updates after an attack began', (updates, expected) => {
  const { tap, story } = stage({ clips: FIGHTER });
  tap('KeyX');
  story(updates);
  tap('KeyX');
  expect(story(30)).toBe(expected);
});

test('mashing either key plays the combo round and round, and one press starts one move', () => {
  const { tap, story } = stage({ clips: FIGHTER });
  const mashed = Array.from({ length: 13 }, (_, count) => (tap(count % 2 ? 'KeyX' : 'KeyJ'), story(6)));
  expect(
    mashed
      .join()
      .replaceAll(' 6', '')
      .replace(/(\w+)(,\1\b)+/g, '$1'),
  ).toBe('attack,attack2,attack3,attack');
  const quick = stage({ clips: { idle: HERO.idle, attack1: clip([0.02]), attack2: clip([0.02]) } });
  quick.tap('KeyX');
  expect(quick.story(10)).toBe('attack1 2, idle 8');
});

test.each([
  ['ATTACK2', 'KeyX', 'attack 3, attack2 5'],
  ['attack3.xml', 'KeyX', 'attack 3, attack3 5'],
  ['attack2', 'Space', 'attack 8'],
  ['Jump', 'Space', 'attack 3, jump 5'],
  ['', 'KeyX', 'attack 3, attack2 5'],
  ['', 'KeyA', 'attack 3, walk 5'],
])('a cancel into “%s”, and %s just before it opens', (into, key, expected) => {
  const attack = clip([0.1, { cancels: [{ into }], time: 0.3 }], false);
  const { tap, press, story } = stage({ clips: { ...FIGHTER, attack } });
  tap('KeyX');
  story(3);
  press(key);
  expect(story(8)).toBe(expected);
});

test('an attack in the air keeps its momentum, and then it falls', () => {
  const { tap, press, release, after, story } = stage({ clips: FIGHTER });
  press('ArrowRight');
  tap('Space');
  after(2);
  tap('KeyX');
  release('ArrowRight');
  expect(after(18)).toMatchObject({ name: 'attack', x: 20 });
  expect(story(17)).toBe('fall 16, land 1');
});

test('one key has a move for the ground and one for the air, which the landing ends', () => {
  const { tap, story } = stage({ clips: { ...FIGHTER, air_attack: clip([1], false) } });
  tap('Space');
  story(10);
  tap('KeyX');
  expect(story(27)).toBe('air_attack 26, land 1');
  tap('KeyX');
  expect(story(1)).toBe('attack 1');
});

test('an intro leads into a loop, which lasts while the key is down', () => {
  const { press, release, story } = stage({
    clips: { ...HERO, charge_start: clip([0.1]), charge_loop: clip([0.1]) },
  });
  press('Digit1');
  expect(story(21)).toBe('charge_start 6, charge_loop 15');
  release('Digit1');
  expect(story(5)).toBe('charge_loop 3, idle 2');
});

test('root motion lunges the way it faces, and lifts it against gravity until the move ends', () => {
  const attack = clip([{ moveX: 10, moveY: -30 }, 0.1, { moveX: 3 }], false);
  const { tap, press, release, after, story } = stage({ clips: { ...FIGHTER, attack } });
  press('KeyA');
  tap('KeyX');
  after(1);
  release('KeyA');
  expect(after(17)).toMatchObject({ x: -13, y: -30 });
  expect(story(17)).toBe('fall 16, land 1');
});

test('edits apply to the move that is playing, and a move that has gone ends', () => {
  const { edit, tap, story } = stage();
  tap('KeyX');
  story(14);
  edit({ clips: { ...HERO, attack: clip([0.1, 0.2]) } });
  expect(story(12)).toBe('attack 10, idle 2');
  tap('KeyX');
  story(3);
  edit({ moves: [] });
  expect(story(13, ({ name, index }) => `${name} #${index + 1}`)).toBe('idle #1 12, idle #2 1');
});

test.each([
  ['walk', 'KeyD'],
  ['guard', 'KeyS'],
])('a cancel into anything lets in a %s that was held before the move began', (name, key) => {
  const attack = clip([0.1, { cancels: [{ into: '' }] }], false);
  const { press, tap, story } = stage({ clips: { ...HERO, attack, guard: clip([0.1]) } });
  press(key);
  story(2);
  tap('KeyX');
  expect(story(12)).toBe(`attack 6, ${name} 6`);
});
