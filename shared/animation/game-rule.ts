// The game adds each update's delta to a 32-bit float until that reaches, or passes, the keyframe's time.
// Rounding makes `ceil(time * rate)` wrong (1 s lasts 61 updates at 60 Hz), so the sum is simulated.
import { clamp } from '../basics/geometry';
import { ENGINES, unitsPerSecond, type GameRule } from './game-engine';
import type { Frame } from './model';
import { toFloat } from './values';

export const DEFAULT_UPDATE_RATE = 60;

/** Over an hour at 60 Hz. Longer holds are estimated. */
const SIMULATED_UPDATES = 1 << 18;

/** What an update adds to the game's sum, in the game's unit. */
export const deltaOf = (rate: number, rule: GameRule): number => Math.fround(unitsPerSecond(rule) / rate);

/** Whether the game leaves a keyframe of this many seconds at this sum. */
export function isOver(sum: number, time: number, rule: GameRule): boolean {
  const target = Math.fround(time * unitsPerSecond(rule));
  return rule.movesOn === 'passed' ? sum > target : sum >= target;
}

let simulated = { delta: 0, sums: new Float32Array(0) };

/** The game's float after 0, 1, 2… updates: as far as `updates`, unless that is more than are simulated. */
function sumsOf(delta: number, updates: number): Float32Array {
  if (simulated.delta !== delta || simulated.sums.length <= Math.min(updates, SIMULATED_UPDATES)) {
    const sums = new Float32Array(Math.min(2 * updates, SIMULATED_UPDATES) + 1);
    for (let count = 1; count < sums.length; count++) sums[count] = (sums[count - 1] ?? 0) + delta;
    simulated = { delta, sums };
  }
  return simulated.sums;
}

/** For how many updates the game shows a keyframe of this time. Never less than one. */
export function heldUpdates(time: number, rate: number, rule: GameRule = ENGINES.standard): number {
  // Rounding never makes a hold twice as long.
  let [low, high] = [1, clamp(2 * Math.ceil(time * rate) + 2 || 1, 1, SIMULATED_UPDATES)];
  const sums = sumsOf(deltaOf(rate, rule), high);
  if (!isOver(sums[high] ?? 0, time, rule)) return Math.ceil(time * rate);
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isOver(sums[middle] ?? 0, time, rule)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A time that the game holds for exactly this many updates, and at least one. */
export function timeOfUpdates(updates: number, rate: number, rule: GameRule = ENGINES.standard): number {
  const count = Math.max(1, updates);
  const plain = count / rate;
  const sum = (sumsOf(deltaOf(rate, rule), count)[count] ?? NaN) / unitsPerSecond(rule);
  // A game that must pass the time needs one just short of its sum, such as 149.9 ms.
  const justShort = [1e4, 1e6].map((parts) => Math.floor(sum * parts - 0.5) / parts);
  const times = (rule.movesOn === 'passed' ? [plain, ...justShort] : [plain, sum, ...justShort]).map(toFloat);
  return times.find((time) => time > 0 && heldUpdates(time, rate, rule) === count) ?? toFloat(plain);
}

export const gameDurationOf = (frames: readonly Frame[], rate: number, rule?: GameRule): number =>
  frames.reduce((updates, { time }) => updates + heldUpdates(time, rate, rule), 0) / rate;

/** Whether the game holds a keyframe noticeably longer than its author wrote. */
export const isHeldLonger = (time: number, rate: number, rule?: GameRule): boolean =>
  heldUpdates(time, rate, rule) - time * rate > 0.05;
