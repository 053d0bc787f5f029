// What a source said of an animation when it was last imported. Against that, the designer's changes can be told from
// the artist's. docs/format.md has its spelling.
import { reframed } from '../../animation/edits';
import { FIELDS } from '../../animation/fields';
import type { Animation, Frame } from '../../animation/model';
import { clamp, type Point, type Rect } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';
import type { SOURCE_FIELDS } from '../source';
import type { ClipArt, PoseArt } from './describe';
import { digestOf } from './digest';
import { printSummary, summaryOf, type Summary } from './summary';

export type MergedField = 'time' | (typeof SOURCE_FIELDS)[number];

/** The letter that the fingerprints of each field begin with. */
const LETTERS: Record<MergedField, string> = {
  time: 'T',
  pivot: 'V',
  boxes: 'B',
  points: 'P',
  events: 'E',
  moveX: 'X',
  moveY: 'Y',
  cancels: 'C',
};
const CUT_LETTER = 'R';

export const MERGED_FIELDS = Object.keys(LETTERS) as MergedField[];

export interface RecordedPose extends PoseArt {
  /** One for its rectangle, its time and each of its marks. */
  readonly fingerprints: readonly string[];
}

export interface ImportRecord extends Summary {
  readonly poses: readonly RecordedPose[];
}

export const opposite = ({ x, y }: Point): Point => ({ x: -x, y: -y });

/** With all its marks further from the top left. */
export const shifted = <Each extends Frame>(frame: Each, by: Point): Each => ({
  ...frame,
  ...reframed(frame, frame, by),
});

/** With its marks counted from the top left of the source's frame, whatever has become of its own rectangle. */
export const asInSource = <Each extends Frame>(frame: Each): Each =>
  frame.pose ? shifted(frame, opposite(frame.pose)) : frame;

/** The part of the source's frame that a keyframe shows. */
export function cutOf({ pose = { id: '', x: 0, y: 0 }, cutout, ...frame }: Frame): Rect {
  const { width, height } = cutout ?? frame;
  return { x: (cutout?.left ?? 0) - pose.x, y: (cutout?.top ?? 0) - pose.y, width, height };
}

/** A field as a list, whether it holds one value, many or none. */
export const valuesIn = (frame: Frame, field: MergedField): readonly unknown[] => [frame[field] ?? []].flat();

/** As exact as every dialect's file is. A part that is off or blank is the same as one that is absent. */
const plain = (value: unknown): unknown =>
  typeof value === 'number' ? Math.round(value * 1000) : value || 0;

export function fingerprintOf(field: MergedField, value: unknown): string {
  const entry = FIELDS[field];
  const parts =
    'parts' in entry
      ? Object.keys(entry.parts).map((part) => (value as Record<string, unknown>)[part])
      : [value];
  return LETTERS[field] + digestOf(parts.map(plain));
}

export const fingerprintOfCut = (frame: Frame): string =>
  CUT_LETTER + digestOf(Object.values(cutOf(frame)).map(plain));

export const fingerprintsIn = ({ fingerprints }: RecordedPose, field: MergedField): string[] =>
  fingerprints.filter((each) => each.startsWith(LETTERS[field]));

export function recordOf(
  { revision, poses }: ClipArt,
  frames: readonly Frame[],
  more: Omit<Summary, 'revision'>,
): ImportRecord {
  const all = frames.map((frame) => {
    const said = asInSource(frame);
    const ofField = (field: MergedField) => valuesIn(said, field).map((value) => fingerprintOf(field, value));
    return [fingerprintOfCut(frame), ...MERGED_FIELDS.flatMap(ofField)];
  });
  return {
    ...more,
    revision,
    poses: poses.map((pose, index) => ({ ...pose, fingerprints: all[index] ?? [] })),
  };
}

const printPose = ({ id, size, ink, sketch, fingerprints }: RecordedPose): string =>
  [id, [size.width, size.height, ink.x, ink.y, ink.width, ink.height].join(), sketch, ...fingerprints].join(
    ' ',
  );

export const printRecord = (record: ImportRecord): string =>
  [printSummary(record), ...record.poses.map(printPose)].join('; ');

/** Undefined as `summaryOf` is. */
export function readRecord(animation: Animation): ImportRecord | undefined {
  const summary = summaryOf(animation);
  const lines = animation.origin?.record.split(';', LIMITS.recordedKeyframes + 1).slice(1) ?? [];
  return summary && { ...summary, poses: lines.map(readPose) };
}

function readPose(line: string): RecordedPose {
  const [id = '', numbers = '', sketch = '', ...fingerprints] = line.trim().split(/\s+/);
  const number = (index: number) => clamp(Number(numbers.split(',')[index]) || 0, 0, LIMITS.imageSide);
  const ink = { x: number(2), y: number(3), width: number(4), height: number(5) };
  return { id, size: { width: number(0), height: number(1) }, ink, sketch, fingerprints };
}
