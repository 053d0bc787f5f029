// Pure edits of where poses lie in their cells. The game stretches every cell over one quad, so cells grow together.
import { rectOf, sameSize, union, type Point, type Rect } from '../basics/geometry';
import { artistRectOf, bakedAgain, placeInCell, recutOut, windowOf, withCutouts } from './baked';
import { allIds, indexAfter, insertFrames, insertRects, reframed, updateKeyframes, type Ids } from './edits';
import { DEFAULT_TIME, type Animation, type Frame, type Keyframe, type KeyframeId } from './model';
import { anchorOf } from './placement';
import { toFloat } from './values';

/** A keyframe's art is now in `rect` of the artist's sheet. */
export interface Placement {
  readonly id: KeyframeId;
  readonly rect: Rect;
  /** How much further from the top left the art lies in the new rectangle. */
  readonly shift: Point;
}

const standOf = (frame: Frame): Point => anchorOf({ ...frame, pivot: undefined });

const from = (origin: Point, rect: Rect): Rect => ({
  ...rectOf(rect),
  x: rect.x - origin.x,
  y: rect.y - origin.y,
});

/** A frame's cell, counted from the point that it stands on. */
export const cellOf = (frame: Frame, origin = standOf(frame)): Rect => from(origin, { ...frame, x: 0, y: 0 });

/** Grown alike to the left and the right, so that the character keeps its place when it turns round. */
export function cellAround(cell: Rect, others: readonly Rect[]): Rect {
  const all = others.reduce(union, cell);
  const more = Math.max(cell.x - all.x, all.x + all.width - cell.x - cell.width);
  return { ...all, x: cell.x - more, width: cell.width + 2 * more };
}

/** Gives every keyframe the same `cell`, counted from its origin. Art and marks keep their places around that. */
export const inCell = (
  animation: Animation,
  cell: Rect,
  originOf: (keyframe: Keyframe) => Point = standOf,
): Animation =>
  updateKeyframes(animation, allIds(animation), (frame) => {
    const origin = originOf(frame);
    const shift = { x: -cell.x - origin.x, y: -cell.y - origin.y };
    return reframed(frame, { ...cell, x: frame.x - shift.x, y: frame.y - shift.y }, shift);
  });

/** Makes the cells one size, large enough for what each keyframe `needs`, counted from its top left. */
function withRoomFor(animation: Animation, needs: (keyframe: Keyframe) => Rect | undefined): Animation {
  const { keyframes } = animation;
  const [first] = keyframes;
  if (!first) return animation;
  // Unequal frames line up as the preview has shown them.
  const originOf = keyframes.every((frame) => sameSize(frame, first)) ? standOf : anchorOf;
  const cell = keyframes.map((frame) => cellOf(frame, originOf(frame))).reduce(union);
  const needed = keyframes.flatMap((frame) => {
    const rect = needs(frame);
    return rect ? from(originOf(frame), rect) : [];
  });
  return inCell(animation, cellAround(cell, needed), originOf);
}

/** The tight rectangle around the art in a rectangle of the artist's sheet, if it has any. */
export type ArtFinder = (rect: Rect) => Rect | undefined;

/** Moves poses in their cells. Boxes and points go with the art. The pivot and the ground are what it moves against. */
export function shiftPoses(animation: Animation, ids: Ids, by: Point): Animation {
  if (by.x === 0 && by.y === 0) return animation;
  const recorded = withCutouts(animation);
  const moved = updateKeyframes(recorded, ids, (frame) => {
    const { x, y, cutout, pivot, ground } = frame;
    return cutout ? { ...reframed(frame, { ...frame, x: x - by.x, y: y - by.y }, by), pivot, ground } : {};
  });
  return moved === recorded ? animation : bakedAgain(moved);
}

/** The same, in cells that are one size and cut nothing off. */
export function movePoses(animation: Animation, ids: Ids, by: Point, artIn: ArtFinder): Animation {
  const moved = shiftPoses(animation, ids, by);
  if (moved === animation) return animation;
  return withRoomFor(moved, (frame) => {
    const { id, cutout } = frame;
    const art = cutout && ids.has(id) ? artIn(rectOf(cutout)) : undefined;
    return art && cutout && from(windowOf(frame, cutout), art);
  });
}

/** Where the game knows pivots, a pose moves when its pivot goes the other way. No picture changes. */
export function movePosesByPivots(animation: Animation, ids: Ids, by: Point): Animation {
  if (by.x === 0 && by.y === 0) return animation;
  return updateKeyframes(animation, ids, (frame) => {
    const { x, y } = anchorOf(frame);
    return { pivot: { x: toFloat(x - by.x), y: toFloat(y - by.y) } };
  });
}

/**
 * Gives keyframes other rectangles of the artist's sheet. Times and events stay, and marks stay on the art.
 * In a baked animation the art keeps its place in the cell, which grows if a larger rectangle needs that.
 */
export function moveArtistRects(animation: Animation, placements: readonly Placement[]): Animation {
  const byId = new Map(placements.map((placement) => [placement.id, placement]));
  const needs = new Map<KeyframeId, Rect>();
  const moved = updateKeyframes(animation, allIds(animation), (frame) => {
    const [placement, old] = [byId.get(frame.id), animation.bakedFrom && frame.cutout];
    if (!placement) return {};
    if (!old) return reframed(frame, placement.rect, placement.shift);
    const cutout = recutOut(old, placement.rect, placement.shift);
    if (!sameSize(old, cutout)) needs.set(frame.id, placeInCell(cutout));
    return JSON.stringify(cutout) === JSON.stringify(old) ? {} : { cutout };
  });
  if (moved === animation) return animation;
  return bakedAgain(needs.size > 0 ? withRoomFor(moved, ({ id }) => needs.get(id)) : moved);
}

/** Adds keyframes for rectangles of the artist's sheet. In a baked animation they stand where the pose before does. */
export function insertArtistRects(animation: Animation, ids: Ids, rects: readonly Rect[]): Animation {
  if (!animation.bakedFrom || rects.length === 0) return insertRects(animation, ids, rects);
  const index = indexAfter(animation, ids);
  const before = animation.keyframes[index - 1];
  const frames = rects.map((rect): Frame => {
    const cell = { ...rectOf(before ?? rect), time: before?.time ?? DEFAULT_TIME, ground: before?.ground };
    const like = before?.cutout ? placeInCell(before.cutout) : { ...cell, x: 0, y: 0 };
    const left = like.x + Math.floor((like.width - rect.width) / 2);
    const top = (cell.ground ?? like.y + like.height) - rect.height;
    return { ...cell, cutout: { ...rectOf(rect), left, top } };
  });
  const isNew = ({ id }: Keyframe) => id >= animation.nextId;
  return bakedAgain(
    withRoomFor(insertFrames(animation, index, frames), (frame) =>
      isNew(frame) && frame.cutout ? placeInCell(frame.cutout) : undefined,
    ),
  );
}

/** Adds copied keyframes. `origin` is the animation that they came from, if it has the same artist's sheet. */
export function pasteFrames(
  animation: Animation,
  index: number,
  frames: readonly Frame[],
  origin?: Animation,
): Animation {
  if (!origin || !(origin.bakedFrom ?? animation.bakedFrom))
    return insertFrames(
      animation,
      index,
      frames.map((frame) => (frame.cutout ? { ...frame, cutout: undefined } : frame)),
    );
  const recorded = frames.map((frame) => {
    const rect = artistRectOf(origin, frame);
    return rect && !frame.cutout ? { ...frame, cutout: { ...rect, left: 0, top: 0 } } : frame;
  });
  return insertFrames(withCutouts(animation), index, recorded);
}
