// The real sheets of KEYREEL_CORPUS, and new sheets made from their frames.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { union, wholeOf } from '#shared/basics/geometry';
import { hideColor } from '#shared/sheet/background';
import { filledCells } from '#shared/sheet/grid/filled';
import { findInk, inkBounds } from '#shared/sheet/ink';
import { findBackground } from '#shared/sheet/inspect';
import { blankPixels } from '#shared/sheet/pixels';
import { crop, layOut, packed, paste, seeded, someLayout } from '#shared/sheet/sheets.fixture';
import { loadPixels } from '../files/pixels';

export const CORPUS = process.env.KEYREEL_CORPUS;

/** Each with its true grid, and its background made transparent. */
export async function corpusSheets() {
  const lines = readFileSync(join(CORPUS, 'GRIDS.tsv'), 'utf8').trim().split('\n').slice(1);
  const sheets = [];
  for (const [name, ...fields] of lines.map((line) => line.split('\t'))) {
    const [width, height, margin, spacing, frames] = fields.map(Number);
    const path = join(CORPUS, name);
    const pixels = await loadPixels(path);
    const key = findBackground(pixels, pixels.lossy);
    if (key) hideColor(pixels, key);
    sheets.push({ name, path, pixels, grid: { width, height, margin, spacing }, frames });
  }
  return sheets;
}

function scaled(picture, factor) {
  const large = blankPixels({ width: picture.width * factor, height: picture.height * factor });
  const [from, to] = [picture, large].map(({ data }) => new Uint32Array(data.buffer));
  for (let at = 0; at < to.length; at++) {
    const [x, y] = [at % large.width, at / large.width].map((position) => Math.floor(position / factor));
    to[at] = from[y * picture.width + x];
  }
  return large;
}

/** A stretch of a sheet's frames, perhaps trimmed, padded or enlarged, on another grid or on none. */
export function rearranged({ pixels, grid }, seed, layoutOf = someLayout) {
  const random = seeded(seed);
  const cells = filledCells(findInk(pixels), grid).flat();
  const count = random.whole(Math.min(3, cells.length), Math.min(24, cells.length));
  const first = random.whole(0, cells.length - count);
  let pictures = cells.slice(first, first + count).map((cell) => crop(pixels, cell));
  const bounds = pictures.map((picture) => inkBounds(findInk(picture), wholeOf(picture)));

  if (count > 7 && random.chance(0.12)) {
    return packed(
      random,
      pictures.map((picture, index) => crop(picture, bounds[index])),
    );
  }
  const isPadded = random.chance(0.2);
  if (isPadded) {
    const [wider, higher] = [random.whole(0, 9), random.whole(0, 9)];
    const size = { width: grid.width + wider, height: grid.height + higher };
    pictures = pictures.map((picture) => paste(blankPixels(size), picture, wider >> 1, higher >> 1));
  } else if (random.chance(0.2)) {
    const area = bounds.reduce(union);
    if (Math.min(area.width, area.height) >= 8) pictures = pictures.map((picture) => crop(picture, area));
  }
  if (grid.width <= 32 && random.chance(0.2)) {
    const factor = random.whole(2, 3);
    pictures = pictures.map((picture) => scaled(picture, factor));
  }
  const columns = random.chance(0.4) ? count : random.whole(1, Math.min(count, 8));
  const rows = Array.from({ length: Math.ceil(count / columns) }, (_, row) =>
    pictures.slice(row * columns, (row + 1) * columns),
  );
  return layOut(rows, layoutOf(random, pictures[0]));
}
