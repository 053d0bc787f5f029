import type { Point } from '../basics/geometry';
import { Schedule } from '../engine/schedule';
import type { Frame } from './model';
import { toFloat } from './values';

/** Parts of a pixel, from the roundest. */
const GRAINS = [1, 10, 100, 1000];

export const travelOf = (frames: readonly Frame[]): Point => ({
  x: toFloat(frames.reduce((sum, { moveX = 0 }) => sum + moveX, 0)),
  y: toFloat(frames.reduce((sum, { moveY = 0 }) => sum + moveY, 0)),
});

/** Keyframes of no time count too, or their travel would have no place on the way. */
const scheduleOf = (frames: readonly Frame[]): Schedule =>
  Schedule.of(frames.map(({ time }) => ({ time: Math.max(time, 0.001) })));

/** How far the frames have travelled after some share of their time. */
function wayOf(frames: readonly Frame[], axis: 'moveX' | 'moveY'): (share: number) => number {
  const schedule = scheduleOf(frames);
  let sum = 0;
  const reached = [0, ...frames.map((frame) => (sum += frame[axis] ?? 0))];
  return (share) => {
    const time = share * schedule.duration;
    const index = schedule.indexAt(time);
    const [start, end] = [schedule.startOf(index), schedule.startOf(index + 1)];
    return (reached[index] ?? 0) + ((frames[index]?.[axis] ?? 0) * (time - start)) / (end - start);
  };
}

/**
 * The motion of `from` for each of `onto`: the same total and the same changes of speed, in the roundest numbers that
 * leave no keyframe standing still.
 */
export function spreadMotion(from: readonly Frame[], onto: readonly Frame[]): Point[] {
  const [schedule, total] = [scheduleOf(onto), travelOf(from)];
  const ways = { x: wayOf(from, 'moveX'), y: wayOf(from, 'moveY') };
  const spreads = GRAINS.map((grain) => {
    const reached = (axis: keyof Point, index: number) =>
      index === onto.length
        ? total[axis]
        : Math.round(ways[axis](schedule.startOf(index) / schedule.duration) * grain) / grain;
    const step = (axis: keyof Point, index: number) =>
      toFloat(Number((reached(axis, index + 1) - reached(axis, index)).toFixed(4)));
    return onto.map((_, index) => ({ x: step('x', index), y: step('y', index) }));
  });
  return spreads.find((steps) => steps.every(({ x, y }) => x !== 0 || y !== 0)) ?? spreads.at(-1) ?? [];
}
