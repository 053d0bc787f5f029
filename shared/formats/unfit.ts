// What no reader may pass on, whatever its format allows.
import { CHILD_FIELDS } from '../animation/fields';
import { Fault } from '../basics/fault';
import { LIMITS } from '../basics/limits';
import { refuseTooManyFrames, refuseTooManyMarks } from './budget';
import { SOURCE_FIELDS, type SourceClip, type SourceFrame } from './source';

/** The game's numbers are 32-bit floats, which have every whole number up to this. */
const LARGEST = 2 ** 24;

const MARK_FIELDS = SOURCE_FIELDS.filter((name) => CHILD_FIELDS.some(({ field }) => field === name));

const isTame = (value: unknown): boolean =>
  typeof value === 'number'
    ? Math.abs(value) <= LARGEST
    : typeof value !== 'object' || value === null || Object.values(value).every(isTame);

const marksOn = (frame: SourceFrame): object[] =>
  MARK_FIELDS.flatMap((field) => (frame[field] as object[] | undefined) ?? []);

const lettersIn = (mark: object): number =>
  Object.values(mark).reduce((sum: number, part) => sum + (typeof part === 'string' ? part.length : 0), 0);

export function refuseUnfit(clips: readonly SourceClip[]): void {
  refuseTooManyFrames(clips.reduce((sum, { frames }) => sum + frames.length, 0));
  if (clips.length > LIMITS.importedAnimations)
    throw Fault.of('format.tooManyAnimations', { limit: LIMITS.importedAnimations });
  const seen = new Set<SourceFrame>();
  let [marks, letters] = [0, 0];
  for (const { name, frames } of clips) {
    for (const frame of frames) {
      const own = marksOn(frame);
      refuseTooManyMarks((marks += own.length));
      letters += own.reduce((sum, mark) => sum + lettersIn(mark), 0);
      if (letters > LIMITS.xmlMegabytes * 2 ** 20)
        throw Fault.of('format.tooMuchText', { limit: LIMITS.xmlMegabytes });
      if (!seen.has(frame) && !isTame([frame.region, frame.trim, SOURCE_FIELDS.map((field) => frame[field])]))
        throw Fault.of('format.wildNumber', { name });
      seen.add(frame);
    }
  }
}
