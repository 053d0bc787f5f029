import type { Point } from '../basics/geometry';
import type { Frame } from './model';
import { MotionPath } from './root-motion';
import { toFloat } from './values';

/** Parts of a pixel, from the roundest. */
const GRAINS = [1, 10, 100, 1000];

/** The share of their time at which each frame starts, and then 1. Those of no time count too, or they could not travel. */
function sharesOf(frames: readonly Frame[]): number[] {
  let sum = 0;
  const ends = frames.map(({ time }) => (sum += Math.max(time, 0.001)));
  return [0, ...ends.map((end) => end / sum)];
}

/** Where `from` has led at the moments when each of `onto` starts, if both lasted equally long. */
function stopsOf(from: readonly Frame[], onto: readonly Frame[]): Point[] {
  const shares = sharesOf(from);
  let index = 0;
  return sharesOf(onto).map((share) => {
    while ((shares[index + 1] ?? 1) < share) index++;
    const [start = 0, end = 1] = shares.slice(index, index + 2);
    return MotionPath.of(from).at(index, (share - start) / (end - start));
  });
}

/**
 * The motion of `from` for each of `onto`: the same total and the same changes of speed, in the roundest numbers that
 * leave no keyframe standing still.
 */
export function spreadMotion(from: readonly Frame[], onto: readonly Frame[]): Point[] {
  const stops = stopsOf(from, onto);
  const spreads = GRAINS.map((grain) => {
    const reached = (axis: keyof Point, index: number) => {
      const exact = stops[index]?.[axis] ?? 0;
      return index === onto.length ? exact : Math.round(exact * grain) / grain;
    };
    const step = (axis: keyof Point, index: number) =>
      toFloat(Number((reached(axis, index + 1) - reached(axis, index)).toFixed(4)));
    return onto.map((_, index) => ({ x: step('x', index), y: step('y', index) }));
  });
  return spreads.find((steps) => steps.every(({ x, y }) => x !== 0 || y !== 0)) ?? spreads.at(-1) ?? [];
}
