import { expect, test } from 'vitest';
import { ENGINES } from './game-engine';
import { deltaOf, heldUpdates, isOver } from './game-rule';

function countedUpdates(time, rate, rule) {
  let [sum, updates] = [0, 0];
  do [sum, updates] = [Math.fround(sum + deltaOf(rate, rule)), updates + 1];
  while (!isOver(sum, time, rule));
  return updates;
}

test('a hold is as long as the game counts it, whatever was asked before', () => {
  const times = [0.1, -1, 0, 1e-9, 1, 0.15, 60, 0.02, 1_500, 3];
  for (const rule of Object.values(ENGINES)) {
    for (const rate of [1, 60, 144]) {
      expect(times.map((time) => heldUpdates(time, rate, rule))).toEqual(
        times.map((time) => countedUpdates(time, rate, rule)),
      );
    }
  }
});
