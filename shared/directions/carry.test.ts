import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as edits from '../animation/edits';
import { addMark, moveEvent, removeMark, updateMark } from '../animation/marks';
import { setPivot } from '../animation/marks-defaults';
import { createAnimation } from '../animation/model';
import { SEEDED } from '../animation/random.fixture';
import { readAnimation } from '../animation/read';
import { shiftSpan } from '../animation/spans';
import { scaleTime, setRate, setTime } from '../animation/timing';
import { writeAnimation } from '../animation/write';
import { rectOf } from '../basics/geometry';
import { DIRECTIONS } from '../character/model';
import { POINTING } from '../character/rules/facing';
import { carryEdit, copyTimingAndMarks } from './carry';

const HIT = { kind: 'boxes', name: 'hit', nth: 0 };
const AHEAD = { name: 'hit', x: 19, y: 4, width: 13, height: 24 };
const on = (...ids) => new Set(ids);

/** Cells of 32 pixels in a row of their own, with the feet at 16, 26. */
function facet(direction, frames = [{}, {}, {}]) {
  const cell = {
    y: 32 * DIRECTIONS.indexOf(direction),
    width: 32,
    height: 32,
    time: 0.1,
    pivot: { x: 16, y: 26 },
  };
  const keyframes = frames.map((frame, index) => ({ ...cell, x: 32 * index, ...frame }));
  return { pointing: POINTING[direction], animation: createAnimation({ name: direction }, keyframes) };
}

const carried = (from, change, to, given?) => carryEdit(from, change(from.animation), to, given);
const keyframesAfter = (...args) => carried(...args).animation.keyframes;
const timesOf = ({ animation }) => animation.keyframes.map(({ time }) => time);
const timed = (direction, ...times) =>
  facet(
    direction,
    times.map((time) => ({ time })),
  );

test.each([
  ['left', { x: 0, y: 4, width: 13, height: 24 }, [-4, undefined], { x: 2, y: 16 }, 8],
  ['up', { x: 4, y: 0, width: 24, height: 13 }, [undefined, -4], { x: 16, y: 2 }, 10],
  ['down', { x: 4, y: 19, width: 24, height: 13 }, [undefined, 4], { x: 16, y: 30 }, 10],
  ['downLeft', { x: 0, y: 13, width: 19, height: 19 }, [-3, 3], { x: 6, y: 26 }, 8],
])(
  'what is ahead of the right is ahead of %s, and a hurt box stays upright',
  (way, hit, motion, tip, hurtX) => {
    const hurt = { name: 'hurt', x: 10, y: 6, width: 14, height: 20 };
    const marks = { boxes: [AHEAD, hurt], points: [{ name: 'tip', x: 30, y: 16 }], moveX: 4 };
    const mark = (animation) => edits.updateKeyframes(animation, on(1), () => marks);
    const [, { boxes, points, moveX, moveY }] = keyframesAfter(facet('right'), mark, facet(way));
    expect(boxes).toEqual([
      { name: 'hit', ...hit },
      { ...hurt, x: hurtX },
    ]);
    expect([points, [moveX, moveY]]).toEqual([[{ name: 'tip', ...tip }], motion]);
  },
);

test('a box is mirrored around the anchor of each keyframe, whatever its size', () => {
  const left = facet('left', [{ width: 50, height: 40, pivot: undefined }]);
  const [{ boxes }] = keyframesAfter(
    facet('right', [{}]),
    (each) => addMark(each, on(0), 'boxes', AHEAD),
    left,
  );
  expect(boxes).toEqual([{ ...AHEAD, x: 9, y: 18 }]);
});

test('an adjusted box keeps its adjustment when it is stretched, moved, renamed or given damage', () => {
  const own = { name: 'hit', x: 2, y: 0, width: 28, height: 13, push: 3 };
  const [right, up] = [facet('right', [{}, { boxes: [AHEAD] }, {}]), facet('up', [{}, { boxes: [own] }, {}])];
  const boxesAfter = (change) => keyframesAfter(right, change, up).map(({ boxes }) => boxes?.[0]);
  const changed = (patch) => boxesAfter((each) => updateMark(each, on(1), HIT, () => patch))[1];
  expect(changed({ damage: 25 })).toEqual({ ...own, damage: 25 });
  expect(changed({ name: 'guard' })).toEqual({ ...own, name: 'guard' });
  expect(changed({ x: 21 })).toEqual({ ...own, y: -2 });
  expect(boxesAfter((each) => addMark(each, on(2), 'boxes', AHEAD))).toEqual([undefined, own, own]);
  const shift = (each) => removeMark(addMark(each, on(0), 'boxes', AHEAD), on(1), HIT);
  expect(boxesAfter(shift)).toEqual([own, undefined, undefined]);
});

