// Random characters and input, for property tests.
import fc from 'fast-check';
import { buildRig } from '../rig/build-rig';
import { CONTROLS, DIRECTIONS, MOVEMENTS, PLACES, PLAIN_CHARACTER, ROLES, TRIGGERS, VIEWS } from '../model';
import { clip, clipsOf } from '../stage.fixture';

const STEMS = ['a', 'b', 'c', 'd', 'e'];
const MOVES = ['one', 'two', 'three', 'four'];
export const STEERING = {
  left: 'KeyA',
  right: 'KeyD',
  up: 'KeyW',
  down: 'KeyS',
  run: 'ShiftLeft',
  jump: 'Space',
};
const BUTTONS = ['KeyX', 'KeyC', 'KeyV'];

const maybe = (each) => fc.option(each, { nil: undefined, freq: 2 });
const few = (each, maxLength = 2) => fc.array(each, { maxLength });
const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((count) => count / 10);
const seconds = (most) => fc.integer({ min: 0, max: 100 * most }).map((count) => count / 100);

const boxes = fc.record({
  name: fc.constantFrom('hit', 'hit2', 'hurt'),
  x: tenths(-20, 50),
  y: tenths(0, 30),
  width: tenths(0, 60),
  height: tenths(0, 30),
  damage: maybe(fc.nat(60)),
  hitStop: maybe(seconds(0.2)),
  stun: maybe(seconds(0.6)),
  push: maybe(tenths(-10, 30)),
});

const keyframes = fc.record({
  time: seconds(0.15),
  moveX: maybe(tenths(-9, 9)),
  moveY: fc.oneof({ weight: 6, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: tenths(-9, 9) }),
  boxes: few(boxes),
  points: few(fc.record({ name: fc.constant('tip'), x: tenths(0, 40), y: tenths(0, 40) }), 1),
  events: few(
    fc.record({
      name: fc.constant('effect'),
      value: fc.constantFrom('a', 'gone'),
      point: fc.constant('tip'),
      follows: fc.boolean(),
    }),
    1,
  ),
  cancels: few(fc.record({ into: fc.constantFrom('', 'jump', ...MOVES), onHit: fc.boolean() }), 1),
});

const clips = fc
  .tuple(fc.array(keyframes, { minLength: 1, maxLength: 5 }), fc.boolean())
  .map(([frames, loop]) => clip(frames, loop));
const files = fc.constantFrom(...STEMS, 'gone').map((stem) => `${stem}.xml`);
const looks = fc.oneof(
  fc.record({ any: files }),
  fc.dictionary(fc.constantFrom(...DIRECTIONS), files, { minKeys: 1, noNullPrototype: true }),
);

const moves = fc.record({
  keys: fc.subarray(BUTTONS),
  trigger: fc.constantFrom('pressed', ...TRIGGERS),
  where: fc.constantFrom(...PLACES),
  follows: maybe(fc.constantFrom(...MOVES)),
  look: looks,
  leadsInto: maybe(looks),
  movement: maybe(fc.record({ kind: fc.constantFrom(...MOVEMENTS), amount: tenths(0, 90) })),
  interruptible: fc.boolean(),
});

export const characters = fc
  .record({
    view: fc.constantFrom(...VIEWS),
    facesLeft: fc.boolean(),
    walkSpeed: tenths(0, 200),
    jumpHeight: tenths(0, 80),
    gravity: tenths(300, 3000),
    crouchesToJump: fc.boolean(),
    pressMemory: seconds(0.3),
    roles: fc.dictionary(fc.constantFrom(...ROLES), looks, { noNullPrototype: true }),
    moves: few(moves, MOVES.length).map((all) => all.map((move, index) => ({ ...move, name: MOVES[index] }))),
  })
  .map((own) => ({
    ...PLAIN_CHARACTER,
    controls: Object.fromEntries(
      CONTROLS.map((name) => [name, { ...PLAIN_CHARACTER.controls[name], keys: [STEERING[name]] }]),
    ),
    ...own,
  }));

export const troupes = fc
  .record({ character: characters, all: fc.record(Object.fromEntries(STEMS.map((stem) => [stem, clips]))) })
  .map(({ character, all }) => ({ character, clips: clipsOf(all), effects: clipsOf({ a: all.a }) }));

export const rates = fc.constantFrom(30, 60, 144);

export const rigs = fc.tuple(troupes, rates).map(([troupe, rate]) => buildRig(troupe, { rate }));

/** For each update, the changes of keys that it sees. */
export const keyScripts = fc
  .array(
    fc.tuple(fc.constantFrom(...Object.values(STEERING), ...BUTTONS, ...BUTTONS), fc.boolean(), fc.nat(8)),
    { minLength: 20, maxLength: 60 },
  )
  .map((changes) =>
    changes.flatMap(([button, isDown, wait]) => [
      [{ type: isDown ? 'press' : 'release', button }],
      ...Array(wait).fill([]),
    ]),
  );
