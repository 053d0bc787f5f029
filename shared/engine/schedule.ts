import type { Frame } from '../animation/model';
import { remembered } from '../basics/remembered';

type Timed = readonly Pick<Frame, 'time'>[];

/** A sum of deltas that should land on a boundary may fall this short of it. */
const EPSILON = 1e-9;

const schedules = new WeakMap<Timed, Schedule>();

/** When each frame of a list starts. A negative time counts as none. */
export class Schedule {
  private readonly starts: Float64Array;

  private constructor(frames: Timed) {
    const starts = new Float64Array(frames.length + 1);
    frames.forEach(({ time }, index) => (starts[index + 1] = (starts[index] ?? 0) + Math.max(time, 0)));
    this.starts = starts;
  }

  static of(frames: Timed): Schedule {
    return remembered(schedules, frames, () => new Schedule(frames));
  }

  get duration(): number {
    return this.starts.at(-1) ?? 0;
  }

  startOf(index: number): number {
    return this.starts[index] ?? this.duration;
  }

  /** The frame that shows at this time: the first before the start, the last after the end. */
  indexAt(time: number): number {
    let [low, high] = [0, Math.max(this.starts.length - 2, 0)];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.startOf(middle) <= time + EPSILON) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
