// Words give themselves away without being read: thin strokes of one ink, close together on a common baseline.
import { sameSize, type Rect } from '../../basics/geometry';
import { colorDistance } from '../background';
import { forEachRun, inkAmount, inkAt, inkBounds, type InkedSheet } from '../ink';
import type { Blob } from '../sprites/blobs';
import { clustersOf } from '../sprites/disjoint-sets';
import { Nearby } from '../sprites/nearby';
import { isPose } from '../sprites/norms';
import {
  areAbreast,
  bottomOf,
  boundsOf,
  gapAcross,
  gapDown,
  grown,
  median,
  ratioOf,
  shareInside,
} from '../sprites/spacing';
import { colorMatcher, isOneInk, isSmoothedInk, type ColorMatch } from './palette';

const LOWEST_LETTER = 4;
const HIGHEST_LETTER = 64;
const LEAST_LETTERS = 3;
/** As shares of a letter's height: the widest space in a line, the usual gap between letters, and a stroke. */
const WORD_SPACE = 1.2;
const LETTER_GAP = 0.4;
const STROKE = 0.6;
/** The same: the usual width of a letter, and the widest. */
const LETTER_WIDTH = 0.7;
const WIDEST_LETTER = 1.5;
/** The stroke of an arrow, in pixels. */
const HAIRLINE = 2;
/** Words are meant to be read, so they stand out from the page, as smoke does not. */
const LEAST_CONTRAST = 96;
/** Some letters hang below the baseline, but this share of them stand on it. */
const ON_BASELINE = 0.6;
/** At most this share of the letters are the same as the one before. */
const MOST_REPEATS = 0.25;
/** So few letters must be in line to the pixel, since anything may be nearly in line by chance. */
const SHORT_WORD = 5;
/** A letter or a mark in the ink of some words has this much of their colouring. */
const SAME_INK = 0.6;

/** A line or a paragraph, or a mark such as a number or an arrow. */
export interface Words extends Rect {
  readonly letters: readonly Blob[];
  readonly letterHeight: number;
}

export function findLettering(sheet: InkedSheet, blobs: readonly Blob[], typical: Blob): Words[] {
  const match = colorMatcher(sheet);
  const chains = inChains(possibleLetters(sheet, blobs, typical)).filter(
    ({ letters }) => median(letters.map((letter) => strokeOf(sheet, letter) / letter.height)) <= STROKE,
  );
  const lines = chains.filter((chain) => readsAsText(sheet, chain, match));
  if (lines.length === 0) return [];

  // Too short to tell by their shape, odd words, numbers and arrows are known by the ink of the others.
  const nearby = new Nearby(blobs);
  const isInInkOf = (line: Words, chain: Words) =>
    chain.height >= line.letterHeight - 1 &&
    (chain.height <= 2 * line.letterHeight ||
      chain.letters.every((mark) => strokeOf(sheet, mark) <= HAIRLINE)) &&
    match(chain, line) >= SAME_INK;
  const isMark = (chain: Words) =>
    !nearby.around(chain, 0).some((blob) => isPose(blob, typical) && !chain.letters.includes(blob)) &&
    lines.some((line) => isInInkOf(line, chain));
  const all = chains.filter((chain) => lines.includes(chain) || isMark(chain));

  const nearWords = new Nearby(all);
  const paragraphs = clustersOf(all, (line) =>
    nearWords
      .around(line, 2 * line.letterHeight, line.letterHeight)
      .filter((next) => line.width > line.height && (gapAcross(line, next) < 0 || gapDown(line, next) < 0)),
  );
  return paragraphs.map((paragraph) =>
    withPunctuation(wordsOf(paragraph.flatMap(({ letters }) => letters)), nearby, typical),
  );
}

function possibleLetters(sheet: InkedSheet, blobs: readonly Blob[], typical: Blob): Blob[] {
  const boxes = new Nearby(sheet.boxes ?? []);
  const hasOwnBox = (blob: Blob) =>
    boxes.around(blob, -1).some((box) => box.width < SHORT_WORD * blob.height);
  return blobs.filter(
    (blob) =>
      blob.height >= LOWEST_LETTER &&
      blob.height <= HIGHEST_LETTER &&
      (blob.height < typical.height / 2 || blob.mass < typical.mass / 2) &&
      !hasOwnBox(blob) &&
      (isOneInk(sheet, blob) || isSmoothedInk(sheet, blob)),
  );
}

