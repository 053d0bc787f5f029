// Made-up pages: poses, words and lines, drawn where a test wants them.
import { inkOf } from '../inspect';
import { blankPixels } from '../pixels';
import { fill, rect } from '../sheets.fixture';
import { layoutOf } from './layout';
import { readingOf } from './reading';

export const [MAGENTA, TEAL, BLACK, WHITE] = [
  [255, 0, 255],
  [0, 128, 128],
  [0, 0, 0],
  [255, 255, 255],
];
const HERO = [
  [240, 200, 150],
  [200, 40, 40],
  [40, 60, 200],
];
export const FIRE = [
  [255, 250, 120],
  [255, 140, 0],
  [120, 240, 255],
];

/** Transparent, unless it is given a colour. */
export const page = (width, height, color) =>
  color
    ? fill(blankPixels({ width, height }), rect(0, 0, width, height), color)
    : blankPixels({ width, height });

export function erase(pixels, { x, y, width, height }) {
  for (let line = y; line < y + height; line++)
    pixels.data.fill(0, (line * pixels.width + x) * 4, (line * pixels.width + x + width) * 4);
}

/** Draws a figure in three colours, with an uneven outline, and returns its rectangle. */
export function pose(pixels, x, y, { width = 20, height = 30, colors = HERO } = {}) {
  for (let line = 0; line < height; line++) {
    const inset =
      Math.round((Math.abs(line - (height >> 1)) * width) / height / 2) + (line % 2) - ((height >> 1) % 2);
    const left = Math.max(0, inset);
    fill(pixels, rect(x + left, y + line, width - 2 * left, 1), colors[Math.floor((3 * line) / height)]);
  }
  return rect(x, y, width, height);
}

export const poses = (pixels, xs, y, look) => xs.map((x) => pose(pixels, x, y, look));

const LETTERS = [
  '#.# #.# ### #.# #.#',
  '### #.. ##. #.. ###',
  '#.. #.. #.. #.. ###',
  '### #.# #.# #.# ###',
  '### #.# ### #.# ###',
  '### #.. #.. #.. ###',
  '### ..# ..# ..# .##',
];

/** Writes so many letters of 3 × 5, and returns their rectangle. */
export function words(pixels, x, y, count, color = BLACK) {
  for (let letter = 0; letter < count; letter++) {
    LETTERS[letter % LETTERS.length].split(' ').forEach((line, down) =>
      [...line].forEach((mark, across) => {
        if (mark === '#') fill(pixels, rect(x + 4 * letter + across, y + down, 1, 1), color);
      }),
    );
  }
  return rect(x, y, 4 * count - 1, 5);
}

/** Draws a line just outside an area. */
export function outline(pixels, { x, y, width, height }, color = BLACK) {
  for (const top of [y - 1, y + height]) fill(pixels, rect(x - 1, top, width + 2, 1), color);
  for (const left of [x - 1, x + width]) fill(pixels, rect(left, y, 1, height), color);
}

export const inked = (pixels, key) => inkOf({ ...pixels, lossy: false }, key);

export function read(pixels) {
  const reading = readingOf(layoutOf(inked(pixels)));
  return { ...reading, frames: reading.rows.flat(), moves: reading.groups.map(({ frames }) => frames) };
}
