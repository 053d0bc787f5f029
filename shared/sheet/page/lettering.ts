// The writing on a page: captions, notes and credits, with their numbers and arrows.
import { grown, ratioOf } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import type { Blob } from '../sprites/blobs';
import { colorMatcher } from '../sprites/coloring';
import { clustersOf } from '../sprites/disjoint-sets';
import { Nearby } from '../sprites/nearby';
import { isPose } from '../sprites/norms';
import { areAbreast, gapAcross, gapDown, shareInside } from '../sprites/spacing';
import { isOneInk, strokeOf } from './inks';
import { isThin, readsAsText, SAME_INK, SHORT_WORD, wordsOf, type Words } from './words';

const LOWEST_LETTER = 4;
const HIGHEST_LETTER = 64;
/** The widest space in a line, as a share of a letter's height. */
const WORD_SPACE = 1.2;
/** In the same measure: the widest space in a caption, and the least width of a word. */
const PHRASE_SPACE = 1.5;
const SHORTEST_WORD = 1.5;
/** The stroke of an arrow, in pixels. */
const HAIRLINE = 2;

export function findLettering(sheet: InkedSheet, blobs: readonly Blob[], typical: Blob): Words[] {
  const match = colorMatcher(sheet);
  const small = blobs.filter((blob) => hasSizeOfLetter(blob, typical));
  // Looking at colours is dear, and most sheets have nothing that lies as words do.
  if (!inChains(small).some(isWordShaped)) return [];
  const boxes = new Nearby(sheet.boxes ?? []);
  // What has a box to itself is a frame, however it looks, and what lies between the boxes is writing.
  const hasOwnBox = (blob: Blob) =>
    boxes.around(blob, -1).some((box) => box.width < SHORT_WORD * blob.height);
  const isBetweenBoxes = (chain: Words) =>
    sheet.boxes && isWordShaped(chain) && boxes.around(chain, -1).length === 0;
  const chains = inChains(small.filter((blob) => !hasOwnBox(blob) && isOneInk(sheet, blob)));
  const lines = chains.filter(
    (chain) => isBetweenBoxes(chain) || (readsAsText(sheet, chain, match) && isThin(sheet, chain)),
  );
  if (lines.length === 0) return [];

  // Too short to tell by their shape, odd words, numbers and arrows are known by the ink of the others.
  const nearby = new Nearby(blobs);
  const isInInkOf = (line: Words, chain: Words) =>
    chain.height >= line.letterHeight - 1 &&
    (chain.height <= 2 * line.letterHeight ||
      chain.letters.every((mark) => strokeOf(sheet, mark) <= HAIRLINE)) &&
    match(chain, line) >= SAME_INK;
  const isMark = (chain: Words) =>
    isThin(sheet, chain) &&
    !nearby.around(chain, 0).some((blob) => isPose(blob, typical) && !chain.letters.includes(blob)) &&
    lines.some((line) => isInInkOf(line, chain));
  const all = chains.filter((chain) => lines.includes(chain) || isMark(chain));

  const nearWords = new Nearby(all);
  const paragraphs = clustersOf(all, (line) =>
    nearWords
      .around(line, PHRASE_SPACE * line.letterHeight, line.letterHeight)
      .filter((next) => line.width > line.height && (gapAcross(line, next) < 0 || gapDown(line, next) < 0)),
  );
  return paragraphs.map((paragraph) =>
    withPunctuation(wordsOf(paragraph.flatMap(({ letters }) => letters)), nearby, typical),
  );
}

const hasSizeOfLetter = ({ height, mass }: Blob, typical: Blob): boolean =>
  height >= LOWEST_LETTER &&
  height <= HIGHEST_LETTER &&
  (height < typical.height / 2 || mass < typical.mass / 2);

const isWordShaped = ({ width, height }: Words): boolean => width >= SHORTEST_WORD * height;

function inChains(letters: readonly Blob[]): Words[] {
  const nearby = new Nearby(letters);
  return clustersOf(letters, (letter) =>
    nearby
      .around(letter, WORD_SPACE * letter.height, 0)
      .filter((next) => areAbreast(letter, next) && ratioOf(letter.height, next.height) >= 1 / 2),
  ).map(wordsOf);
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
