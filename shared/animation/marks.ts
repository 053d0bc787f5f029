// Marks are what a keyframe carries besides its rectangle and time: a pivot, boxes, points, events, cancels and motion.
import type { Point } from '../basics/geometry';
import { updateKeyframes, type Ids } from './edits';
import { FIELDS } from './fields';
import type { Animation, Box, Cancel, Frame, KeyframeEvent, KeyframeId, NamedPoint } from './model';

export interface MarkOfKind {
  readonly pivot: Point;
  readonly boxes: Box;
  readonly points: NamedPoint;
  readonly events: KeyframeEvent;
  readonly cancels: Cancel;
  readonly motion: Point;
}

export type AnyMark = Partial<Box & KeyframeEvent & Cancel>;

export type MarkKind = keyof MarkOfKind;

/** The kinds that have a place on the frame. */
export type ShapeKind = 'pivot' | 'boxes' | 'points';

export const SHAPE_KINDS: readonly ShapeKind[] = ['pivot', 'boxes', 'points'];

/** The kinds that hold for a run of keyframes. */
export const SPAN_KINDS = ['boxes', 'cancels', 'motion'] as const;
export type SpanKind = (typeof SPAN_KINDS)[number];

/** Names "the same" mark in any keyframe: the `nth`, from 0, of that kind and name. A cancel's name is its move. */
export interface MarkRef<Kind extends MarkKind = MarkKind> {
  readonly kind: Kind;
  readonly name: string;
  readonly nth: number;
}

export interface Marked<Kind extends MarkKind = MarkKind> {
  readonly ref: MarkRef<Kind>;
  readonly mark: MarkOfKind[Kind];
}

export const PIVOT: MarkRef<'pivot'> = { kind: 'pivot', name: '', nth: 0 };
export const MOTION: MarkRef<'motion'> = { kind: 'motion', name: '', nth: 0 };

export const hasShapes = ({ pivot, boxes, points }: Frame): boolean =>
  Boolean(pivot || boxes?.length || points?.length);

export const sameRef = (a: MarkRef, b: MarkRef | undefined): boolean =>
  a.kind === b?.kind && a.name === b.name && a.nth === b.nth;

function listOf<Kind extends MarkKind>(frame: Frame, kind: Kind): readonly MarkOfKind[Kind][] {
  const { pivot, boxes = [], points = [], events = [], cancels = [], moveX = 0, moveY = 0 } = frame;
  const lists: { [Each in MarkKind]: readonly MarkOfKind[Each][] } = {
    pivot: pivot ? [pivot] : [],
    boxes,
    points,
    events,
    cancels,
    motion: moveX || moveY ? [{ x: moveX, y: moveY }] : [],
  };
  return lists[kind];
}

function withList(kind: MarkKind, list: readonly AnyMark[]): Partial<Frame> {
  const [first] = list;
  if (kind === 'motion') return { moveX: first?.x || undefined, moveY: first?.y || undefined };
  return { [kind]: kind === 'pivot' ? first : list };
}

export const nameOf = ({ name, into }: AnyMark): string => name ?? into ?? '';

function indexOf(frame: Frame, { kind, name, nth }: MarkRef): number {
  let passed = 0;
  return listOf(frame, kind).findIndex((mark) => nameOf(mark) === name && passed++ === nth);
}

export const findMark = <Kind extends MarkKind>(
  frame: Frame,
  ref: MarkRef<Kind>,
): MarkOfKind[Kind] | undefined => listOf(frame, ref.kind)[indexOf(frame, ref)];

export function marksOf<Kind extends MarkKind>(frame: Frame, kinds: readonly Kind[]): Marked<Kind>[] {
  const marks: Marked<Kind>[] = [];
  for (const kind of kinds) {
    const names: string[] = [];
    for (const mark of listOf(frame, kind)) {
      const name = nameOf(mark);
      marks.push({ ref: { kind, name, nth: names.filter((other) => other === name).length }, mark });
      names.push(name);
    }
  }
  return marks;
}

/** One mark, as each of some keyframes has it. Those that lack it are left out. */
export interface MarkGroup {
  readonly ref: MarkRef;
  readonly marks: MarkOfKind[MarkKind][];
}

/** Every mark that any of the frames has, kind by kind. */
export function groupMarks(frames: readonly Frame[], kinds: readonly MarkKind[]): MarkGroup[] {
  const groups = new Map<string, MarkGroup>();
  for (const frame of frames) {
    for (const { ref, mark } of marksOf(frame, kinds)) {
      const key = `${ref.kind} ${ref.nth} ${ref.name}`;
      const group = groups.get(key) ?? { ref, marks: [] };
      groups.set(key, group);
      group.marks.push(mark);
    }
  }
  return [...groups.values()].sort((a, b) => kinds.indexOf(a.ref.kind) - kinds.indexOf(b.ref.kind));
}

