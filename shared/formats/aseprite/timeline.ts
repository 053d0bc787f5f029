// What Aseprite's tags and slices mean, whether they came from its own file or from its JSON.
import type { Box } from '../../animation/model';
import { Fault } from '../../basics/fault';
import { rectOf, type Point, type Rect } from '../../basics/geometry';
import { refuseTooManyFrames } from '../budget';
import type { ReadContext, SourceClip, SourceFrame, Warn } from '../source';

/** In the order that the binary file numbers them. */
export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

/** A slice of this name marks the pivot and is no box. */
export const PIVOT_SLICE = 'pivot';

export interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction: (typeof DIRECTIONS)[number];
  /** How many passes it plays, each way of a ping-pong being one. 0 is for ever. */
  readonly repeat: number;
}

/** Holds from its frame until the next key. A size of 0 hides the slice. */
export interface SliceKey extends Rect {
  readonly frame: number;
  /** From the slice's top left. */
  readonly pivot?: Point;
}

export interface Slice {
  readonly name: string;
  readonly keys: readonly SliceKey[];
}

interface Sprite {
  readonly frames: readonly SourceFrame[];
  readonly tags: readonly Tag[];
  readonly slices: readonly Slice[];
}

export function clipsOfSprite(sprite: Sprite, { stem, warn }: ReadContext): SourceClip[] {
  const { tags, slices } = sprite;
  const frames = sprite.frames.map((frame, index) => withSlices(frame, index, slices));
  if (tags.length === 0) return [{ name: stem, loop: true, frames }];

  const stray = tags.find(({ from, to }) => from < 0 || to < from || to >= frames.length);
  if (stray) throw Fault.of('format.badTag', { name: stray.name, count: frames.length });
  refuseTooManyFrames(tags.reduce((sum, { from, to }) => sum + to - from + 1, 0));
  const tagged = new Uint8Array(frames.length);
  for (const { from, to } of tags) tagged.fill(1, from, to + 1);
  const clips = tags.map((tag) => clipOfTag(tag, frames, warn));
  const untagged = frames.filter((_, index) => !tagged[index]);
  if (untagged.length === 0) return clips;
  warn({ key: 'import.untagged', params: { count: untagged.length } });
  return [...clips, { name: stem, loop: true, frames: untagged }];
}

function clipOfTag(tag: Tag, all: readonly SourceFrame[], warn: Warn): SourceClip {
  const { name, from, to, direction, repeat } = tag;
  const there = all.slice(from, to + 1);
  if (direction.endsWith('reverse')) there.reverse();
  const returns = direction.startsWith('pingpong') && repeat !== 1;
  // Only a tag that plays through once says that it does not loop.
  const loop = repeat !== (returns ? 2 : 1);
  // A loop comes back to its first frame by itself.
  const back = returns ? there.slice(loop ? 1 : 0, -1).reverse() : [];
  if (loop && repeat > 0) warn({ key: 'import.repeats', params: { name, times: repeat } });
  return { name, loop, frames: [...there, ...back] };
}

function withSlices(frame: SourceFrame, index: number, slices: readonly Slice[]): SourceFrame {
  const boxes: Box[] = [];
  let { pivot } = frame;
  for (const { name, keys } of slices) {
    const key = keys.findLast((each) => each.frame <= index);
    if (!key || key.width === 0 || key.height === 0) continue;
    if (key.pivot) pivot ??= { x: key.x + key.pivot.x, y: key.y + key.pivot.y };
    if (!key.pivot || name !== PIVOT_SLICE) boxes.push({ name, ...rectOf(key) });
  }
  return { ...frame, pivot, boxes: boxes.length > 0 ? boxes : undefined };
}
