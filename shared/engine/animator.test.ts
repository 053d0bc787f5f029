import { expect, test } from 'vitest';
import { Animator } from './animator';

const clip = (times, loop = true) => ({ keyframes: times.map((time, id) => ({ id, time })), loop });

function indexAfter(animator, seconds, rate) {
  for (let frame = 0; frame < seconds * rate; frame++) animator.advance(1 / rate);
  return animator.index;
}

test.each([2, 30, 60, 144])('shows the same frames at %i Hz', (rate) => {
  const animator = new Animator(clip([0.1, 0.4, 0.25]));
  expect([1, 2, 3, 4].map(() => indexAfter(animator, 0.5, rate))).toEqual([2, 1, 0, 2]);
});

test('a clip that does not loop holds its last frame', () => {
  const animator = new Animator(clip([0.1, 0.1], false));
  expect([indexAfter(animator, 5, 60), animator.isFinished]).toEqual([1, true]);
});

test('no keyframes, and zero or negative times, are safe', () => {
  expect([[], [0, 0], [0, -1, 0.1]].map((times) => indexAfter(new Animator(clip(times)), 1, 60))).toEqual([
    0, 1, 2,
  ]);
});

test('an edit leaves the playhead on its keyframe', () => {
  const { keyframes } = clip([0.1, 0.1, 0.1]);
  const animator = new Animator({ keyframes, loop: true });
  animator.setClip({ keyframes: keyframes.toReversed(), loop: true });
  expect(animator.index).toBe(2);
});
