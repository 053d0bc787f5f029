// A span is a run of neighbouring keyframes that have the same box or cancel, or that travel.
import { clamp } from '../basics/geometry';
import { updateKeyframes, type Ids } from './edits';
import {
  findMark,
  marksOf,
  MOTION,
  sameRef,
  SPAN_KINDS,
  withMark,
  withoutMark,
  type AnyMark,
  type MarkRef,
  type SpanKind,
} from './marks';
import { isHitBox, isHurtBox } from './marks-defaults';
import type { Animation, Frame, Keyframe } from './model';
import { spreadMotion } from './spread-motion';

export const SPAN_LANES = ['hit', 'hurt', 'cancel', 'motion'] as const;
export type SpanLane = (typeof SPAN_LANES)[number];

/** The places of a first and a last keyframe. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface Span extends Range {
  readonly lane: SpanLane;
  readonly ref: MarkRef<SpanKind>;
}

/** Other boxes have none. */
function laneOf(ref: MarkRef<SpanKind>): SpanLane | undefined {
  if (ref.kind === 'boxes') return isHitBox(ref) ? 'hit' : isHurtBox(ref) ? 'hurt' : undefined;
  return ref.kind === 'cancels' ? 'cancel' : 'motion';
}

const needsHit = (frame: Frame | undefined, ref: MarkRef): boolean =>
  (frame && (findMark(frame, ref) as AnyMark | undefined))?.onHit ?? false;

/** In the order in which they start. */
export function spansOf(frames: readonly Frame[]): Span[] {
  const spans: (Span & { to: number })[] = [];
  let open: typeof spans = [];
  frames.forEach((frame, index) => {
    const isPlain = !frame.boxes && !frame.cancels && !frame.moveX && !frame.moveY;
    if (isPlain && open.length === 0) return;
    open = marksOf(frame, SPAN_KINDS).flatMap(({ ref }) => {
      const lane = laneOf(ref);
      if (!lane) return [];
      const running = open.find(
        (span) => sameRef(ref, span.ref) && needsHit(frame, ref) === needsHit(frames[span.from], ref),
      );
      if (running) return Object.assign(running, { to: index });
      const begun = { lane, ref, from: index, to: index };
      spans.push(begun);
      return begun;
    });
  });
  return spans;
}

export const within = <Each>(list: readonly Each[], { from, to }: Range): Each[] => list.slice(from, to + 1);

export const idsIn = (keyframes: readonly Keyframe[], range: Range): Ids =>
  new Set(within(keyframes, range).map(({ id }) => id));

/** How many keyframes later each end goes. The same for both moves the span. */
export type Shift = Range;

/** Where a span comes to lie. It keeps one keyframe, and stops at the animation's ends and at another of its mark. */
export function shiftedRange(frames: readonly Frame[], ref: MarkRef, span: Range, by: Shift): Range {
  const first = frames.findLastIndex((frame, index) => index < span.from && findMark(frame, ref)) + 1;
  const next = frames.findIndex((frame, index) => index > span.to && findMark(frame, ref));
  const last = (next < 0 ? frames.length : next) - 1;
  if (by.from === by.to) {
    const places = clamp(by.from, first - span.from, last - span.to);
    return { from: span.from + places, to: span.to + places };
  }
  const from = clamp(span.from + by.from, first, span.to);
  return { from, to: clamp(span.to + by.to, from, last) };
}

/**
 * Moves, lengthens or shortens the span on these keyframes. A keyframe that it grows over gets a copy of the nearest
 * mark, except that motion keeps its total.
 */
export function shiftSpan(animation: Animation, ids: Ids, ref: MarkRef<SpanKind>, by: Shift): Animation {
  const { keyframes } = animation;
  const isOwn = (keyframe: Keyframe) => ids.has(keyframe.id) && findMark(keyframe, ref);
  const old = { from: keyframes.findIndex(isOwn), to: keyframes.findLastIndex(isOwn) };
  if (old.from < 0) return animation;
  const range = shiftedRange(keyframes, ref, old, by);
  if (range.from === old.from && range.to === old.to) return animation;

  const covered = within(keyframes, range);
  const isMoved = by.from === by.to;
  const markAt = (place: number) => findMark(keyframes[clamp(place, old.from, old.to)] as Keyframe, ref);
  const marks =
    sameRef(ref, MOTION) && !isMoved
      ? spreadMotion(within(keyframes, old), covered)
      : covered.map((_, offset) => markAt((isMoved ? old.from : range.from) + offset));
  const markOf = new Map(covered.map(({ id }, offset) => [id, marks[offset]]));
  return updateKeyframes(animation, new Set([...idsIn(keyframes, old), ...markOf.keys()]), (keyframe) => {
    const mark = markOf.get(keyframe.id);
    return mark ? withMark(keyframe, { ref, mark }) : withoutMark(keyframe, ref);
  });
}
