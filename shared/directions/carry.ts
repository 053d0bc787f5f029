// An edit of one direction of a move, made in another. Rectangles, pivots, cutouts and names are never carried.
import { pictureKeyOf } from '../animation/baked';
import { allIds, setProperties, withKeyframes } from '../animation/edits';
import { durationOf, type Animation, type Frame, type Keyframe } from '../animation/model';
import { fitLength, scaleTime, setTime } from '../animation/timing';
import type { Point } from '../basics/geometry';
import { groupBy } from '../basics/group-by';
import { leastBy } from '../basics/least-by';
import { patched } from '../basics/patched';
import { Schedule } from '../engine/schedule';
import { changesMarks, MarkCarrier } from './carry-marks';
import { hasSpan, movedSpanOf, withSpanMoved } from './moved-spans';
import { Turn } from './turning';

/** One direction of a move. */
export interface Facet {
  readonly animation: Animation;
  readonly pointing: Point;
}

/** Why not all was carried: it has another number of keyframes, lacks a new picture, or lacks the changed mark. */
export type Omission = 'count' | 'art' | 'mark';

export interface Carried {
  /** The very same one, if nothing was carried. */
  readonly animation: Animation;
  readonly omission?: Omission;
}

/** What new times were given as. The times alone do not always tell: 0.1 to 0.2 for all may be either. */
export type Retiming = 'rate' | 'factor';

const carrierOf = (from: Facet, to: Facet): MarkCarrier => {
  const [edited, others] = [from.animation.keyframes, to.animation.keyframes];
  const turn = new Turn({ ...from, keyframes: edited }, { ...to, keyframes: others });
  return new MarkCarrier(turn, edited, others);
};

const artOf = (frame: Frame): string => [frame.x, frame.y, pictureKeyOf(frame)].join();

/** For each keyframe after an edit, the place before it of itself or of what it is a copy of. -1 for new art. */
function originsOf(before: readonly Keyframe[], after: readonly Keyframe[]): number[] {
  if (after.every(({ id }, index) => id === before[index]?.id)) return after.map((_, index) => index);
  const places = new Map(before.map(({ id }, index) => [id, index]));
  const all = [...before.entries()];
  const [byArt, bySource] = [
    groupBy(all, ([, each]) => artOf(each)),
    groupBy(all, ([, each]) => each.source),
  ];
  let last = 0;
  const originalOf = (copy: Keyframe) => {
    const read = copy.source && bySource.get(copy.source)?.filter(([, each]) => artOf(each) === artOf(copy));
    const alike = read?.length ? read : (byArt.get(artOf(copy)) ?? []);
    const unlikeness = (each: Frame) =>
      each.time !== copy.time || changesMarks(each, copy) ? before.length : 0;
    return leastBy(alike, ([index, each]) => unlikeness(each) + Math.abs(index - last))?.[0] ?? -1;
  };
  return after.map((keyframe) => {
    last = places.get(keyframe.id) ?? last;
    return places.get(keyframe.id) ?? originalOf(keyframe);
  });
}

/** Keyframe for keyframe, where both have as many. */
function carryEach(from: Facet, after: Animation, to: Facet): Carried {
  const [before, others] = [from.animation.keyframes, to.animation.keyframes];
  const origins = originsOf(before, after.keyframes);
  if (origins.includes(-1)) return { animation: to.animation, omission: 'art' };
  const carrier = carrierOf(from, to);
  let { nextId } = to.animation;
  const keyframes = after.keyframes.flatMap((now, place) => {
    const index = origins[place] ?? place;
    const [was, other] = [before[index], others[index]];
    if (!was || !other) return [];
    if (was === now) return other;
    return patched<Keyframe>(other, {
      id: now.id === was.id ? other.id : nextId++,
      time: now.time === was.time ? other.time : now.time,
      ...carrier.carry(was, now, other, index),
    });
  });
  const animation = patched(withKeyframes(to.animation, keyframes), { nextId });
  return { animation, omission: carrier.hasMissed ? 'mark' : undefined };
}

const TOLERANCE = 1e-4;

/** A retiming that means the same for any number of keyframes: one rate for all, or one factor. */
function retimedAsWhole(before: Animation, after: Animation, other: Animation, given?: Retiming) {
  const [old, now] = [before.keyframes, after.keyframes];
  const isAllNew = now.length > 1 && now.every(({ time }, index) => time !== old[index]?.time);
  const [time = 0, factor] = [now[0]?.time, durationOf(now) / durationOf(old)];
  const isEven = now.every((each) => each.time === time);
  if (isEven && (given === 'rate' || (isAllNew && !given))) return setTime(other, allIds(other), time);
  const isScaled = now.every(
    (each, index) => Math.abs(each.time - factor * (old[index]?.time ?? 0)) < TOLERANCE,
  );
  const isMeant = given === 'factor' || isAllNew;
  return isMeant && isScaled ? scaleTime(other, allIds(other), Number(factor.toPrecision(6))) : undefined;
}

/** Makes in `to` the change from the animation of `from` to `after`. */
export function carryEdit(from: Facet, after: Animation, to: Facet, given?: Retiming): Carried {
  const before = from.animation;
  const other = after.loop === before.loop ? to.animation : setProperties(to.animation, { loop: after.loop });
  const [old, now] = [before.keyframes, after.keyframes];
  if (old === now) return { animation: other };
  const isInOrder = old.length === now.length && now.every(({ id }, index) => id === old[index]?.id);
  const isRetimed = isInOrder && now.some(({ time }, index) => time !== old[index]?.time);
  const isMatched = old.length === other.keyframes.length;
  const whole = isRetimed && (!isMatched || given === 'rate') && retimedAsWhole(before, after, other, given);
  const span = isMatched && isInOrder && movedSpanOf(old, now);
  if (span && hasSpan(other.keyframes, span)) {
    const moved = (facet: Facet, animation: Animation): Facet => ({
      ...facet,
      animation: withKeyframes(animation, withSpanMoved(animation.keyframes, span)),
    });
    return carryEach(moved(from, before), after, moved(to, whole || other));
  }
  if (isMatched) return carryEach(from, after, { ...to, animation: whole || other });

  const isMarked = now.some((keyframe, index) => changesMarks(old[index] ?? keyframe, keyframe));
  const isLeftOut = !isInOrder || isMarked || (isRetimed && !whole);
  return { animation: whole || other, omission: isLeftOut ? 'count' : undefined };
}

/** Gives `to` the timing and marks of `from`. With another number of keyframes, it gets only the length and loop. */
export function copyTimingAndMarks(from: Facet, to: Facet): Carried {
  const { keyframes, loop } = from.animation;
  const other = setProperties(to.animation, { loop });
  if (keyframes.length !== other.keyframes.length) {
    const keeps = keyframes.length === 0 || lastAlike(keyframes, other.keyframes);
    return {
      animation: keeps ? other : fitLength(other, allIds(other), durationOf(keyframes)),
      omission: 'count',
    };
  }
  const carrier = carrierOf(from, to);
  const copied = other.keyframes.map((own, index) => {
    const frame = keyframes[index] ?? own;
    return patched<Keyframe>(own, { time: frame.time, ...carrier.copy(frame, own, index) });
  });
  return { animation: withKeyframes(other, copied) };
}

export const lastAlike = (a: readonly Frame[], b: readonly Frame[]): boolean =>
  Math.abs(Schedule.of(a).duration - Schedule.of(b).duration) < TOLERANCE;
