// What no reader may pass on, whatever its format allows.
import { CHILD_FIELDS } from '../animation/fields';
import { Fault } from '../basics/fault';
import { refuseTooManyFrames, refuseTooManyMarks } from './budget';
import { SOURCE_FIELDS, type SourceClip, type SourceFrame } from './source';

/** The game's numbers are 32-bit floats, which have every whole number up to this. */
const LARGEST = 2 ** 24;

const MARK_FIELDS = SOURCE_FIELDS.filter((name) => CHILD_FIELDS.some(({ field }) => field === name));

const isTame = (value: unknown): boolean =>
  typeof value === 'number'
    ? Math.abs(value) <= LARGEST
    : typeof value !== 'object' || value === null || Object.values(value).every(isTame);

const marksOn = (frame: SourceFrame): number =>
  MARK_FIELDS.reduce((sum, field) => sum + ((frame[field] as unknown[] | undefined)?.length ?? 0), 0);

export function refuseUnfit(clips: readonly SourceClip[]): void {
  refuseTooManyFrames(clips.reduce((sum, { frames }) => sum + frames.length, 0));
  refuseTooManyMarks(clips.flatMap(({ frames }) => frames).reduce((sum, frame) => sum + marksOn(frame), 0));
  for (const { name, frames } of clips) {
    for (const frame of new Set(frames)) {
      if (!isTame([frame.region, frame.trim, SOURCE_FIELDS.map((field) => frame[field])]))
        throw Fault.of('format.wildNumber', { name });
    }
  }
}
