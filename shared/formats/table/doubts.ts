// A table does not say when it was made, nor which of two like rows is which. Where that matters, the designer is told.
import type { Animation, Keyframe } from '../../animation/model';
import type { Message } from '../../locales/message';
import { isSameList, posesOf, timeOf } from './match';
import type { FramePatch } from './rows';

/** `after` is what the `rows` make of `before`. */
export function findDoubts(before: Animation, after: Animation, rows: readonly FramePatch[]): Message[] {
  const [had, wanted] = [posesOf(before.keyframes, rows), posesOf(rows, rows)];
  const doubts: Message[] = [];
  if (after.texturePath !== before.texturePath) {
    doubts.push({
      key: 'table.otherSheet',
      params: { sheet: after.texturePath, present: before.texturePath },
    });
  } else if (!isPartOf(had, wanted) && !isPartOf(wanted, had)) {
    const [hadSorted, wantedSorted] = [[...had].sort(), [...wanted].sort()];
    const isOnlySorted = isPartOf(hadSorted, wantedSorted) || isPartOf(wantedSorted, hadSorted);
    doubts.push({ key: isOnlySorted ? 'table.otherOrder' : 'table.otherRectangles' });
  }

  const twins = findTwins(before.keyframes, had);
  const hasSwapped = ([first, second]: Twins) =>
    timeOf(rows[first]) !== timeOf(rows[second]) &&
    timeOf(rows[first]) === timeOf(before.keyframes[second]) &&
    timeOf(rows[second]) === timeOf(before.keyframes[first]);
  const [first, second] = (isSameList(had, wanted) ? twins.find(hasSwapped) : twins[0]) ?? [];
  if (first !== undefined && second !== undefined) {
    doubts.push({ key: 'table.twins', params: { first: first + 1, second: second + 1 } });
  }
  return doubts;
}

/** Whether the table would most likely undo a relink, or belongs to another character. */
export const seemsStale = ({ key }: Message): boolean =>
  key === 'table.otherSheet' || key === 'table.otherRectangles';

/** Whether `whole` is `part` with items put in. */
function isPartOf(part: readonly string[], whole: readonly string[]): boolean {
  let found = 0;
  for (const item of whole) if (item === part[found]) found++;
  return found === part.length;
}

type Twins = [first: number, second: number];

/** The places of keyframes that look alike to the table, and differ in what it has no columns for. */
function findTwins(keyframes: readonly Keyframe[], poses: readonly string[]): Twins[] {
  const marks = keyframes.map(({ boxes = [], points = [], events = [] }) =>
    JSON.stringify([boxes, points, events], (name, value: unknown) =>
      name === 'source' ? undefined : value,
    ),
  );
  const firstOfPose = new Map<string, number>();
  return poses.flatMap((pose, index): Twins[] => {
    const first = firstOfPose.get(pose) ?? index;
    firstOfPose.set(pose, first);
    return marks[first] === marks[index] ? [] : [[first, index]];
  });
}
