import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allIds } from '#shared/animation/edits';
import { isHeldLonger } from '#shared/animation/game-rule';
import { createAnimation } from '#shared/animation/model';
import { SEEDED } from '#shared/animation/random.fixture';
import { snapToUpdates } from '#shared/animation/timing';
import { toFloat } from '#shared/animation/values';
import { Playhead } from '#shared/engine/playhead';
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

test('the playhead shows the C++ animator’s index at every update, and tells of each keyframe it enters', async () => {
  for (const [times, loop, hz] of cases(150)) {
    const clip = clipOf(times, loop);
    const inGame = playInGame(await saved(clip), hz, UPDATES);
    const [stepped, played] = [new Playhead(clip), new Playhead(clip)];
    const trace = (playhead, move) => inGame.map(() => ({ entered: move(), index: playhead.index }));
    const updates = trace(stepped, () => stepped.update(hz));
    expect(
      updates.map(({ index }) => index),
      `${times} at ${hz} Hz`,
    ).toEqual(inGame);
    expect(trace(played, () => played.play(1 / hz, hz))).toEqual(updates);
    // The index of a lone keyframe does not show when it begins again.
    if (times.length === 1) continue;
    const changes = inGame.map((index, at) => (index === (inGame[at - 1] ?? 0) ? [] : [index]));
    expect(updates.map(({ entered }) => entered)).toEqual(changes);
  }
});

test('it keeps in step with the game on an uneven display, through hitches', async () => {
  const frameMs = [7, 17, 16, 200, 1, 33];
  for (const [times, loop, hz] of cases(30)) {
    const clip = clipOf(times, loop);
    const inGame = [0, ...playInGame(await saved(clip), hz, UPDATES)];
    const playhead = new Playhead(clip);
    for (let frame = 0, now = 0; frame < 100; frame++) {
      const delta = frameMs[frame % frameMs.length];
      now += delta;
      playhead.play(delta / 1000, hz);
      expect(playhead.index).toBe(inGame[Math.floor((now * hz) / 1000)]);
    }
  }
});

test('a clip that does not loop is finished once the game has held its last keyframe', () => {
  const playhead = new Playhead(clipOf([0.02, 1], false));
  let updates = 0;
  for (; !playhead.isFinished; updates++) playhead.update(60);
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
