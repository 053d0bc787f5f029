import { pick, updateKeyframes, type Ids } from './edits';
import type { GameRule } from './game-engine';
import { timeOfUpdates } from './game-rule';
import { durationOf, type Animation } from './model';
import { restateField } from './restate';
import { toFloat } from './values';

const retime = (animation: Animation, ids: Ids, change: (time: number) => number): Animation =>
  updateKeyframes(animation, ids, ({ time }) => {
    const changed = toFloat(change(time));
    return Number.isFinite(changed) ? { time: changed } : {};
  });

export const setTime = (animation: Animation, ids: Ids, seconds: number): Animation =>
  retime(animation, ids, () => seconds);

export const setRate = (animation: Animation, ids: Ids, framesPerSecond: number): Animation =>
  restateField(setTime(animation, ids, 1 / framesPerSecond), ids, 'time');

export const scaleTime = (animation: Animation, ids: Ids, factor: number): Animation =>
  retime(animation, ids, (time) => time * factor);

/** Makes the keyframes last `seconds` together, keeping their rhythm. */
export function fitLength(animation: Animation, ids: Ids, seconds: number): Animation {
  const chosen = pick(animation, ids);
  const length = durationOf(chosen);
  return length > 0
    ? scaleTime(animation, ids, seconds / length)
    : setTime(animation, ids, seconds / chosen.length);
}

/** Gives each keyframe a time that the game holds for exactly the nearest whole number of updates. */
export const snapToUpdates = (animation: Animation, ids: Ids, rate: number, rule?: GameRule): Animation =>
  retime(animation, ids, (time) => timeOfUpdates(Math.round(time * rate), rate, rule));
