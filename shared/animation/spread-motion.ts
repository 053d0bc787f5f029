import type { Point } from '../basics/geometry';
import { Schedule } from '../engine/schedule';
import type { Frame } from './model';
import { MotionPath } from './root-motion';
import { toFloat } from './values';

/** Parts of a pixel, from the roundest. */
const GRAINS = [1, 10, 100, 1000];

/** Keyframes of no time count too, or their travel would have no place on the way. */
const scheduleOf = (frames: readonly Frame[]): Schedule =>
  Schedule.of(frames.map(({ time }) => ({ time: Math.max(time, 0.001) })));

/** Where the frames have led after some share of their time. */
function wayOf(frames: readonly Frame[]): (share: number) => Point {
  const schedule = scheduleOf(frames);
  return (share) => {
    const time = share * schedule.duration;
    const index = schedule.indexAt(time);
    const [start, end] = [schedule.startOf(index), schedule.startOf(index + 1)];
    return MotionPath.of(frames).at(index, (time - start) / (end - start));
  };
}

/**
 * The motion of `from` for each of `onto`: the same total and the same changes of speed, in the roundest numbers that
 * leave no keyframe standing still.
 */
export function spreadMotion(from: readonly Frame[], onto: readonly Frame[]): Point[] {
  const [schedule, way, { total }] = [scheduleOf(onto), wayOf(from), MotionPath.of(from)];
  const spreads = GRAINS.map((grain) => {
    const reached = (axis: keyof Point, index: number) =>
      index === onto.length
        ? total[axis]
        : Math.round(way(schedule.startOf(index) / schedule.duration)[axis] * grain) / grain;
    const step = (axis: keyof Point, index: number) =>
      toFloat(Number((reached(axis, index + 1) - reached(axis, index)).toFixed(4)));
    return onto.map((_, index) => ({ x: step('x', index), y: step('y', index) }));
  });
  return spreads.find((steps) => steps.every(({ x, y }) => x !== 0 || y !== 0)) ?? spreads.at(-1) ?? [];
}
