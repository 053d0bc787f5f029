// What an edit did to the marks and root motion of keyframes, done to those of another direction.
import { pictureKeyOf } from '../animation/baked';
import { isSameMark, type AnyMark } from '../animation/marks';
import { isHitBox } from '../animation/marks-defaults';
import type { Frame } from '../animation/model';
import { anchorOf } from '../animation/placement';
import { travelOf } from '../animation/root-motion';
import { toFloat } from '../animation/values';
import { hasArea, rectOf, sameRect, type Point, type Rect } from '../basics/geometry';
import { patched } from '../basics/patched';
import {
  identityOf,
  MARK_LISTS,
  marksIn,
  nearestLike,
  pairedAcross,
  pairedThroughEdit,
  partsOf,
  withLists,
  type MarkList,
} from './pairing';
import type { Turn } from './turning';

/** A mark, and the keyframe that it is measured on. */
type Placed = readonly [mark: AnyMark, frame: Frame];

const GEOMETRY: readonly string[] = ['x', 'y', 'width', 'height'];

const isShape = (list: MarkList): boolean => list === 'boxes' || list === 'points';
const boundsOf = (mark: AnyMark): Rect => rectOf({ x: 0, y: 0, width: 0, height: 0, ...mark });

export const isStill = ({ x, y }: Point): boolean => x === 0 && y === 0;
const asMotion = ({ x, y }: Point) => ({ moveX: toFloat(x) || undefined, moveY: toFloat(y) || undefined });

/** Its marks have only moved along with its art. */
const isRecut = (before: Frame, after: Frame): boolean =>
  !sameRect(before, after) || pictureKeyOf(before) !== pictureKeyOf(after);

function fromAnchor([mark, frame]: Placed): Rect {
  const [rect, anchor] = [boundsOf(mark), anchorOf(frame)];
  return { ...rect, x: rect.x - anchor.x, y: rect.y - anchor.y };
}

function onFrame(list: MarkList, rect: Rect, frame: Frame): AnyMark {
  const anchor = anchorOf(frame);
  const at = { x: toFloat(rect.x + anchor.x), y: toFloat(rect.y + anchor.y) };
  return list === 'boxes' ? { ...at, width: toFloat(rect.width), height: toFloat(rect.height) } : at;
}

/** All but its place: those parts that `counts`. */
const valuesOf = (
  list: MarkList,
  mark: AnyMark,
  counts: (part: keyof AnyMark) => boolean = () => true,
): AnyMark =>
  Object.fromEntries(
    partsOf(list).flatMap((part) => (!GEOMETRY.includes(part) && counts(part) ? [[part, mark[part]]] : [])),
  );

/** Whether an edit of a keyframe did anything that is meant for other directions, besides its time. */
export function changesMarks(before: Frame, after: Frame): boolean {
  if (before.moveX !== after.moveX || before.moveY !== after.moveY) return true;
  const differs = (list: MarkList) => {
    const [old, now] = [marksIn(before, list), marksIn(after, list)];
    return old.length !== now.length || now.some((mark, index) => !isSameMark(list, mark, old[index] ?? {}));
  };
  return before !== after && !isRecut(before, after) && MARK_LISTS.some(differs);
}

/** `edited` are the keyframes as they were before the edit, and `others` those of the other direction, as many. */
export class MarkCarrier {
  /** A mark was changed that the other direction does not have. */
  hasMissed = false;

  constructor(
    private readonly turn: Turn,
    private readonly edited: readonly Frame[],
    private readonly others: readonly Frame[],
  ) {}

  /** The change from `before` to `after`, for the other direction's keyframe number `index`. */
  carry(before: Frame, after: Frame, other: Frame, index: number): Partial<Frame> {
    if (!changesMarks(before, after)) return {};
    const lists = MARK_LISTS.filter((list) => before[list] !== after[list]);
    return {
      ...this.motion(travelOf(before), travelOf(after), travelOf(other)),
      ...withLists(other, lists, (list) => this.list(list, [before, after, other], index)),
    };
  }

  /** All that a keyframe has. A turn is only a guess, so a shape that is there already keeps its place. */
  copy(frame: Frame, other: Frame, index: number): Partial<Frame> {
    const copied = (list: MarkList) => {
      const [marks, own] = [marksIn(frame, list), marksIn(other, list)];
      const places = pairedAcross(marks, own);
      return marks.map((mark, at) => {
        const mine = own[places[at] ?? -1];
        const place = this.turn.isMirror || !mine ? this.placeFor(list, [mark, frame], other, index) : {};
        return patched(mine ?? {}, {
          ...place,
          ...valuesOf(list, mark, (part) => part in { ...mine, ...mark }),
        });
      });
    };
    return { ...asMotion(this.turn.travel(travelOf(frame))), ...withLists(other, MARK_LISTS, copied) };
  }