test('a span that is dragged takes along the box that each keyframe had in that direction', () => {
  const [first, second] = [1, 2].map((x) => ({ name: 'hit', x, y: 0, width: 9, height: 9 }));
  const right = facet('right', [{ boxes: [AHEAD] }, { boxes: [AHEAD] }, {}]);
  const up = facet('up', [{ boxes: [first] }, { boxes: [second] }, {}]);
  const moved = keyframesAfter(right, (each) => shiftSpan(each, on(0, 1), HIT, { from: 1, to: 1 }), up);
  expect(moved.map(({ boxes }) => boxes)).toEqual([[], [first], [second]]);
});

test('an effect that is moved stays the one of its direction, and a new one is added beside it', () => {
  const effect = (value) => ({ name: 'effect', value });
  const [right, up] = ['right', 'up'].map((way) => facet(way, [{ events: [effect(way)] }, {}]));
  const eventsAfter = (change) => keyframesAfter(right, change, up).map(({ events }) => events);
  const ref = { kind: 'events', name: 'effect', nth: 0 };
  expect(eventsAfter((each) => moveEvent(each, ref, 0, 1))).toEqual([[], [effect('up')]]);
  expect(eventsAfter((each) => addMark(each, on(0), 'events', effect('dust')))[0]).toEqual([
    effect('up'),
    effect('dust'),
  ]);
});

test('cutting again, a pivot and a name are for one direction, though boxes move with the art', () => {
  const [right, up] = ['right', 'up'].map((way) => facet(way, [{ boxes: [AHEAD] }]));
  for (const change of [
    (each) => edits.updateKeyframes(each, on(0), (frame) => edits.movedBy(frame, 2, 1)),
    (each) => setPivot(each, on(0), { x: 1, y: 1 }),
    (each) => edits.setProperties(each, { name: 'other', texturePath: 'other.png' }),
  ]) {
    for (const to of [up, facet('up')])
      expect(carried(right, change, to)).toEqual({ animation: to.animation });
  }
});

test('a new picture, and a change to a mark that is not there, are left out and told', () => {
  const [right, up] = [facet('right', [{ boxes: [AHEAD] }]), facet('up', [{}])];
  const add = (each) => edits.insertRects(each, on(0), [{ x: 99, y: 0, width: 8, height: 8 }]);
  expect(carried(right, add, up)).toEqual({ animation: up.animation, omission: 'art' });
  const harden = (each) => updateMark(each, on(0), HIT, () => ({ damage: 1 }));
  expect(carried(right, harden, up)).toEqual({ animation: up.animation, omission: 'mark' });
});

test('another number of keyframes takes a rate, a factor and the loop, and nothing else', () => {
  const [right, up] = [timed('right', 0.1, 0.1, 0.2), timed('up', 0.2, 0.4)];
  const all = on(0, 1, 2);
  expect(timesOf(carried(right, (each) => setRate(each, all, 10), up, 'rate'))).toEqual([0.1, 0.1]);
  expect(timesOf(carried(right, (each) => setTime(each, all, 0.5), up))).toEqual([0.5, 0.5]);
  expect(timesOf(carried(right, (each) => scaleTime(each, all, 1.5), up, 'factor'))).toEqual([0.3, 0.6]);
  expect(carried(right, (each) => ({ ...each, loop: false }), up).animation.loop).toBe(false);
  for (const change of [
    (each) => setTime(each, on(2), 0.1),
    (each) => edits.remove(each, on(2)),
    (each) => edits.reverse(each, all),
    (each) => addMark(each, on(0), 'boxes', AHEAD),
  ])
    expect(carried(right, change, up)).toEqual({ animation: up.animation, omission: 'count' });
});

