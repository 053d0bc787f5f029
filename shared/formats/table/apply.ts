// Brings an animation up to date with its rows. What the table has no column for stays as it is.
import { insertFrames, setProperties } from '../../animation/edits';
import { NUMBER_FIELDS } from '../../animation/fields';
import {
  DEFAULT_TIME,
  type Animation,
  type Frame,
  type Keyframe,
  type Properties,
} from '../../animation/model';
import { toFloat } from '../../animation/values';
import { Fault } from '../../basics/fault';
import { HEADINGS } from './columns';
import { matchKeyframes, RECT_FIELDS } from './match';
import type { FramePatch } from './rows';

/** One animation's part of a table. */
export interface FileRows {
  /** The file column, not yet checked for where it leads. */
  readonly file: string;
  readonly firstRow: number;
  readonly properties: Partial<Pick<Properties, 'name' | 'loop' | 'texturePath'>>;
  readonly frames: readonly FramePatch[];
}

export function newFrame(patch: FramePatch): Frame {
  const missing = RECT_FIELDS.find((field) => patch[field] === undefined);
  if (missing) throw Fault.of('table.missingColumn', { column: HEADINGS[missing] });
  return { x: 0, y: 0, width: 0, height: 0, time: DEFAULT_TIME, ...patch };
}

/** Returns the same animation when the rows change nothing. */
export function applyRows(animation: Animation, { properties, frames: patches }: FileRows): Animation {
  const matches = matchKeyframes(animation.keyframes, patches);
  const fresh = patches.filter((_, index) => !matches[index]).map(newFrame);
  const grown = insertFrames({ ...animation, keyframes: [] }, 0, fresh);
  const added = grown.keyframes.toReversed();
  const keyframes = patches.flatMap((patch, index) => {
    const match = matches[index];
    return match ? patched(match, patch) : (added.pop() ?? []);
  });
  const same =
    keyframes.length === animation.keyframes.length &&
    keyframes.every((keyframe, index) => keyframe === animation.keyframes[index]);
  return setProperties(same ? animation : { ...grown, keyframes }, {
    name: unlessRespaced(animation.name, properties.name),
    texturePath: unlessRespaced(animation.texturePath, properties.texturePath),
    loop: properties.loop ?? animation.loop,
  });
}

/** Cells are trimmed and their line ends changed on the way, which is no edit. */
function unlessRespaced(present: string, cell = present): string {
  const fold = (text: string) => text.trim().replace(/\r\n?/g, '\n');
  return fold(cell) === fold(present) ? present : cell;
}

function patched(keyframe: Keyframe, patch: FramePatch): Keyframe {
  const numbersOf = (frame: Frame) =>
    [...NUMBER_FIELDS.map((field) => frame[field]), frame.pivot?.x, frame.pivot?.y]
      .map((value) => value && toFloat(value))
      .join();
  const next = { ...keyframe, ...patch };
  return numbersOf(next) === numbersOf(keyframe) ? keyframe : next;
}
