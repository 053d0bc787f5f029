// Root motion: where a character is along its animation, and edits of how far it travels.
import { boundsOf, type Point, type Rect } from '../basics/geometry';
import { remembered } from '../basics/remembered';
import { updateKeyframes, type Ids } from './edits';
import type { Animation, Frame } from './model';
import { placeOf } from './placement';

export const travelOf = ({ moveX = 0, moveY = 0 }: Frame): Point => ({ x: moveX, y: moveY });

/** An axis that `change` leaves out stays as it is. No travel is stored as none. */
export const changeTravel = (
  animation: Animation,
  ids: Ids,
  change: (travel: Point) => Partial<Point>,
): Animation =>
  updateKeyframes(animation, ids, (keyframe) => {
    const { x, y } = change(travelOf(keyframe));
    return {
      moveX: x === undefined ? keyframe.moveX : x || undefined,
      moveY: y === undefined ? keyframe.moveY : y || undefined,
    };
  });

/** Each keyframe travels this much further, to a whole pixel, so their differences are kept. */
export const addTravel = (animation: Animation, ids: Ids, by: Point): Animation =>
  changeTravel(animation, ids, ({ x, y }) => ({
    x: by.x === 0 ? undefined : Math.round(x + by.x),
    y: by.y === 0 ? undefined : Math.round(y + by.y),
  }));

/** A pose, and where in the world its anchor is. */
export interface Stand<Each extends Frame = Frame> {
  readonly frame: Each;
  readonly at: Point;
}

export function areaOf({ frame, at }: Stand): Rect {
  const place = placeOf(frame);
  return { ...place, x: place.x + at.x, y: place.y + at.y };
}

const ORIGIN: Point = { x: 0, y: 0 };

const paths = new WeakMap<readonly Frame[], MotionPath>();

/**
 * One pass of an animation through the world, from the origin. A keyframe's travel is spread over its time, so a pose
 * stands where its keyframe ends: that is where it is last seen, and its own travel away from the pose before it.
 */
export class MotionPath {
  readonly hasMotion: boolean;
  /** Where each keyframe starts, and then where the last one ends. */
  readonly stops: readonly Point[];

  private constructor(private readonly frames: readonly Frame[]) {
    let at = ORIGIN;
    this.stops = [at, ...frames.map(travelOf).map(({ x, y }) => (at = { x: at.x + x, y: at.y + y }))];
    this.hasMotion = frames.some(({ moveX, moveY }) => moveX || moveY);
  }

  static of(frames: readonly Frame[]): MotionPath {
    return remembered(paths, frames, () => new MotionPath(frames));
  }

  get total(): Point {
    return this.stops.at(-1) ?? ORIGIN;
  }

  /** Where the character is once this share of a keyframe's time has passed. */
  at(index: number, share: number): Point {
    const [from = ORIGIN, to = from] = [this.stops[index], this.stops[index + 1]];
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  /**
   * The poses before a keyframe, the latest first. A loop goes back into its previous pass. Where nothing comes before,
   * there is the first pose as it starts.
   */
  ghostsOf(index: number, loop: boolean, most: number): Stand[] {
    const { frames, total } = this;
    if (!loop && index === 0) return frames.slice(0, 1).map((frame) => ({ frame, at: ORIGIN }));
    return Array.from({ length: Math.min(most, loop ? frames.length : index) }).flatMap((_, back) => {
      const passes = back < index ? 0 : 1;
      const place = index - 1 - back + passes * frames.length;
      const [frame, { x, y }] = [frames[place], this.at(place, 1)];
      return frame ? { frame, at: { x: x - passes * total.x, y: y - passes * total.y } } : [];
    });
  }

  /** The room that the keyframes from `first` up to `end` pass through. There must be one at least. */
  extentOf(first: number, end: number): Rect {
    const ends = (frame: Frame, offset: number) =>
      [0, 1].map((share) => areaOf({ frame, at: this.at(first + offset, share) }));
    return boundsOf(this.frames.slice(first, end).flatMap(ends));
  }
}
