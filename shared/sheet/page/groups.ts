// Proposes animations: strings of sprites, parted by gaps, dividers, captions and changes of subject.
import { rectOf, union, type Rect } from '../../basics/geometry';
import { Nearby } from '../sprites/nearby';
import type { Norms } from '../sprites/norms';
import {
  areAbreast,
  bottomOf,
  gapAcross,
  gapDown,
  leastBy,
  median,
  middleOf,
  ratioOf,
  rightOf,
} from '../sprites/spacing';
import { inStrings } from '../sprites/strings';

/** A gap parts two moves when it is this many times the usual one in its string, and this share of a sprite wider. */
const WIDE_GAP = 2.5;
const WIDER_BY = 0.3;
/** Sprites show something else when they share less than this of their colouring, or of their height. */
const SAME_COLORS = 0.3;
const SAME_HEIGHT = 0.55;
/** How far a string reaches for its next sprite, and a caption for its string, in sides of a typical sprite. */
const REACH = 3;
/** A row that ends this far across the page may have run out of room, and go on below. */
const FULL_ROW = 0.85;

export interface Move<Frame> {
  readonly frames: readonly Frame[];
  readonly caption?: Rect;
}

interface Page {
  readonly captions: readonly Rect[];
  readonly areDivided: (a: Rect, b: Rect) => boolean;
}

export function findMoves<Frame extends Rect>(
  frames: readonly Frame[],
  { captions, areDivided }: Page,
  norms: Norms,
): Move<Frame>[] {
  const reach = REACH * norms.side;
  const stretches = inStrings(frames, reach)
    .flatMap((string) =>
      splitWhere(string, (a, b) => areDivided(a, b) || captions.some((words) => standsBetween(words, a, b))),
    )
    .map((string) => ({ ...boundsOf(string), string, captions: [] as Rect[] }));
  const nearby = new Nearby(stretches);
  for (const words of captions) {
    const named = nearby
      .around(words, reach)
      .filter((stretch) => isAbove(words, stretch) || isBefore(words, stretch));
    leastBy(named, (stretch) => Math.max(gapAcross(words, stretch), gapDown(words, stretch)))?.captions.push(
      words,
    );
  }
  const moves = stretches.flatMap(({ string, captions: own }): Move<Frame>[] =>
    own.length > 0
      ? underCaptions(string, own)
      : splitByLook(string, norms).map((part) => ({ frames: part })),
  );
  return withWrappedRows(
    moves,
    frames.reduce((right, frame) => Math.max(right, rightOf(frame)), 0),
    areDivided,
  );
}

const boundsOf = (frames: readonly Rect[]): Rect => frames.map(rectOf).reduce(union);

const isAbove = (words: Rect, area: Rect) =>
  gapAcross(words, area) < 0 && words.y < area.y + area.height / 2 && (words.y < area.y || words.x >= area.x);
const isBefore = (words: Rect, area: Rect) => areAbreast(words, area) && rightOf(words) <= area.x;
const standsBetween = (words: Rect, a: Rect, b: Rect) => words.x >= rightOf(a) && isBefore(words, b);

/** `at` is the index of `b`. */
function splitWhere<Frame>(
  string: readonly Frame[],
  isBreak: (a: Frame, b: Frame, at: number) => boolean,
): Frame[][] {
  const parts: Frame[][] = [];
  string.forEach((frame, at) => {
    const last = string[at - 1];
    if (!last || isBreak(last, frame, at)) parts.push([frame]);
    else parts.at(-1)?.push(frame);
  });
  return parts;
}

function splitByLook<Frame extends Rect>(string: readonly Frame[], { match }: Norms): Frame[][] {
  const gaps = string.slice(1).map((frame, at) => Math.max(0, gapAcross(frame, string[at] ?? frame)));
  const usual = median(gaps);
  const widest = Math.max(WIDE_GAP * usual, usual + WIDER_BY * median(string.map(({ height }) => height)));
  const differ = (a: Rect, b: Rect) => ratioOf(a.height, b.height) < SAME_HEIGHT || match(a, b) < SAME_COLORS;
  // The two before must all differ from the two after: one flash or crouch is no change of subject.
  const changesAt = (at: number) =>
    at >= 2 &&
    at + 2 <= string.length &&
    string.slice(at - 2, at).every((a) => string.slice(at, at + 2).every((b) => differ(a, b)));
  return splitWhere(string, (a, b, at) => gapAcross(a, b) > widest || changesAt(at));
}

/** Each further caption starts a move: under its first letter, or if captions are centred, at the widest gap before it. */
function underCaptions<Frame extends Rect>(
  string: readonly Frame[],
  captions: readonly Rect[],
): Move<Frame>[] {
  const sorted = captions.toSorted((a, b) => a.x - b.x);
  const [first = boundsOf(string)] = string;
  const areCentered = (sorted[0]?.x ?? 0) > middleOf(first);
  const starts = new Map<Frame | Rect, Rect>();
  sorted.forEach((words, index) => {
    const last = sorted[index - 1];
    const after = string.filter(
      (frame) => middleOf(frame) > (areCentered && last ? middleOf(last) : words.x),
    );
    const gapBefore = (frame: Frame) => gapAcross(frame, string[string.indexOf(frame) - 1] ?? frame);
    const start = !last
      ? first
      : areCentered
        ? leastBy(
            after.filter(({ x }) => x < middleOf(words)),
            (frame) => -gapBefore(frame),
          )
        : after[0];
    if (start && !starts.has(start)) starts.set(start, words);
  });
  return splitWhere(string, (_, frame) => starts.has(frame)).map((frames) => ({
    frames,
    caption: starts.get(frames[0] ?? first),
  }));
}

/** Joins to each captioned move the rows below that continue it. The result runs from the top. */
function withWrappedRows<Frame extends Rect>(
  moves: readonly Move<Frame>[],
  pageRight: number,
  areDivided: Page['areDivided'],
): Move<Frame>[] {
  const rows = moves.map((move) => ({ ...boundsOf(move.frames), move }));
  const nearby = new Nearby(rows);
  const continued = new Set<Rect>();
  return rows
    .toSorted((a, b) => a.y - b.y)
    .flatMap((row) => {
      if (continued.has(row)) return [];
      const frames = [...row.move.frames];
      for (
        let last = row;
        row.move.caption && rightOf(last) >= FULL_ROW * pageRight && last.width >= pageRight / 2;
      ) {
        const above = last;
        const below = nearby
          .around(above, 0, above.height)
          .filter(({ y }) => y >= bottomOf(above) - above.height / 4);
        const next = leastBy(below, ({ x, y }) => y + x / REACH);
        if (!next || next.move.caption || continued.has(next) || areDivided(above, next)) break;
        continued.add(next);
        frames.push(...next.move.frames);
        last = next;
      }
      return { ...row.move, frames };
    });
}