  private placeFor(list: MarkList, placed: Placed, other: Frame, index: number): AnyMark {
    if (!isShape(list)) return {};
    const own = this.turn.isMirror ? undefined : nearestLike(list, placed[0], this.others, index);
    return onFrame(list, own ? fromAnchor([own.mark, own.frame]) : this.turned(list, placed), other);
  }

  private motion(before: Point, after: Point, own: Point): Partial<Frame> {
    if (before.x === after.x && before.y === after.y) return {};
    const [from, to] = [this.turn.travel(before), this.turn.travel(after)];
    if ([before, after, own].some(isStill)) return asMotion(to);
    return asMotion({ x: own.x + to.x - from.x, y: own.y + to.y - from.y });
  }

  private list(list: MarkList, [before, after, other]: [Frame, Frame, Frame], index: number): AnyMark[] {
    const [old, now, own] = [marksIn(before, list), marksIn(after, list), marksIn(other, list)];
    const [origins, partners] = [pairedThroughEdit(list, now, old), pairedAcross(old, own)];
    const isRemoved = (place: number) =>
      partners.includes(place) && !origins.includes(partners.indexOf(place));
    const result = own.map((mark, place) => (isRemoved(place) ? undefined : mark));
    const taken = new Set(partners);
    now.forEach((mark, at) => {
      const origin = origins[at] ?? -1;
      const was = old[origin];
      const isIt = (each: AnyMark, place: number) =>
        !taken.has(place) && identityOf(each) === identityOf(mark);
      const place = was ? (partners[origin] ?? -1) : own.findIndex(isIt);
      const mine = own[place];
      taken.add(place);
      if (was && isSameMark(list, was, mark)) return;
      if (was && mine) result[place] = this.changed(list, [was, after], [mark, after], [mine, other], other);
      else if (was) this.hasMissed = true;
      else if (mine)
        result[place] = patched(
          mine,
          valuesOf(list, mark, (part) => part in mark),
        );
      else result.push(this.added(list, [mark, after], other, index));
    });
    return result.filter((mark) => mark !== undefined);
  }

  /** A mark that was stretched or moved from another keyframe comes from there in the other direction too. */
  private added(list: MarkList, placed: Placed, other: Frame, index: number): AnyMark {
    const [mark] = placed;
    const model = nearestLike(list, mark, this.edited, index);
    if (model) {
      const [marks, frame] = [marksIn(model.frame, list), this.others[model.index]];
      const own = marksIn(frame, list);
      const mine = own[pairedAcross(marks, own)[marks.indexOf(model.mark)] ?? -1];
      if (mine && frame) return this.changed(list, [model.mark, model.frame], placed, [mine, frame], other);
    }
    const place = isShape(list) ? onFrame(list, this.turned(list, placed), other) : {};
    return { ...valuesOf(list, mark, (part) => part in mark), ...place };
  }

  /** Only the difference is applied, so whatever was adjusted in `own` stays. */
  private changed(list: MarkList, before: Placed, after: Placed, own: Placed, onto: Frame): AnyMark {
    const values = valuesOf(list, after[0], (part) => before[0][part] !== after[0][part]);
    if (!isShape(list)) return patched(own[0], values);
    const [from, mine] = [this.turned(list, before), fromAnchor(own)];
    // A new name does not move it, though a hit box turns and a hurt box does not.
    const to = this.turned(list, [{ ...after[0], name: before[0].name }, after[1]]);
    const moved = {
      x: mine.x + to.x - from.x,
      y: mine.y + to.y - from.y,
      width: mine.width + to.width - from.width,
      height: mine.height + to.height - from.height,
    };
    const holds = list === 'points' || sameRect(from, to) || [from, to, moved].every(hasArea);
    return patched(own[0], { ...values, ...onFrame(list, holds ? moved : to, onto) });
  }

  private turned(list: MarkList, placed: Placed): Rect {
    const rect = fromAnchor(placed);
    const reaches = list === 'points' || (isHitBox({ name: placed[0].name ?? '' }) && hasArea(rect));
    return reaches ? this.turn.around(rect) : this.turn.upright(rect);
  }
}
