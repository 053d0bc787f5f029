// Which sprites a caption names.
import { rightOf, type Rect } from '../../basics/geometry';
import { leastBy } from '../../basics/least-by';
import type { Nearby } from '../sprites/nearby';
import { areAbreast, gapAcross, gapDown, middleOf } from '../sprites/spacing';
import { splitWhere } from '../sprites/strings';

export interface Move {
  readonly frames: readonly Rect[];
  readonly caption?: Rect;
}

const isAbove = (words: Rect, area: Rect) => gapAcross(words, area) < 0 && words.y < area.y + area.height / 2;
const isBefore = (words: Rect, area: Rect) => areAbreast(words, area) && rightOf(words) <= area.x;

export const standsBetween = (words: Rect, a: Rect, b: Rect): boolean =>
  words.x >= rightOf(a) && isBefore(words, b);

/** Each caption names the nearest row that is below it or to its right. A row's captions come from the left. */
export function captionsOf<Row extends Rect>(
  rows: Nearby<Row>,
  captions: readonly Rect[],
  reach: number,
): Map<Row, Rect[]> {
  const named = new Map<Row, Rect[]>();
  for (const words of captions.toSorted((a, b) => a.x - b.x)) {
    const row = leastBy(
      rows.around(words, reach).filter((each) => isAbove(words, each) || isBefore(words, each)),
      (each) => Math.max(gapAcross(words, each), gapDown(words, each)),
    );
    if (row) named.set(row, [...(named.get(row) ?? []), words]);
  }
  return named;
}

/** Each caption starts a move: under its first letter, or if captions are centred, at the widest gap before it. */
export function underCaptions(row: readonly Rect[], captions: readonly Rect[]): Move[] {
  const [first] = row;
  const areCentered = first && (captions[0]?.x ?? 0) > middleOf(first);
  const gapBefore = (frame: Rect) => gapAcross(frame, row[row.indexOf(frame) - 1] ?? frame);
  const startOf = (words: Rect, last?: Rect): Rect | undefined => {
    if (!last) return first;
    if (!areCentered) return row.find((frame) => middleOf(frame) > words.x);
    const between = row.filter((frame) => middleOf(frame) > middleOf(last) && frame.x < middleOf(words));
    return leastBy(between, (frame) => -gapBefore(frame));
  };
  const starts = new Map(
    captions.map((words, index) => [startOf(words, captions[index - 1]), words] as const).reverse(),
  );
  return splitWhere(row, (_, frame) => starts.has(frame)).map((frames) => ({
    frames,
    caption: starts.get(frames[0]),
  }));
}
