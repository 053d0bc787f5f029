// Frames' data as a resource's metadata, which a script gets with `get_meta`.
import { FRAME_DATA_KEY, frameDataOf, hasFrameData, type FrameData } from '../frame-data';
import { quote } from './resource-text';

/** The part of a distance that falls to one of `count` copies. The parts are in hundredths, and add up to the whole. */
function shareOf(distance: number | undefined, copy: number, count: number): number | undefined {
  if (distance === undefined) return undefined;
  const after = (copies: number) =>
    copies === count ? distance : Math.round((100 * distance * copies) / count) / 100;
  return after(copy + 1) - after(copy);
}

/** A frame that is listed several times, to last longer. Its events fire on the first copy, and its motion is spread. */
export const copiesOf = <Each extends FrameData>(frame: Each, count: number): Each[] =>
  Array.from({ length: count }, (_, copy) => ({
    ...frame,
    events: copy === 0 ? frame.events : undefined,
    moveX: shareOf(frame.moveX, copy, count),
    moveY: shareOf(frame.moveY, copy, count),
  }));

/** Every number is a float, since GDScript rounds when it divides whole numbers. */
function variantOf(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'number' && Number.isInteger(value)) return value.toFixed(1);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(variantOf).join(', ')}]`;
  const pairs = Object.entries(value).map(([key, each]) => `${quote(key)}: ${variantOf(each)}`);
  return `{${pairs.join(', ')}}`;
}

/** The line of the resource that holds a dictionary of this text. */
export type MetadataLine = (dictionary: string) => string;

export const GODOT_3_METADATA: MetadataLine = (dictionary) =>
  `__meta__ = {\n${quote(FRAME_DATA_KEY)}: ${dictionary}\n}\n`;

export const GODOT_4_METADATA: MetadataLine = (dictionary) => `metadata/${FRAME_DATA_KEY} = ${dictionary}\n`;

/** Every animation is listed, with every frame, so that a script can look any up. Empty if no frame has data. */
export function metadataOf(
  clips: readonly { name: string; frames: readonly FrameData[] }[],
  line: MetadataLine,
): string {
  if (!clips.some(({ frames }) => frames.some(hasFrameData))) return '';
  const lists = clips.map(
    ({ name, frames }) => `${quote(name)}: [\n${frames.map(frameDataOf).map(variantOf).join(',\n')}\n]`,
  );
  return line(`{\n${lists.join(',\n')}\n}`);
}
