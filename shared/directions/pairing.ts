// Which mark of one list is which of another.
import { FIELDS } from '../animation/fields';
import { isSameMark, nameOf, type AnyMark } from '../animation/marks';
import type { Frame } from '../animation/model';
import { remembered } from '../basics/remembered';

export const MARK_LISTS = ['boxes', 'points', 'events', 'cancels'] as const;
export type MarkList = (typeof MARK_LISTS)[number];

const NO_MARKS: readonly AnyMark[] = [];

export const marksIn = (frame: Frame | undefined, list: MarkList): readonly AnyMark[] =>
  frame?.[list] ?? NO_MARKS;

export const partsOf = (list: MarkList) => Object.keys(FIELDS[list].parts) as (keyof AnyMark)[];

/** What makes it the same mark on another keyframe. Two sounds are told apart by their files. */
export const identityOf = (mark: AnyMark): string => `${nameOf(mark)}\0${mark.value ?? ''}`;

type Likeness = (a: AnyMark, b: AnyMark) => boolean;

/** For each of `these`, the place of its partner among `those`, or -1. The closest likenesses are paired first. */
function pairedBy(likenesses: Likeness[], these: readonly AnyMark[], those: readonly AnyMark[]): number[] {
  const places = these.map(() => -1);
  for (const isLike of likenesses) {
    these.forEach((mark, index) => {
      if (places[index] === -1)
        places[index] = those.findIndex((other, place) => !places.includes(place) && isLike(mark, other));
    });
  }
  return places;
}

const sameIdentity: Likeness = (a, b) => identityOf(a) === identityOf(b);
const sameName: Likeness = (a, b) => nameOf(a) === nameOf(b);

/** In another direction, where places differ and a sound may have another file. */
export const pairedAcross = (these: readonly AnyMark[], those: readonly AnyMark[]): number[] =>
  pairedBy([sameIdentity, sameName], these, those);

/** Through an edit, which may have renamed one. */
export function pairedThroughEdit(
  list: MarkList,
  after: readonly AnyMark[],
  before: readonly AnyMark[],
): number[] {
  const isRenamed: Likeness = (a, b) => isSameMark(list, { ...a, name: b.name, into: b.into }, b);
  return pairedBy(
    [Object.is, (a, b) => isSameMark(list, a, b), sameIdentity, sameName, isRenamed],
    after,
    before,
  );
}

/** Those of the lists that `make` gives other marks than the frame has. */
export const withLists = (
  frame: Frame,
  lists: readonly MarkList[],
  make: (list: MarkList) => readonly AnyMark[],
): Partial<Frame> =>
  Object.fromEntries(
    lists.flatMap((list) => {
      const [own, made] = [marksIn(frame, list), make(list)];
      const isSame = own.length === made.length && made.every((mark, index) => mark === own[index]);
      return isSame ? [] : [[list, made]];
    }),
  );

const nearests = new WeakMap<readonly Frame[], Map<string, number[]>>();

/** For each keyframe, the place of the nearest one that `holds`, or -1. */
function nearestPlaces(frames: readonly Frame[], holds: (frame: Frame) => boolean): number[] {
  const holders = frames.flatMap((frame, index) => (holds(frame) ? index : []));
  let next = 0;
  return frames.map((_, index) => {
    while (Math.abs((holders[next + 1] ?? Infinity) - index) < Math.abs((holders[next] ?? 0) - index)) next++;
    return holders[next] ?? -1;
  });
}

/** The same mark, on the keyframe nearest to number `near` that has it. */
export function nearestLike(list: MarkList, like: AnyMark, frames: readonly Frame[], near: number) {
  const namesakesIn = (frame?: Frame) => marksIn(frame, list).filter((each) => sameIdentity(each, like));
  const known = remembered(nearests, frames, () => new Map<string, number[]>());
  const places = remembered(known, list + identityOf(like), () =>
    nearestPlaces(frames, (frame) => namesakesIn(frame).length > 0),
  );
  const index = places[near] ?? -1;
  const frame = frames[index];
  const mark = namesakesIn(frame).find((each) => isSameMark(list, each, like)) ?? namesakesIn(frame)[0];
  return frame && mark && { mark, frame, index };
}
