// The keyframes of an animation, each with its pose in the old and the new version of its source.
import { artistRectOf } from '../../animation/baked';
import type { Animation, Frame, Keyframe } from '../../animation/model';
import { asField, nameOf, ownValues } from './marks';
import { asInSource, shifted, valuesIn, type MergedField, type RecordedPose } from './record';

/** One with no pose `before` is not from the source. */
export interface Entry {
  readonly keyframe: Keyframe;
  readonly before?: RecordedPose;
  /** The places of its pose in the old and the new version. */
  readonly from?: number;
  readonly to?: number;
}

/** A pose that the artist has added. */
export interface Added {
  readonly keyframe?: undefined;
  readonly to: number;
}

/** `matches` is the old place of each new pose. */
export function entriesOf(
  animation: Animation,
  old: readonly RecordedPose[],
  matches: readonly (number | undefined)[],
): Entry[] {
  const oldPlaces = new Map(old.map(({ id }, from) => [id, from]));
  const newPlaces = new Map(matches.map((from, to) => [from, to]));
  return animation.keyframes.map((keyframe) => {
    const from = keyframe.pose && artistRectOf(animation, keyframe) && oldPlaces.get(keyframe.pose.id);
    return from === undefined ? { keyframe } : { keyframe, before: old[from], from, to: newPlaces.get(from) };
  });
}

export const isGone = ({ before, to }: Entry): boolean => before !== undefined && to === undefined;

/** What the designer has added or changed, counted from the top left of the source's frame. */
export function ownIn({ keyframe, before }: Entry, fields: readonly MergedField[]): Partial<Frame> {
  const frame = asInSource(keyframe);
  const own = fields.map((field) => asField(field, before ? ownValues(frame, before, field) : []));
  return Object.assign({}, ...own) as Partial<Frame>;
}

/** The designer's events and motion on a pose that has gone pass to the keyframe after it, or else to the last. */
export function withoutGone(entries: readonly Entry[]): Entry[] {
  const staying: Entry[] = [];
  const gone: Entry[] = [];
  for (const entry of entries) {
    if (isGone(entry)) gone.push(entry);
    else staying.push(gone.splice(0).reduce(takingOver, entry));
  }
  const last = staying.pop();
  return last ? [...staying, gone.reduce(takingOver, last)] : [];
}

function takingOver(heir: Entry, gone: Entry): Entry {
  const { events = [], moveX, moveY } = ownIn(gone, ['events', 'moveX', 'moveY']);
  const { keyframe } = heir;
  const isNeeded = ({ name }: { name: string }) =>
    events.some(({ point }) => point === name) && !keyframe.points?.some((point) => point.name === name);
  const points = shifted(asInSource(gone.keyframe), keyframe.pose ?? { x: 0, y: 0 }).points?.filter(isNeeded);
  const taken = {
    ...asField('events', [...(keyframe.events ?? []), ...events]),
    ...asField('points', [...(keyframe.points ?? []), ...(points ?? [])]),
    ...(moveX && { moveX: (keyframe.moveX ?? 0) + moveX }),
    ...(moveY && { moveY: (keyframe.moveY ?? 0) + moveY }),
  };
  return { ...heir, keyframe: { ...keyframe, ...taken } };
}

const SPANNING = ['boxes', 'points', 'cancels'] as const;

/**
 * What a new pose starts from: the cell and pivot of the keyframe `beside` it, and what the designer gave both that and
 * the keyframe on its `other` side. So it keeps their pace, and leaves no gap in a box.
 */
export function modelOn(beside: Entry, other: Entry, time: number): Entry {
  const { x, y, width, height, ground, cutout, pose, id } = asInSource(beside.keyframe);
  const own = {
    id,
    x,
    y,
    width,
    height,
    ground,
    cutout,
    pose,
    ...ownIn(beside, ['time', 'pivot', ...SPANNING]),
  };
  const model = { ...own, time: own.time === other.keyframe.time ? own.time : time };
  for (const field of SPANNING) {
    const names = new Set(valuesIn(other.keyframe, field).map(nameOf));
    const spanning = valuesIn(model, field).filter((value) => names.has(nameOf(value)));
    Object.assign(model, asField(field, spanning));
  }
  return {
    keyframe: shifted(model, beside.keyframe.pose ?? { x: 0, y: 0 }),
    before: beside.before && { ...beside.before, fingerprints: [] },
  };
}
