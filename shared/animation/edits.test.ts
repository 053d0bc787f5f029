import { expect, test } from 'vitest';
import { allIds, moveTo, pingPong, reverse, setProperties } from './edits';
import { heldUpdates } from './game-rule';
import { createAnimation } from './model';
import { fitLength, setRate, snapToUpdates } from './timing';

const clip = (...times) =>
  createAnimation(
    {},
    times.map((time) => ({ x: 0, y: 0, width: 1, height: 1, time })),
  );
const timesAfter = (animation, edit, ...args) =>
  edit(animation, allIds(animation), ...args).keyframes.map(({ time }) => time);
const order = ({ keyframes }) => keyframes.map(({ time }) => time).join(' ');

test('order', () => {
  const animation = clip(1, 2, 3, 4);
  expect(order(pingPong(animation, allIds(animation)))).toBe('1 2 3 4 3 2');
  expect(order(reverse(animation, new Set([0, 1, 3])))).toBe('4 2 3 1');
  expect(order(moveTo(animation, new Set([0, 2]), 4))).toBe('2 4 1 3');
});

test('timing', () => {
  expect(timesAfter(clip(0.1, 0.15, 0.25), fitLength, 0.4)).toEqual([0.08, 0.12, 0.2]);
  expect(timesAfter(clip(0, 0), fitLength, 1)).toEqual([0.5, 0.5]);
  expect(timesAfter(clip(1, 2), setRate, 8)).toEqual([0.125, 0.125]);
  expect(timesAfter(clip(0.02, 0.001, 1), snapToUpdates, 60).map((time) => heldUpdates(time, 60))).toEqual([
    1, 1, 60,
  ]);
});

test('the game rounds each time up by its float sum', () => {
  const held = [
    [0.1, 30],
    [0.1, 60],
    [0.1, 144],
    [0.02, 60],
    [1, 60],
    [0, 60],
  ].map(([time, rate]) => heldUpdates(time, rate));
  expect(held).toEqual([3, 6, 15, 2, 61, 1]);
});

test('an edit that changes nothing gives the same animation', () => {
  const animation = clip(0.125, 0.125);
  expect(setRate(animation, allIds(animation), 8)).toBe(animation);
  expect(setProperties(animation, { loop: true })).toBe(animation);
  expect(moveTo(animation, new Set([0]), 1)).toBe(animation);
});
