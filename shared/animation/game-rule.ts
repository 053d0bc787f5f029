// The game adds each update's delta to a 32-bit float until that reaches the keyframe's time.
// Rounding makes `ceil(time * rate)` wrong (1 s lasts 61 updates at 60 Hz), so the sum is simulated.
import type { Frame } from './model';
import { toFloat } from './values';

export const DEFAULT_UPDATE_RATE = 60;

/** Over an hour at 60 Hz. Longer holds are estimated. */
const SIMULATED_UPDATES = 1 << 18;

let simulated = { rate: 0, sums: new Float32Array(0) };

/** The game's float after 0, 1, 2… updates. */
function sumsAt(rate: number): Float32Array {
  if (simulated.rate !== rate) {
    const sums = new Float32Array(SIMULATED_UPDATES + 1);
    const delta = Math.fround(1 / rate);
    for (let count = 1; count < sums.length; count++) sums[count] = (sums[count - 1] ?? 0) + delta;
    simulated = { rate, sums };
  }
  return simulated.sums;
}

/** For how many updates the game shows a keyframe of this time. Never less than one. */
export function heldUpdates(time: number, rate: number): number {
  const sums = sumsAt(rate);
  const target = Math.fround(time);
  if (target > (sums.at(-1) ?? 0)) return Math.ceil(time * rate);
  let [low, high] = [1, SIMULATED_UPDATES];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sums[middle] ?? 0) >= target) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A time that the game holds for exactly this many updates, and at least one. */
export function timeOfUpdates(updates: number, rate: number): number {
  const count = Math.max(1, updates);
  const plain = toFloat(count / rate);
  return heldUpdates(plain, rate) === count ? plain : toFloat(sumsAt(rate)[count] ?? plain);
}

export const gameDurationOf = (frames: readonly Frame[], rate: number): number =>
  frames.reduce((updates, { time }) => updates + heldUpdates(time, rate), 0) / rate;

/** Whether the game holds a keyframe noticeably longer than its author wrote. */
export const isHeldLonger = (time: number, rate: number): boolean =>
  heldUpdates(time, rate) - time * rate > 0.05;
