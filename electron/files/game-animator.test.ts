import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allIds } from '#shared/animation/edits';
import { isHeldLonger } from '#shared/animation/game-rule';
import { createAnimation } from '#shared/animation/model';
import { SEEDED } from '#shared/animation/random.fixture';
import { snapToUpdates } from '#shared/animation/timing';
import { toFloat } from '#shared/animation/values';
import { GameAnimator } from '#shared/engine/animator';
import { playInGame } from '../../e2e/game/game';
import { keyreel, scratch } from '../cli/console.fixture';
import { saveAnimation } from './saving.fixture';

const UPDATES = 1_500;

const rate = fc.oneof(fc.constantFrom(30, 60, 144, 59.94), fc.integer({ min: 1, max: 240 }));
const time = fc.oneof(
  fc.constantFrom(0, -0.1, 0.02, 0.05, 0.1, 0.25, 1),
  fc.integer({ min: 1, max: 30 }).map((updates) => toFloat(updates / 60)),
  fc.integer({ min: 1, max: 5_000 }).map((tenths) => tenths / 10_000),
);
const clipOf = (times, loop) =>
  createAnimation(
    { name: 'A', loop },
    times.map((time) => ({ x: 0, y: 0, width: 8, height: 8, time })),
  );
const cases = (numRuns, minLength = 1) =>
  fc.sample(fc.tuple(fc.array(time, { minLength, maxLength: 5 }), fc.boolean(), rate), {
    ...SEEDED,
    numRuns,
  });

async function saved(clip) {
  const path = scratch()('clip.xml');
  await saveAnimation(path, clip);
  return path;
}

/** For how many updates the game shows each keyframe of a looping clip. */
function holdsInGame(path, hz, count) {
  const shown = [0, ...playInGame(path, hz, UPDATES)];
  const firstPass = shown.slice(0, shown.indexOf(0, shown.indexOf(count - 1)));
  return Array.from({ length: count }, (_, index) => firstPass.filter((each) => each === index).length);
}

test('the preview’s animator shows the C++ animator’s index at every update', async () => {
  for (const [times, loop, hz] of cases(150)) {
    const clip = clipOf(times, loop);
    const animator = new GameAnimator(hz, clip);
    const indices = Array.from({ length: UPDATES }, () => {
      animator.advance(1 / hz);
      return animator.index;
    });
    expect(indices, `${times} at ${hz} Hz`).toEqual(playInGame(await saved(clip), hz, UPDATES));
  }
});

test('it keeps in step with the game on an uneven display, through hitches', async () => {
  const frameMs = [7, 17, 16, 200, 1, 33];
  for (const [times, loop, hz] of cases(30)) {
    const clip = clipOf(times, loop);
    const inGame = [0, ...playInGame(await saved(clip), hz, UPDATES)];
    const animator = new GameAnimator(hz, clip);
    for (let frame = 0, now = 0; frame < 100; frame++) {
      const delta = frameMs[frame % frameMs.length];
      now += delta;
      animator.advance(delta / 1000);
      expect(animator.index).toBe(inGame[Math.floor((now * hz) / 1000)]);
    }
  }
});

test('a clip that does not loop is finished once the game has held its last keyframe', () => {
  const animator = new GameAnimator(60, clipOf([0.02, 1], false));
  let updates = 0;
  for (; !animator.isFinished; updates++) animator.advance(1 / 60);
  expect(updates).toBe(2 + 61);
});

test('info --hz gives the holds of the C++ animator', async () => {
  for (const [times, , hz] of cases(30, 2)) {
    const path = await saved(clipOf(times, true));
    const { keyframes } = JSON.parse((await keyreel('info', path, '--hz', String(hz), '--json')).out);
    expect(keyframes.map(({ updates }) => updates)).toEqual(holdsInGame(path, hz, times.length));
  }
});

test('after snapping, the game holds each keyframe for the nearest whole number of updates', async () => {
  for (const [times, , hz] of cases(60, 2)) {
    const clip = clipOf(times, true);
    const snapped = snapToUpdates(clip, allIds(clip), hz);
    const nearest = times.map((each) => Math.max(1, Math.round(each * hz)));
    expect(holdsInGame(await saved(snapped), hz, times.length)).toEqual(nearest);
    expect(snapped.keyframes.filter((keyframe) => isHeldLonger(keyframe.time, hz))).toEqual([]);
  }
});
