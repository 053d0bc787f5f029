import { expect, test } from 'vitest';
import { movedBy, updateKeyframes } from '../animation/edits';
import { createAnimation } from '../animation/model';
import { ANIMATION, animationOf, applyEdit } from './animation-document';
import { createDocument } from './document';
import { pressInRun } from './run';

const start = createDocument(
  ANIMATION,
  'id',
  createAnimation({}, [{ x: 0, y: 0, width: 48, height: 48, time: 1, pivot: { x: 24, y: 48 } }]),
);
const changeFor =
  ({ x, y }) =>
  (snapshot) =>
    applyEdit(snapshot, (animation, ids) =>
      updateKeyframes(animation, ids, (keyframe) => movedBy(keyframe, x, y)),
    );
const nudged = (document, ...distances) =>
  distances.reduce(
    (each, x) => ({
      ...each,
      ...pressInRun(each, { label: { key: 'step.nudge' }, subject: 'keyframes', by: { x, y: 0 }, changeFor }),
    }),
    document,
  );
const outcomeOf = (document) => {
  const [{ x, pivot }] = animationOf(document).keyframes;
  return { x, pivotX: pivot.x, steps: document.history.past.length };
};

test.each([
  [Array(48).fill(1), { x: 48, pivotX: 24, steps: 1 }],
  [[10, 10, 10, 10, 10, -1, -1], { x: 48, pivotX: 24, steps: 1 }],
  [[1, 1], { x: 2, pivotX: 22, steps: 1 }],
  [[10, -10], { x: 0, pivotX: 24, steps: 0 }],
])('a run of nudges ends as one drag would: %#', (distances, outcome) => {
  expect(outcomeOf(nudged(start, ...distances))).toEqual(outcome);
});

test('a save or a new selection ends the run', () => {
  const once = nudged(start, 1);
  expect(outcomeOf(nudged({ ...once, saved: animationOf(once) }, 1)).steps).toBe(2);
  expect(outcomeOf(nudged({ ...once, history: { ...once.history } }, 1)).steps).toBe(2);
});
