// A line of words gives itself away without being read: thin strokes of one ink, close together on a baseline.
import { bottomOf, boundsOf, type Rect } from '../../basics/geometry';
import { median } from '../../basics/quantile';
import { inkAmount, inkBounds, type InkedSheet } from '../ink';
import type { Blob } from '../sprites/blobs';
import type { ColorMatch } from '../sprites/coloring';
import { gapAcross } from '../sprites/spacing';
import { isUnshaded, strokeOf } from './inks';

const LEAST_LETTERS = 3;
/** So few letters must be in line to the pixel, since anything may be nearly in line by chance. */
export const SHORT_WORD = 5;
/** As shares of a letter's height: the widest gap, stroke, fine stroke and letter, and the usual letter. */
const LETTER_GAP = 0.4;
const STROKE = 0.6;
const FINE_STROKE = 0.3;
const WIDEST_LETTER = 1.5;
const LETTER_WIDTH = 0.7;
/** Some letters hang below the baseline or have an odd height, but this share of them do not. */
const REGULAR = 0.6;
/** This share of the highest and of the lowest may be brackets, dots and the like. */
const ODD = 1 / 8;
/** This share of a word's letters differ from each other, and in a long line at least this many. */
const DISTINCT = 0.7;
const ENOUGH_SHAPES = 7;
/** A letter or a mark in the ink of some words has this much of their colouring. */
export const SAME_INK = 0.6;

/** A line or a paragraph, or a mark such as a number or an arrow. */
export interface Words extends Rect {
  readonly letters: readonly Blob[];
  readonly letterHeight: number;
}

export const wordsOf = (letters: readonly Blob[]): Words => ({
  ...boundsOf(letters),
  letters,
  letterHeight: median(letters.map(({ height }) => height)),
});

export const isThin = (sheet: InkedSheet, { letters }: Words, most = STROKE): boolean =>
  median(letters.map((letter) => strokeOf(sheet, letter) / letter.height)) <= most;

export function readsAsText(sheet: InkedSheet, words: Words, match: ColorMatch): boolean {
  const { letters, letterHeight } = words;
  const line = lettersOf(sheet, words);
  return (
    standLevel(line, letterHeight) &&
    areCloseAndVaried(sheet, line, letterHeight) &&
    // One or two blobs are a word only if their strokes are fine.
    (letters.length >= LEAST_LETTERS || isThin(sheet, words, FINE_STROKE)) &&
    // Shaded debris falls into a short line by chance.
    (line.length > SHORT_WORD || isUnshaded(sheet, words)) &&
    median(letters.map((letter) => match(letter, words))) >= SAME_INK
  );
}

/** Letters that run together are one blob, which is cut at about the width of a letter. */
function lettersOf(sheet: InkedSheet, { letters, letterHeight }: Words): Rect[] {
  return letters
    .toSorted((a, b) => a.x - b.x)
    .flatMap((blob) => {
      const isWord =
        blob.width > WIDEST_LETTER * letterHeight && strokeOf(sheet, blob) <= FINE_STROKE * blob.height;
      const count = isWord ? Math.round(blob.width / (LETTER_WIDTH * letterHeight)) : 1;
      const edge = (index: number) => blob.x + Math.round((index * blob.width) / count);
      const slices = Array.from({ length: count }, (_, at) => ({
        ...blob,
        x: edge(at),
        width: edge(at + 1) - edge(at),
      }));
      return count === 1 ? blob : slices.flatMap((slice) => inkBounds(sheet, slice) ?? []);
    });
}

/** An effect grows from frame to frame, while letters are either small or tall. */
function standLevel(line: readonly Rect[], letterHeight: number): boolean {
  const slack = Math.max(letterHeight / 10, line.length > SHORT_WORD ? 1 : 0);
  const isAt = (value: number, level: number) => Math.abs(value - level) <= slack;
  const baseline = median(line.map(bottomOf));
  const standing = line.filter((letter) => isAt(bottomOf(letter), baseline));
  const heights = standing.map(({ height }) => height).sort((a, b) => a - b);
  const odd = Math.floor(ODD * heights.length);
  const [small = 0, tall = 0] = [heights[odd], heights.at(-1 - odd)];
  return (
    standing.length >= Math.max(LEAST_LETTERS, REGULAR * line.length) &&
    2 * small >= tall &&
    heights.filter((height) => isAt(height, small) || isAt(height, tall)).length >= REGULAR * heights.length
  );
}

/** The frames of a spark repeat or mirror each other, and letters seldom do. */
function areCloseAndVaried(sheet: InkedSheet, line: readonly Rect[], letterHeight: number): boolean {
  const gap = median(line.slice(1).map((letter, index) => gapAcross(letter, line[index] ?? letter)));
  const shapes = line.map((letter) => [letter.width, letter.height, inkAmount(sheet, letter)].join());
  return (
    gap >= 0 &&
    gap <= Math.max(2, LETTER_GAP * letterHeight) &&
    new Set(shapes).size >= Math.min(ENOUGH_SHAPES, DISTINCT * line.length)
  );
}
