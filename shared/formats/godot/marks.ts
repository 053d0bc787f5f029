// The pivots, marks and motion that Keyreel's export left in the metadata of a SpriteFrames.
import * as z from 'zod/mini';
import { FRAME_DATA_KEY, frameDataSchema, type FrameData } from '../frame-data';
import type { Warn } from '../source';
import type { Fields } from './resource-text';

const frameDataList = z.array(frameDataSchema);

const asDictionary = (value: unknown): Fields =>
  value && typeof value === 'object' ? (value as Fields) : {};

/** By animation. Godot leaves the metadata as it is when frames are added or removed, or an animation is renamed. */
export function marksIn(
  properties: Fields,
  animations: readonly { name: string; frames: readonly unknown[] }[],
  warn: Warn,
): Map<string, FrameData[]> {
  const stored =
    properties[`metadata/${FRAME_DATA_KEY}`] ?? asDictionary(properties.__meta__)[FRAME_DATA_KEY];
  const counts = new Map(animations.map(({ name, frames }) => [name, frames.length]));
  const marks = new Map<string, FrameData[]>();
  for (const [name, listed] of Object.entries(asDictionary(stored))) {
    // It stops at the first fault, where `parse` would list them all.
    const data = z.validate(frameDataList, listed) ? frameDataList.parse(listed) : undefined;
    if (data && data.length === counts.get(name)) marks.set(name, data);
    else warn({ key: 'godot.marksLeftOut', params: { name } });
  }
  return marks;
}
