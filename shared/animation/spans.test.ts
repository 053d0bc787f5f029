import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setBlow } from './blows';
import { MOTION, moveEvent } from './marks';
import { createAnimation } from './model';
import { MotionPath } from './root-motion';
import { idsIn, shiftSpan, spansOf } from './spans';
import { writeAnimation } from './write';

const HIT = { kind: 'boxes', name: 'hit', nth: 0 };
const box = (name, x = 0) => ({ name, x, y: 0, width: 4, height: 4 });
const clip = (...mores) =>
  createAnimation(
    {},
    mores.map((more) => ({ x: 0, y: 0, width: 8, height: 8, time: 0.1, ...more })),
  );
/** `.12.` is four keyframes, whose second and third have a hit box at that x. */
const hits = (text) => clip(...[...text].map((x) => (x === '.' ? {} : { boxes: [box('hit', Number(x))] })));
const textOf = ({ keyframes }) => keyframes.map(({ boxes }) => boxes?.[0]?.x ?? '.').join('');

function shiftFirst(animation, ref, from, to) {
  const [span] = spansOf(animation.keyframes);
  return shiftSpan(animation, idsIn(animation.keyframes, span), ref, { from, to });
}

test('a span runs while its name, or its cancel, stays the same', () => {
  const { keyframes } = clip(
    { boxes: [box('hit'), box('body')], cancels: [{ into: 'a' }] },
    { boxes: [box('hit2'), box('hit')], cancels: [{ into: 'a', onHit: true }], moveY: 1 },
    { moveX: 2 },
    { boxes: [box('hit'), box('hurtHead')] },
  );
  expect(spansOf(keyframes).map(({ lane, ref, from, to }) => `${lane} ${ref.name} ${from}-${to}`)).toEqual([
    'hit hit 0-1',
    'cancel a 0-0',
    'hit hit2 1-1',
    'cancel a 1-1',
    'motion  1-2',
    'hit hit 3-3',
    'hurt hurtHead 3-3',
  ]);
});

test.each([
  ['.12..', 0, 2, '.1222'],
  ['.12..', -1, 0, '112..'],
  ['.12..', 1, 0, '..2..'],
  ['.12..', 0, -5, '.1...'],
  ['.12..', 5, 0, '..2..'],
  ['.12..', 1, 1, '..12.'],
  ['.12..', 9, 9, '...12'],
  ['12..3', 0, 9, '12223'],
  ['12..3', 9, 9, '..123'],
])('%s with its ends shifted by %i and %i is %s', (before, from, to, after) => {
  expect(textOf(shiftFirst(hits(before), HIT, from, to))).toBe(after);
});

test('a span that cannot go further is no edit', () => {
  const animation = hits('12.');
  expect(shiftFirst(animation, HIT, -1, -1)).toBe(animation);
});

test.each([
  [[12, 0, 0], 0, 2, [4, 4, 4]],
  [[4, 4, 4], 0, -2, [12, undefined, undefined]],
  [[-2, 10, 0, 0], 0, 2, [-1, -1, 5, 5]],
  [[1, 0, 0, 0], 0, 3, [0.3, 0.2, 0.3, 0.2]],
  [[3, 5, 0], 1, 1, [undefined, 3, 5]],
])('motion of %j, shifted by %i and %i, is %j', (before, from, to, after) => {
  const animation = clip(...before.map((moveX) => ({ moveX: moveX || undefined })));
  expect(shiftFirst(animation, MOTION, from, to).keyframes.map(({ moveX }) => moveX)).toEqual(after);
});

test('however motion is stretched, it ends at the same place', () => {
  const time = fc.constantFrom(0, 0.02, 0.1, 0.35);
  const moving = fc.record({ time, moveX: fc.integer({ min: 1, max: 90 }), moveY: fc.constantFrom(-3, 0.5) });
  const [some, by] = [{ minLength: 1, maxLength: 6 }, fc.integer({ min: -6, max: 6 })];
  fc.assert(
    fc.property(fc.array(moving, some), fc.array(fc.record({ time }), some), by, (span, rest, to) => {
      const before = clip(...span, ...rest);
      const [was, is] = [before, shiftFirst(before, MOTION, 0, to)].map(
        ({ keyframes }) => MotionPath.of(keyframes).total,
      );
      expect(is).toEqual({ x: expect.closeTo(was.x, 3), y: expect.closeTo(was.y, 3) });
    }),
    { seed: 1 },
  );
});

test('a blow is set on every box of its name, and the usual one is not written', () => {
  const animation = clip({ boxes: [box('hit'), box('hit2')] }, {}, { boxes: [box('hit')] });
  expect(setBlow(animation, 'hit', 'damage', 10)).toBe(animation);
  const written = writeAnimation(setBlow(animation, 'hit', 'damage', 0));
  expect(written.match(/<Box .*/g).map((line) => line.includes('Damage="0"'))).toEqual([true, false, true]);
  expect(written).not.toMatch(/Stun|Push|HitStop/);
});

test('an effect takes its point to a keyframe that lacks it', () => {
  const tip = (x) => ({ points: [{ name: 'tip', x, y: 0 }] });
  const animation = clip({ ...tip(1), events: [{ name: 'effect', value: 'a', point: 'tip' }] }, {}, tip(2));
  const movedTo = (id) =>
    moveEvent(animation, { kind: 'events', name: 'effect', nth: 0 }, 0, id).keyframes[id];
  expect([movedTo(1), movedTo(2)]).toMatchObject([tip(1), tip(2)]);
});
