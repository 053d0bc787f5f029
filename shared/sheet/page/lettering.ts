// Words give themselves away without being read: thin strokes of one ink, close together on a common baseline.
import { rectOf, sameSize, union, type Rect } from '../../basics/geometry';
import { forEachRun, type InkedSheet } from '../ink';
import type { Blob } from '../sprites/blobs';
import { clustersOf } from '../sprites/disjoint-sets';
import { Nearby } from '../sprites/nearby';
import { isPose } from '../sprites/norms';
import {
  areAbreast,
  bottomOf,
  gapAcross,
  gapDown,
  grown,
  median,
  ratioOf,
  shareInside,
} from '../sprites/spacing';
import { colorMatcher, isOneInk, type ColorMatch } from './palette';

const LOWEST_LETTER = 4;
const HIGHEST_LETTER = 64;
const LEAST_LETTERS = 3;
/** As shares of a letter's height: the widest space in a line, the usual gap between letters, and a stroke. */
const WORD_SPACE = 1.2;
const LETTER_GAP = 0.4;
const STROKE = 0.6;
/** Some letters hang below the baseline, but this share of them stand on it. */
const ON_BASELINE = 0.6;
/** At most this share of the letters are the same as the one before. */
const MOST_REPEATS = 0.25;
/** So few letters must be in line to the pixel, since anything may be nearly in line by chance. */
const SHORT_WORD = 5;
/** A mark in the ink of some words has this much of their colouring. */
const SAME_INK = 0.8;

/** A line or a paragraph, or a mark such as a number or an arrow. */
export interface Words extends Rect {
  readonly letters: readonly Blob[];
  readonly letterHeight: number;
  readonly isName: boolean;
}

export function findLettering(sheet: InkedSheet, blobs: readonly Blob[], typical: Blob): Words[] {
  const small = blobs.filter(
    ({ height, mass }) =>
      height >= LOWEST_LETTER &&
      height <= HIGHEST_LETTER &&
      (height < typical.height / 2 || mass < typical.mass / 2),
  );
  const candidates = small.filter((blob) => isOneInk(sheet, blob));
  const nearCandidates = new Nearby(candidates);
  const chains = clustersOf(candidates, (letter) =>
    nearCandidates
      .around(letter, WORD_SPACE * letter.height, 0)
      .filter((next) => areAbreast(letter, next) && ratioOf(letter.height, next.height) >= 0.5),
  ).map(wordsOf);
  const match = colorMatcher(sheet);
  const isThin = ({ letters }: Words) =>
    median(letters.map((letter) => strokeOf(sheet, letter) / letter.height)) <= STROKE;
  const lines = new Set(chains.filter((chain) => readsAsText(chain, match) && isThin(chain)));
  if (lines.size === 0) return [];

  // Too short to tell by their shape, numbers and arrows are known by the ink of the words.
  const nearby = new Nearby(blobs);
  
  const isMark = (chain: Words) =>
    isThin(chain) &&
    !nearby.around(chain, -1).some((blob) => isPose(blob, typical) && !chain.letters.includes(blob)) &&
    [...lines].some((line) => chain.height >= line.letterHeight && match(chain, line) >= SAME_INK);
  const all = chains.filter((chain) => lines.has(chain) || isMark(chain));
  const nearWords = new Nearby(all);
  return clustersOf(all, (line) =>
    nearWords
      .around(line, 2 * line.letterHeight, line.letterHeight)
      .filter((next) => lines.has(line) && (gapAcross(line, next) < 0 || gapDown(line, next) < 0)),
  ).map((paragraph) => ({
    ...withPunctuation(wordsOf(paragraph.flatMap(({ letters }) => letters)), nearby, typical),
    isName: paragraph.some((line) => lines.has(line)),
  }));
}

const wordsOf = (letters: readonly Blob[]): Words => ({
  ...letters.map(rectOf).reduce(union),
  letters,
  letterHeight: median(letters.map(({ height }) => height)),
  isName: true,
});

/** The mean length of its runs. */
function strokeOf(sheet: InkedSheet, blob: Blob): number {
  let runs = 0;
  forEachRun(sheet, blob, () => runs++);
  return blob.mass / runs;
}

function readsAsText({ letters, letterHeight }: Words, match: ColorMatch): boolean {
  const line = letters.toSorted((a, b) => a.x - b.x);
  const pairs = line.slice(1).map((letter, index) => [line[index] ?? letter, letter] as const);
  const gaps = pairs.map(([a, b]) => gapAcross(a, b));
  // Letters that run together have no gap at all.
  for (const { width } of line)
    for (let more = 2 * letterHeight; more < width; more += letterHeight) gaps.push(0);
  const isClose = median(gaps) >= 0 && median(gaps) <= Math.max(2, LETTER_GAP * letterHeight);

  const baseline = median(line.map(bottomOf));
  const slack = Math.max(letterHeight / 10, line.length > SHORT_WORD ? 1 : 0);
  const standing = line.filter((letter) => Math.abs(bottomOf(letter) - baseline) <= slack);
  const isLevel = standing.length >= Math.max(LEAST_LETTERS, ON_BASELINE * line.length);
  // An effect grows from frame to frame, while letters are either small or tall.
  const heights = standing.map(({ height }) => height);
  const [small, tall] = [Math.min(...heights), Math.max(...heights)];
  const isEven =
    heights.filter((height) => Math.min(height - small, tall - height) <= slack).length >=
      ON_BASELINE * heights.length && 2 * small >= tall;

  // The frames of a spark repeat, and letters seldom do.
  const repeats = pairs.filter(([a, b]) => sameSize(a, b) && a.mass === b.mass).length;
  return isClose && isLevel && isEven && repeats <= MOST_REPEATS * line.length && median(line.map((letter) => match(letter, letters[0] ?? letter))) >= SAME_INK / 2;
}

function withPunctuation(words: Words, nearby: Nearby<Blob>, typical: Blob): Words {
  const zone = grown(words, words.letterHeight, words.letterHeight / 2);
  const marks = nearby
    .around(zone, 0)
    .filter(
      (blob) =>
        shareInside(blob, zone) === 1 &&
        blob.height <= 2 * words.letterHeight &&
        (!isPose(blob, typical) || shareInside(blob, words) === 1),
    );
  return { ...wordsOf([...new Set([...words.letters, ...marks])]), letterHeight: words.letterHeight };
}