function inChains(letters: readonly Blob[]): Words[] {
  const nearby = new Nearby(letters);
  return clustersOf(letters, (letter) =>
    nearby
      .around(letter, WORD_SPACE * letter.height, 0)
      .filter((next) => areAbreast(letter, next) && ratioOf(letter.height, next.height) >= 1 / 2),
  ).map(wordsOf);
}

const wordsOf = (letters: readonly Blob[]): Words => ({
  ...boundsOf(letters),
  letters,
  letterHeight: median(letters.map(({ height }) => height)),
});

/** The mean width of its strokes. Smoothing joins them with a faint fringe, which does not count. */
function strokeOf(sheet: InkedSheet, blob: Blob): number {
  const strengthAt = (x: number, y: number) => {
    const color = inkAt(sheet, x, y);
    return sheet.key ? colorDistance(color, sheet.keyColor) : color >>> 24;
  };
  let [strongest, strokes, length] = [0, 0, 0];
  forEachRun(sheet, blob, (y, start, end) => {
    for (let x = start; x < end; x++) strongest = Math.max(strongest, strengthAt(x, y));
  });
  forEachRun(sheet, blob, (y, start, end) => {
    for (let x = start, wasStrong = false; x < end; x++) {
      const isStrong = 2 * strengthAt(x, y) > strongest;
      if (isStrong) length++;
      if (isStrong && !wasStrong) strokes++;
      wasStrong = isStrong;
    }
  });
  return strongest < LEAST_CONTRAST ? Infinity : length / strokes;
}

/** Letters that run together are one blob, which is cut at about the width of a letter. */
function lettersOf(sheet: InkedSheet, { letters, letterHeight }: Words): Rect[] {
  return letters
    .toSorted((a, b) => a.x - b.x)
    .flatMap((blob) => {
      const count =
        blob.width > WIDEST_LETTER * letterHeight
          ? Math.round(blob.width / (LETTER_WIDTH * letterHeight))
          : 1;
      const edge = (index: number) => blob.x + Math.round((index * blob.width) / count);
      const slices = Array.from({ length: count }, (_, at) => ({
        ...blob,
        x: edge(at),
        width: edge(at + 1) - edge(at),
      }));
      return count === 1 ? blob : slices.flatMap((slice) => inkBounds(sheet, slice) ?? []);
    });
}

function readsAsText(sheet: InkedSheet, words: Words, match: ColorMatch): boolean {
  const { letters, letterHeight } = words;
  const line = lettersOf(sheet, words);
  const pairs = line.slice(1).map((letter, index) => [line[index] ?? letter, letter] as const);
  const gap = median(pairs.map(([a, b]) => gapAcross(a, b)));
  const isClose = gap >= 0 && gap <= Math.max(2, LETTER_GAP * letterHeight);

  const baseline = median(line.map(bottomOf));
  const slack = Math.max(letterHeight / 10, line.length > SHORT_WORD ? 1 : 0);
  const heights = line
    .filter((letter) => Math.abs(bottomOf(letter) - baseline) <= slack)
    .map(({ height }) => height)
    .sort((a, b) => a - b);
  const isLevel = heights.length >= Math.max(LEAST_LETTERS, ON_BASELINE * line.length);
  // One or two blobs are a word only if their strokes are fine.
  const isWordy =
    letters.length >= LEAST_LETTERS ||
    letters.every((blob) => strokeOf(sheet, blob) <= (STROKE / 2) * blob.height);
  if (!isClose || !isLevel || !isWordy) return false;

  // An effect grows from frame to frame, while letters are either small or tall.
  const odd = Math.floor(heights.length / SHORT_WORD / 1.5);
  const [small = 0, tall = 0] = [heights[odd], heights.at(-1 - odd)];
  const even = heights.filter(
    (height) => Math.min(Math.abs(height - small), Math.abs(tall - height)) <= slack,
  );
  // The frames of a spark repeat, and letters seldom do.
  const repeats = pairs.filter(([a, b]) => sameSize(a, b) && inkAmount(sheet, a) === inkAmount(sheet, b));
  return (
    even.length >= ON_BASELINE * heights.length &&
    2 * small >= tall &&
    repeats.length <= MOST_REPEATS * line.length &&
    median(letters.map((letter) => match(letter, words))) >= SAME_INK
  );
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
