import { expect, test } from 'vitest';
import { Playhead } from './playhead';

const clip = (times, loop = true) => ({ keyframes: times.map((time, id) => ({ id, time })), loop });

function indexAfter(playhead, seconds, rate) {
  for (let frame = 0; frame < seconds * rate; frame++) playhead.play(1 / rate);
  return playhead.index;
}

test.each([2, 30, 60, 144])('shows the same frames at %i Hz', (rate) => {
  const playhead = new Playhead(clip([0.1, 0.4, 0.25]));
  expect([1, 2, 3, 4].map(() => indexAfter(playhead, 0.5, rate))).toEqual([2, 1, 0, 2]);
});

test('a clip that does not loop holds its last frame', () => {
  const playhead = new Playhead(clip([0.1, 0.1], false));
  expect([indexAfter(playhead, 5, 60), playhead.isFinished]).toEqual([1, true]);
});

test('no keyframes, and zero or negative times, are safe', () => {
  expect([[], [0, 0], [0, -1, 0.1]].map((times) => indexAfter(new Playhead(clip(times)), 1, 60))).toEqual([
    0, 1, 2,
  ]);
});

test('an edit leaves the playhead on its keyframe', () => {
  const { keyframes } = clip([0.1, 0.1, 0.1]);
  const playhead = new Playhead({ keyframes, loop: true });
  playhead.setClip({ keyframes: keyframes.toReversed(), loop: true });
  expect(playhead.index).toBe(2);
});

test('as authored it tells of every keyframe that it enters, also within one frame', () => {
  const playhead = new Playhead(clip([0.1, 0, 0.01, 0.1]));
  expect([0.05, 0.07, 0.09].map((seconds) => playhead.play(seconds))).toEqual([[], [1, 2, 3], [0]]);
});

test('a long stall leaves whole passes out, and lands on the right keyframe', () => {
  const playhead = new Playhead(clip([0.001, 0.003]));
  expect([playhead.play(3600.002), playhead.index]).toEqual([[1, 0, 1], 1]);
});

test('a lone keyframe that loops is entered again', () => {
  const playhead = new Playhead(clip([0.02]));
  expect([playhead.update(60), playhead.update(60)]).toEqual([[], [0]]);
});