/** Changes the mark in those of the keyframes that have it. */
export const updateMark = <Kind extends MarkKind>(
  animation: Animation,
  ids: Ids,
  ref: MarkRef<Kind>,
  change: (mark: MarkOfKind[Kind]) => Partial<MarkOfKind[Kind]>,
): Animation =>
  updateKeyframes(animation, ids, (keyframe) => {
    const mark = findMark(keyframe, ref);
    return mark ? withMark(keyframe, { ref, mark: { ...mark, ...change(mark) } }) : {};
  });

/** Gives each keyframe these marks, in place of its own of the same names. */
export const putMarks = (animation: Animation, ids: Ids, marks: readonly Marked[]): Animation =>
  updateKeyframes(animation, ids, (keyframe) =>
    marks.reduce<Frame>((frame, marked) => ({ ...frame, ...withMark(frame, marked) }), keyframe),
  );

/** Adds a mark beside any of the same name. */
export const addMark = <Kind extends Exclude<MarkKind, 'pivot' | 'motion'>>(
  animation: Animation,
  ids: Ids,
  kind: Kind,
  mark: MarkOfKind[Kind],
): Animation =>
  updateKeyframes(animation, ids, (keyframe) => withList(kind, [...listOf(keyframe, kind), mark]));

export const removeMark = (animation: Animation, ids: Ids, ref: MarkRef): Animation =>
  updateKeyframes(animation, ids, (keyframe) => withoutMark(keyframe, ref));

/** An effect takes a copy of its point to a keyframe that lacks it. */
export function moveEvent(
  animation: Animation,
  ref: MarkRef<'events'>,
  from: KeyframeId,
  to: KeyframeId,
): Animation {
  const owner = animation.keyframes.find(({ id }) => id === from);
  const event = owner && findMark(owner, ref);
  if (!event || from === to) return animation;
  const point = owner.points?.find(({ name }) => name === event.point);
  return updateKeyframes(
    removeMark(animation, new Set([from]), ref),
    new Set([to]),
    ({ events = [], points = [] }) => ({
      events: [...events, event],
      ...(point && !points.some(({ name }) => name === point.name) && { points: [...points, point] }),
    }),
  );
}

/** The effects that start at a point go on doing so when it has another name. */
export function withPointRenamed({ events }: Frame, from: string, to: string): Partial<Frame> {
  if (from === to || !events?.some(({ point }) => point === from)) return {};
  return { events: events.map((event) => (event.point === from ? { ...event, point: to } : event)) };
}

export const setMarkName = (animation: Animation, ids: Ids, ref: MarkRef, name: string): Animation =>
  updateKeyframes(animation, ids, (keyframe) => {
    const mark = findMark(keyframe, ref);
    if (!mark) return {};
    const isNamedByEffects = ref.kind === 'points' && ref.nth === 0;
    return {
      ...withMark(keyframe, { ref, mark: { ...mark, name } }),
      ...(isNamedByEffects && withPointRenamed(keyframe, ref.name, name)),
    };
  });

/** What the mark is known as in this frame once it has been given another name. */
export function renamedRef<Kind extends MarkKind>(
  frame: Frame,
  ref: MarkRef<Kind>,
  name: string,
): MarkRef<Kind> {
  const earlier = listOf(frame, ref.kind).slice(0, indexOf(frame, ref));
  return { ...ref, name, nth: earlier.filter((mark) => nameOf(mark) === name).length };
}

export function withoutMark(frame: Frame, ref: MarkRef): Partial<Frame> {
  const index = indexOf(frame, ref);
  return index < 0 ? {} : withList(ref.kind, listOf(frame, ref.kind).toSpliced(index, 1));
}

export function withMark(frame: Frame, { ref, mark }: Marked): Partial<Frame> {
  const list = listOf(frame, ref.kind);
  const index = indexOf(frame, ref);
  const before = list[index];
  if (!before) return withList(ref.kind, [...list, mark]);
  return isSameMark(ref.kind, before, mark) ? {} : withList(ref.kind, list.with(index, mark));
}

export const isSameMark = (kind: MarkKind, a: AnyMark, b: AnyMark): boolean =>
  (Object.keys(FIELDS[kind === 'motion' ? 'pivot' : kind].parts) as (keyof AnyMark)[]).every(
    (part) => a[part] === b[part],
  );
