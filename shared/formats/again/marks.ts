// A keyframe's time and marks, when both the designer and the artist may have changed them.
import type { Frame } from '../../animation/model';
import { FIELDS } from '../../animation/fields';
import {
  fingerprintOf,
  fingerprintsIn,
  MERGED_FIELDS,
  valuesIn,
  type MergedField,
  type RecordedPose,
} from './record';

export interface Merged {
  readonly fields: Partial<Frame>;
  /** Those in which the artist's change was taken. */
  readonly taken: readonly MergedField[];
  /** Those in which both changed one thing, and the designer's stays. */
  readonly clashes: readonly MergedField[];
}

export const nameOf = (value: unknown): string | undefined => {
  const { name, into } = value as { name?: string; into?: string };
  return name ?? into;
};

/** What the designer has added or changed in a field. The frame's marks count from the source frame's top left. */
export function ownValues(frame: Frame, before: RecordedPose, field: MergedField): unknown[] {
  const had = new Set(fingerprintsIn(before, field));
  return valuesIn(frame, field).filter((value) => !had.has(fingerprintOf(field, value)));
}

export const asField = (field: MergedField, values: readonly unknown[]): Partial<Frame> => ({
  [field]: 'element' in FIELDS[field] ? (values.length > 0 ? values : undefined) : values[0],
});

/**
 * What the designer has left alone follows the source, and all else stays. The marks of all three frames count from
 * the top left of the old source frame. `moved` is `mine` with its marks where their art has gone.
 */
export function mergeMarks(before: RecordedPose, mine: Frame, moved: Frame, theirs: Frame): Merged {
  const merged = { fields: {}, taken: [] as MergedField[], clashes: [] as MergedField[] };
  for (const field of MERGED_FIELDS) {
    const print = (value: unknown) => fingerprintOf(field, value);
    const [present, offered] = [valuesIn(mine, field), valuesIn(theirs, field)];
    const had = new Set(fingerprintsIn(before, field));
    const [has, gets] = [new Set(present.map(print)), new Set(offered.map(print))];

    const ownNames = new Set(ownValues(mine, before, field).map(nameOf));
    const isReplaced = field !== 'events' || [...had].some((each) => !has.has(each));
    const added = offered.filter((value) => !had.has(print(value)) && !has.has(print(value)));
    const taken = added.filter((value) => !(isReplaced && ownNames.has(nameOf(value))));
    const kept = present.flatMap((value, index) => {
      if (gets.has(print(value))) return [value];
      return had.has(print(value)) ? [] : [valuesIn(moved, field)[index]];
    });

    if (taken.length < added.length) merged.clashes.push(field);
    if (taken.length > 0 || kept.length < present.length) merged.taken.push(field);
    Object.assign(merged.fields, asField(field, [...kept, ...taken]));
  }
  return merged;
}
