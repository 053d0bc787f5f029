// Made-up grids of the harder kinds. The same seed always gives the same sheet.
import { blankPixels } from '../pixels';
import { artist, layOut, paste, seeded, someLayout } from '../sheets.fixture';

/** Margins and spacings of any size, and others down the sheet than across it. */
export function unevenGaps(random) {
  const gap = (most) => (random.chance(0.25) ? 0 : random.whole(1, most));
  const [margin, marginY] = [gap(14), gap(14)];
  return { margin, marginY, spacing: gap(7), spacingY: gap(12) };
}

export function generatedUneven(seed) {
  const random = seeded(seed);
  const side = () => (random.chance(0.7) ? random.pick([16, 24, 32, 32, 40, 48]) : random.whole(16, 56));
  const width = side();
  const cell = { width, height: random.chance(0.4) ? width : Math.max(side(), width >> 1) };
  const draw = artist(random, cell);
  const columns = random.whole(3, 9);
  const rows = Array.from({ length: random.whole(2, 6) }, (_, row) => {
    const length = row > 0 && random.chance(0.3) ? random.whole(1, columns) : columns;
    return Array.from({ length }, (_, column) => draw((column / length + row * 0.13) % 1));
  });
  return layOut(rows, unevenGaps(random));
}

/** Small sprites in large cells, with many cells empty and rows of unlike length. */
export function generatedSparse(seed) {
  const random = seeded(seed);
  const width = random.chance(0.7) ? random.pick([32, 48, 64, 64, 96]) : random.whole(30, 100);
  const cell = { width, height: random.chance(0.7) ? width : Math.round(width * random.between(0.7, 1.4)) };
  const share = random.between(0.3, 0.7);
  const art = { width: Math.round(cell.width * share), height: Math.round(cell.height * share) };
  const [left, top] = [(cell.width - art.width) >> 1, (cell.height - art.height) >> random.whole(0, 1)];
  const [columns, rowCount] = [random.whole(5, 12), random.whole(3, 8)];
  const [emptiness, isMixed] = [random.pick([0, 0.2, 0.4, 0.6]), random.chance(0.5)];
  const longest = random.whole(0, rowCount - 1);

  let [draw, frames] = [artist(random, art, 'walker'), 0];
  const rows = Array.from({ length: rowCount }, (_, row) => {
    if (isMixed) draw = artist(random, art);
    const length = row === longest ? columns : random.whole(1, columns);
    return Array.from({ length }, (_, column) => {
      if (column < length - 1 && random.chance(emptiness)) return blankPixels(cell);
      frames++;
      return paste(blankPixels(cell), draw(column / length), left, top);
    });
  });
  return { ...layOut(rows, someLayout(random, cell)), frames };
}
