// A span of boxes that is dragged to other keyframes takes along what each direction has made of each box.
import { isSameMark } from '../animation/marks';
import type { Box, Keyframe } from '../animation/model';
import { groupBy } from '../basics/group-by';

type Keyframes = readonly Keyframe[];

/** The boxes of one name, on the keyframes at these places, have all gone `by` keyframes later. */
interface MovedSpan {
  readonly name: string;
  readonly places: readonly number[];
  readonly by: number;
}

const boxesNamed = (keyframe: Keyframe | undefined, name: string): Box[] =>
  keyframe?.boxes?.filter((box) => box.name === name) ?? [];

/** The span that an edit has moved, if it did that to one and kept the keyframes in their order. */
export function movedSpanOf(before: Keyframes, after: Keyframes): MovedSpan | undefined {
  const has = (keyframe: Keyframe | undefined, name: string) => boxesNamed(keyframe, name).length > 0;
  const changes = after.flatMap((now, place) => {
    const was = before[place];
    if (was?.boxes === now.boxes) return [];
    const both = [...(was?.boxes ?? []), ...(now.boxes ?? [])];
    return both.flatMap(({ name }) => (has(was, name) === has(now, name) ? [] : { name, place }));
  });
  const [name, ...more] = groupBy(changes, (change) => change.name).keys();
  if (name === undefined || more.length > 0) return undefined;

  const [first, last] = [changes[0]?.place ?? 0, changes.at(-1)?.place ?? 0];
  const placesIn = (keyframes: Keyframes) =>
    keyframes.flatMap((each, place) => (place >= first && place <= last && has(each, name) ? place : []));
  const [places, reached] = [placesIn(before), placesIn(after)];
  const by = (reached[0] ?? 0) - (places[0] ?? 0);
  const hasMoved = (place: number) => {
    const [old, now] = [boxesNamed(before[place], name), boxesNamed(after[place + by], name)];
    return old.length === now.length && old.every((box, nth) => isSameMark('boxes', box, now[nth] ?? {}));
  };
  return places.length === reached.length && places.every(hasMoved) ? { name, places, by } : undefined;
}

export const hasSpan = (keyframes: Keyframes, { name, places }: MovedSpan): boolean =>
  places.every((place) => boxesNamed(keyframes[place], name).length > 0);

export function withSpanMoved(keyframes: Keyframes, { name, places, by }: MovedSpan): Keyframes {
  const left = new Set(places);
  return keyframes.map((keyframe, place) => {
    if (!left.has(place) && !left.has(place - by)) return keyframe;
    const arriving = left.has(place - by) ? boxesNamed(keyframes[place - by], name) : [];
    return {
      ...keyframe,
      boxes: [...(keyframe.boxes ?? []).filter((box) => box.name !== name), ...arriving],
    };
  });
}