test('a copy makes a mirror exact, leaves a turned box where it was put, and fits another count to the length', () => {
  const right = facet('right', [
    { time: 0.3, boxes: [{ ...AHEAD, damage: 5 }] },
    { boxes: [AHEAD], cancels: [{ into: '' }] },
  ]);
  const own = { name: 'hit', x: 2, y: 0, width: 28, height: 13 };
  const drifted = (way) =>
    facet(way, [{ boxes: [{ ...own, stun: 1 }], moveX: 9, events: [{ name: 'a', value: '' }] }, {}]);
  const up = copyTimingAndMarks(right, drifted('up')).animation.keyframes;
  expect(up).toMatchObject([{ time: 0.3, moveX: undefined, events: [] }, { cancels: [{ into: '' }] }]);
  expect(up.map(({ boxes }) => boxes)).toEqual([[{ ...own, damage: 5 }], [own]]);
  expect(copyTimingAndMarks(right, drifted('left')).animation.keyframes[0].boxes).toEqual([
    { ...AHEAD, x: 0, damage: 5 },
  ]);
  const longer = copyTimingAndMarks(right, timed('up', 0.2, 0.2, 0.4));
  expect([timesOf(longer), longer.omission]).toEqual([[0.1, 0.1, 0.2], 'count']);
});

const [near, size] = [fc.integer({ min: -8, max: 40 }), fc.integer({ min: 1, max: 30 })];
const step = fc.integer({ min: -1, max: 1 });
const name = fc.constantFrom('hit', 'hit2', 'hurt');
const withValue = (values, edit) => values.map((value) => (animation, ids) => edit(animation, ids, value));
const setting = (patches) =>
  withValue(patches, (each, ids, patch) => edits.updateKeyframes(each, ids, () => patch));
const edit = fc.oneof(
  fc.constantFrom(edits.duplicate, edits.remove, edits.reverse, edits.pingPong),
  withValue(fc.nat(8), edits.moveTo),
  withValue(fc.record({ from: step, to: step }), (each, ids, by) => shiftSpan(each, ids, HIT, by)),
  withValue(fc.constantFrom(0.05, 0.25), setTime),
  withValue(fc.record({ name, x: near, y: near, width: size, height: size }), (each, ids, box) =>
    addMark(each, ids, 'boxes', box),
  ),
  withValue(fc.record({ name, x: near, y: near }), (each, ids, point) => addMark(each, ids, 'points', point)),
  withValue(fc.record({ x: near, width: size, damage: size }, { requiredKeys: [] }), (each, ids, patch) =>
    updateMark(each, ids, HIT, () => patch),
  ),
  withValue(name, (each, ids, which) => removeMark(each, ids, { ...HIT, name: which })),
  withValue(fc.constantFrom('a.wav', 'b.wav'), (each, ids, value) =>
    addMark(each, ids, 'events', { name: 'sound', value }),
  ),
  setting(fc.record({ moveX: fc.option(size, { nil: undefined }) })),
  setting(fc.record({ cancels: fc.uniqueArray(name).map((all) => all.map((into) => ({ into }))) })),
);

/** As its file would give it back, in any order of marks. */
const meaningOf = (animation) =>
  readAnimation(writeAnimation(animation)).keyframes.map((frame) => ({
    ...frame,
    source: undefined,
    ...Object.fromEntries(
      ['boxes', 'points', 'events', 'cancels'].map((list) => [
        list,
        (frame[list] ?? []).map((mark) => JSON.stringify({ ...mark, source: undefined })).sort(),
      ]),
    ),
  }));

test('after any edits, a direction that followed each is what one copy of the result gives, on its own art', () => {
  const way = fc.constantFrom(...DIRECTIONS);
  const steps = fc.array(fc.tuple(edit, fc.nat(255)), { maxLength: 10, size: 'max' });
  const property = fc.property(way, way, steps, (open, other, run) => {
    let [from, to] = [open, other].map((each) => facet(each, [{}, {}, {}, {}]));
    const rowOf = ({ animation }) => animation.keyframes.map((frame) => ({ ...rectOf(frame), y: 0 }));
    for (const [change, mask] of run) {
      const chosen = from.animation.keyframes.filter((_, index) => mask & (1 << (index % 8)));
      const after = change(from.animation, new Set(chosen.map(({ id }) => id)));
      const { animation, omission } = carryEdit(from, after, to);
      expect(omission).toBeUndefined();
      if (after === from.animation) expect(animation).toBe(to.animation);
      [from, to] = [
        { ...from, animation: after },
        { ...to, animation },
      ];
    }
    const { keyframes, nextId } = to.animation;
    expect(rowOf(to)).toEqual(rowOf(from));
    expect(keyframes.filter(({ y }) => y !== 32 * DIRECTIONS.indexOf(other))).toEqual([]);
    expect(new Set(keyframes.map(({ id }) => id).filter((id) => id < nextId)).size).toBe(keyframes.length);
    const bare = facet(other, keyframes.map(rectOf));
    expect(meaningOf(to.animation)).toEqual(meaningOf(copyTimingAndMarks(from, bare).animation));
  });
  fc.assert(property, SEEDED);
});
