// Pure edits. Each returns the same animation when it changes nothing, so that no empty undo step is made.
import { Fault } from '../basics/fault';
import { intersection, rectOf, sameSize, type Point, type Rect, type Size } from '../basics/geometry';
import { LIMITS } from '../basics/limits';
import { patched } from '../basics/patched';
import { remeasured } from './fields';
import {
  DEFAULT_TIME,
  type Animation,
  type Frame,
  type Keyframe,
  type KeyframeId,
  type Properties,
} from './model';
import { toFloat } from './values';

export type Ids = ReadonlySet<KeyframeId>;

export const allIds = ({ keyframes }: Animation): Ids => new Set(keyframes.map(({ id }) => id));

export const pick = ({ keyframes }: Animation, ids: Ids): Keyframe[] =>
  keyframes.filter(({ id }) => ids.has(id));

/** The ids of the keyframes that an edit added. */
export const addedIds = (before: Animation, after: Animation): Ids =>
  new Set(Array.from({ length: after.nextId - before.nextId }, (_, offset) => before.nextId + offset));

export function withKeyframes(animation: Animation, keyframes: readonly Keyframe[]): Animation {
  const same =
    keyframes.length === animation.keyframes.length &&
    keyframes.every((keyframe, index) => keyframe === animation.keyframes[index]);
  return same ? animation : { ...animation, keyframes };
}

export const setProperties = (animation: Animation, properties: Partial<Properties>): Animation =>
  patched<Animation>(animation, properties);

/** Names a sheet. A file that states its sheet's size, or must, gets the new one's. */
export function setTexture(animation: Animation, texturePath: string, size?: Size): Animation {
  const stated = animation.textureSize;
  const resized = size && (stated ? !sameSize(stated, size) : animation.dialect === 'sister');
  const textureSize = resized ? { width: size.width, height: size.height } : stated;
  return setProperties(animation, { texturePath, textureSize });
}

export function updateKeyframes(
  animation: Animation,
  ids: Ids,
  change: (keyframe: Keyframe) => Partial<Frame>,
): Animation {
  const update = (keyframe: Keyframe) =>
    ids.has(keyframe.id) ? patched<Keyframe>(keyframe, change(keyframe)) : keyframe;
  return withKeyframes(animation, animation.keyframes.map(update));
}

/**
 * Gives a frame another rectangle in which its art lies `shift` further from the top left.
 * Its pivot, boxes and points go along with the art.
 */
export function reframed(frame: Frame, rect: Rect, shift: Point): Partial<Frame> {
  if (shift.x === 0 && shift.y === 0) return rectOf(rect);
  const shifted = remeasured(frame, {
    x: (x) => toFloat(x + shift.x),
    y: (y) => toFloat(y + shift.y),
    length: (length) => length,
  });
  return { ...rectOf(rect), ...shifted };
}

/**
 * Gives a frame another rectangle of the same sheet. Resizing it, or moving it a little, adjusts the cut around
 * the same art, and the marks stay on that. Moved mostly off its old place it is meant for another sprite, and
 * takes them along, but not its cutout or its pose.
 */
export function recut(frame: Frame, rect: Rect): Partial<Frame> {
  const { width = 0, height = 0 } = intersection(frame, rect) ?? {};
  const keepsArt = !sameSize(frame, rect) || width * height > (frame.width * frame.height) / 2;
  if (keepsArt) return reframed(frame, rect, { x: frame.x - rect.x, y: frame.y - rect.y });
  return (frame.cutout ?? frame.pose)
    ? { ...rectOf(rect), cutout: undefined, pose: undefined }
    : rectOf(rect);
}

export const movedBy = (frame: Frame, dx: number, dy: number): Partial<Frame> =>
  recut(frame, { ...frame, x: toFloat(frame.x + dx), y: toFloat(frame.y + dy) });

export function insertFrames(animation: Animation, index: number, frames: readonly Frame[]): Animation {
  const { keyframes, nextId } = animation;
  if (frames.length === 0) return animation;
  if (keyframes.length + frames.length > LIMITS.keyframes) {
    throw Fault.of('fault.tooManyKeyframes', { limit: LIMITS.keyframes });
  }
  const added = frames.map((frame, offset) => ({ ...frame, id: nextId + offset }));
  return {
    ...animation,
    keyframes: keyframes.slice(0, index).concat(added, keyframes.slice(index)),
    nextId: nextId + added.length,
  };
}

/** The place just behind the last of these keyframes, or the end when there is none. */
export const indexAfter = ({ keyframes }: Animation, ids: Ids): number =>
  keyframes.findLastIndex(({ id }) => ids.has(id)) + 1 || keyframes.length;

export const duplicate = (animation: Animation, ids: Ids): Animation =>
  insertFrames(animation, indexAfter(animation, ids), pick(animation, ids));

export const remove = (animation: Animation, ids: Ids): Animation =>
  withKeyframes(
    animation,
    animation.keyframes.filter(({ id }) => !ids.has(id)),
  );

/** Gathers the keyframes at the gap before `index`, counted in the list as it is now. */
export function moveTo(animation: Animation, ids: Ids, index: number): Animation {
  const others = (keyframes: readonly Keyframe[]) => keyframes.filter(({ id }) => !ids.has(id));
  const { keyframes } = animation;
  const gap = Math.max(index, 0);
  return withKeyframes(
    animation,
    others(keyframes.slice(0, gap)).concat(pick(animation, ids), others(keyframes.slice(gap))),
  );
}

export function reverse(animation: Animation, ids: Ids): Animation {
  const chosen = pick(animation, ids);
  return withKeyframes(
    animation,
    animation.keyframes.map((keyframe) => (ids.has(keyframe.id) ? (chosen.pop() ?? keyframe) : keyframe)),
  );
}

/** 1 2 3 4 becomes 1 2 3 4 3 2. The game has no such mode, so the frames are written out. */
export const pingPong = (animation: Animation, ids: Ids): Animation =>
  insertFrames(animation, indexAfter(animation, ids), pick(animation, ids).slice(1, -1).reverse());

/** New keyframes follow these, and last as long as the one before them. */
export function insertRects(animation: Animation, ids: Ids, rects: readonly Rect[]): Animation {
  const index = indexAfter(animation, ids);
  const time = animation.keyframes[index - 1]?.time ?? DEFAULT_TIME;
  return insertFrames(
    animation,
    index,
    rects.map((rect) => ({ ...rectOf(rect), time })),
  );
}
