// Proposes animations: strings of sprites, parted by gaps, dividers, captions and changes of subject.
import { boundsOf, ratioOf, rightOf, type Rect } from '../../basics/geometry';
import { leastBy } from '../../basics/least-by';
import { median } from '../../basics/quantile';
import { Nearby } from '../sprites/nearby';
import type { Norms } from '../sprites/norms';
import { gapAcross } from '../sprites/spacing';
import { inStrings, splitWhere } from '../sprites/strings';
import { captionsOf, standsBetween, underCaptions, type Move } from './captions';
import type { Layout } from './layout';

/** A gap parts two moves when it is this many times the usual one in its string, and this share of a sprite wider. */
const WIDE_GAP = 2.5;
const WIDER_BY = 0.3;
/** Sprites show something else when they share less than this of their colouring, or of their height. */
const SAME_COLORS = 0.3;
const SAME_HEIGHT = 0.55;
/** How far a string reaches for its next sprite, and a caption for its string, in sides of a typical sprite. */
const REACH = 3;
/** A row that spans this share of the page may have run out of room, and go on below. */
const FULL_ROW = 0.75;

/** A string of sprites with no divider in it, and its bounds. */
interface Stretch extends Rect {
  readonly frames: readonly Rect[];
}

export function findMoves({ rows, captions, areDivided, norms }: Layout): Move[] {
  const reach = REACH * norms.side;
  const isBreak = (a: Rect, b: Rect) =>
    areDivided(a, b) || captions.some((words) => standsBetween(words, a, b));
  const stretches = inStrings(rows.flat(), reach)
    .flatMap((string) => splitWhere(string, isBreak))
    .map((string): Stretch => ({ ...boundsOf(string), frames: string }));
  const nearby = new Nearby(stretches);
  const named = captionsOf(nearby, captions, reach);

  const pageWidth = stretches.reduce((right, stretch) => Math.max(right, rightOf(stretch)), 0);
  const unnamed = new Set(stretches.filter((stretch) => !named.has(stretch)));
  const takeRestOf = (row: Stretch): Rect[] => {
    if (row.width < FULL_ROW * pageWidth) return [];
    const below = nearby
      .around(row, 0, row.height)
      .filter(({ x, y }) => y > row.y + row.height / 2 && x <= row.x + reach);
    const next = leastBy(below, ({ y }) => y);
    return next && !areDivided(row, next) && unnamed.delete(next)
      ? [...next.frames, ...takeRestOf(next)]
      : [];
  };
  const captioned = [...named].flatMap(([stretch, words]) =>
    underCaptions(stretch.frames, words).map((move) =>
      words.length > 1 ? move : { ...move, frames: [...move.frames, ...takeRestOf(stretch)] },
    ),
  );
  const plain = [...unnamed].flatMap((stretch) => splitByLook(stretch.frames, norms));
  return [...captioned, ...plain.map((part) => ({ frames: part }))];
}

function splitByLook(string: readonly Rect[], { match }: Norms): Rect[][] {
  const usual = median(
    string.slice(1).map((frame, at) => Math.max(0, gapAcross(frame, string[at] ?? frame))),
  );
  const widest = Math.max(WIDE_GAP * usual, usual + WIDER_BY * median(string.map(({ height }) => height)));
  const differ = (a: Rect, b: Rect) => ratioOf(a.height, b.height) < SAME_HEIGHT || match(a, b) < SAME_COLORS;
  // The two before must all differ from the two after: one flash or crouch is no change of subject.
  const changesAt = (at: number) =>
    at >= 2 &&
    at + 2 <= string.length &&
    string.slice(at - 2, at).every((a) => string.slice(at, at + 2).every((b) => differ(a, b)));
  return splitWhere(string, (a, b, at) => gapAcross(a, b) > widest || changesAt(at));
}
