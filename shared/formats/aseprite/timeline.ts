// What Aseprite's tags and slices mean, whether they came from its own file or from its JSON.
import type { Box } from '../../animation/model';
import { rectOf, type Point, type Rect } from '../../basics/geometry';
import { refuseTooManyMarks } from '../budget';
import type { ReadContext, SourceClip, SourceFrame } from '../source';
import { playTags, type Tag } from './playback';

export { DIRECTIONS, type Tag } from './playback';

/** A slice of this name marks the pivot and is no box. */
export const PIVOT_SLICE = 'pivot';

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
  /** By their numbers in the sprite. One that was not exported is undefined. */
  readonly frames: readonly (SourceFrame | undefined)[];
  readonly tags: readonly Tag[];
  readonly slices: readonly Slice[];
}

export function clipsOfSprite(
  sprite: Sprite,
  { stem, warn }: Pick<ReadContext, 'stem' | 'warn'>,
): SourceClip[] {
  const { tags } = sprite;
  const frames = withSlices(sprite);
  const played = playTags(tags, frames);
  const empty = played.filter((clip) => clip.frames.length === 0).map(({ name }) => name);
  if (empty.length > 0) warn({ key: 'import.emptyTags', params: { names: empty.join(', ') } });

  const tagged = new Uint8Array(frames.length);
  for (const [index, { name, from, to, repeat }] of tags.entries()) {
    const clip = played[index];
    if (!clip?.frames.length) continue;
    tagged.fill(1, Math.max(0, from), to + 1);
    if (clip.loop && repeat > 0) warn({ key: 'import.repeats', params: { name, times: repeat } });
  }

  const clips = played.filter((clip) => clip.frames.length > 0);
  const untagged = frames.flatMap((frame, index) => (frame && !tagged[index] ? frame : []));
  if (untagged.length === 0) return clips;
  if (tags.length > 0) warn({ key: 'import.untagged', params: { count: untagged.length } });
  return [...clips, { name: stem, loop: true, frames: untagged }];
}

/** The frames on which each key shows its slice. */
function spansOf({ name, keys }: Slice, frameCount: number) {
  return keys
    .toSorted((a, b) => a.frame - b.frame)
    .map((key, index, sorted) => {
      const end = Math.min(sorted[index + 1]?.frame ?? frameCount, frameCount);
      return { name, key, first: Math.max(0, key.frame), end };
    })
    .filter(({ key, first, end }) => key.width !== 0 && key.height !== 0 && first < end);
}

function withSlices({ frames, slices }: Sprite): (SourceFrame | undefined)[] {
  const spans = slices.flatMap((slice) => spansOf(slice, frames.length));
  refuseTooManyMarks(spans.reduce((sum, { first, end }) => sum + end - first, 0));
  const pivots: Point[] = [];
  const boxes: Box[][] = [];
  for (const { name, key, first, end } of spans) {
    for (let index = first; index < end; index++) {
      if (key.pivot) pivots[index] ??= { x: key.x + key.pivot.x, y: key.y + key.pivot.y };
      if (!key.pivot || name !== PIVOT_SLICE) (boxes[index] ??= []).push({ name, ...rectOf(key) });
    }
  }
  return frames.map(
    (frame, index) => frame && { ...frame, pivot: frame.pivot ?? pivots[index], boxes: boxes[index] },
  );
}
