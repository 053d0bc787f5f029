// Which keyframe each row stands for, so that boxes, points and events stay with it.
import type { Keyframe } from '../../animation/model';
import { toFloat } from '../../animation/values';
import type { FramePatch } from './rows';

export const RECT_FIELDS = ['x', 'y', 'width', 'height'] as const;

/** What the frames show, as far as the table has columns for it. */
export function posesOf(frames: readonly FramePatch[], rows: readonly FramePatch[]): string[] {
  const fields = RECT_FIELDS.filter((field) => rows[0]?.[field] !== undefined);
  return frames.map((frame) => fields.map((field) => toFloat(frame[field] ?? NaN)).join());
}

export const timeOf = (frame?: FramePatch): number => toFloat(frame?.time ?? NaN);

export const isSameList = <Item>(a: readonly Item[], b: readonly Item[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

interface Clues {
  readonly pose: string;
  readonly before?: string;
  readonly after?: string;
  readonly time?: number;
}

/** For a pose that is shown more than once, from the surest sign to the weakest. */
const SIGNS: readonly (readonly (keyof Clues)[])[] = [
  ['pose', 'before', 'after', 'time'],
  ['pose', 'before', 'after'],
  ['pose', 'time'],
  ['pose', 'before'],
  ['pose', 'after'],
  ['pose'],
];

/**
 * A row that still shows the pose of the keyframe in its place is that keyframe, whatever its time. Where rows were
 * added, removed or sorted, a row is a keyframe with its rectangle. Any other is the one after the previous row's,
 * if no row has claimed that.
 */
export function matchKeyframes(
  keyframes: readonly Keyframe[],
  rows: readonly FramePatch[],
): (Keyframe | undefined)[] {
  const staysInPlace = isEditedInPlace(posesOf(keyframes, rows), posesOf(rows, rows));
  let [had, wanted] = [cluesOf(keyframes, rows), cluesOf(rows, rows)];
  // A new time can be the old time of another keyframe by chance.
  if (isRetimed(had, wanted)) [had, wanted] = [had.map(timeless), wanted.map(timeless)];

  const free = new Set(keyframes.keys());
  const claim = (index?: number) => (index !== undefined && free.delete(index) ? index : undefined);
  const places = wanted.map(({ pose }, row) =>
    staysInPlace && pose === had[row]?.pose ? claim(row) : undefined,
  );
  for (const sign of SIGNS) {
    if (sign.includes('time') && had[0]?.time === undefined) continue;
    const keyOf = (clues?: Clues) => sign.map((clue) => clues?.[clue]).join(' ');
    const waiting = new Map<string, number[]>();
    for (const index of [...free].reverse()) {
      const key = keyOf(had[index]);
      if (!waiting.get(key)?.push(index)) waiting.set(key, [index]);
    }
    wanted.forEach((clues, row) => (places[row] ??= claim(waiting.get(keyOf(clues))?.pop())));
  }

  let previous = -1;
  return places.map((place) => {
    const index = place ?? claim(previous + 1);
    previous = index ?? previous;
    return index === undefined ? undefined : keyframes[index];
  });
}

const isEditedInPlace = (had: readonly string[], wanted: readonly string[]): boolean =>
  had.length === wanted.length &&
  (isSameList(had, wanted) || !isSameList([...had].sort(), [...wanted].sort()));

const cluesOf = (frames: readonly FramePatch[], rows: readonly FramePatch[]): Clues[] =>
  posesOf(frames, rows).map((pose, index, poses) => ({
    pose,
    before: poses[index - 1],
    after: poses[index + 1],
    time: timeOf(frames[index]),
  }));

const timeless = (clues: Clues): Clues => ({ ...clues, time: undefined });

/** Whether a row gives a pose a time that it had nowhere. */
function isRetimed(had: readonly Clues[], wanted: readonly Clues[]): boolean {
  const known = new Set(had.flatMap(({ pose, time }) => [pose, `${pose} ${time}`]));
  return wanted.some(({ pose, time }) => known.has(pose) && !known.has(`${pose} ${time}`));
}
