// Made-up sheets with a known cut. The same seed always gives the same sheet.
import { gapsAlong, pitchAlong, startAlong } from './grid/grid';
import { findInk } from './ink';
import { blankPixels, copyPixels } from './pixels';

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const between = (least, most) => least + next() * (most - least);
  const whole = (least, most) => Math.floor(between(least, most + 1));
  return {
    between,
    whole,
    chance: (odds) => next() < odds,
    pick: (items) => items[whole(0, items.length - 1)],
  };
}

export const rect = (x, y, width, height) => ({ x, y, width, height });

export function fill(pixels, { x, y, width, height }, color = [200, 40, 40]) {
  for (let line = y; line < y + height; line++) {
    for (let at = x; at < x + width; at++) pixels.data.set([...color, 255], (line * pixels.width + at) * 4);
  }
  return pixels;
}

/** A transparent sheet with these rectangles filled in. */
export const blocks = (width, height, ...rects) =>
  findInk(rects.reduce((pixels, each) => fill(pixels, each), blankPixels({ width, height })));

export function paste(sheet, picture, x, y) {
  copyPixels(picture, rect(0, 0, picture.width, picture.height), sheet, x, y);
  return sheet;
}

export function crop(pixels, area) {
  const picture = blankPixels(area);
  copyPixels(pixels, area, picture, 0, 0);
  return picture;
}

function ellipse(pixels, x, y, radiusX, radiusY, color) {
  for (let line = Math.max(0, Math.floor(y - radiusY)); line < Math.min(pixels.height, y + radiusY); line++) {
    const half = radiusX * Math.sqrt(Math.max(0, 1 - ((line + 0.5 - y) / radiusY) ** 2));
    const left = Math.max(0, Math.round(x - half));
    fill(pixels, rect(left, line, Math.min(pixels.width, Math.round(x + half)) - left, 1), color);
  }
}

/** Returns a function that draws one character or effect in a cell, at a phase from 0 to 1. */
export function artist(random, cell, kind = random.pick(['walker', 'walker', 'walker', 'burst', 'orbit'])) {
  const colors = [0, 1, 2, 3].map(() => [0, 1, 2].map(() => random.whole(0, 220)));
  const size = random.pick([0.35, 0.5, 0.65, 0.8, 0.9, 1, 1.1]);
  const width = Math.max(6, cell.width * size * random.between(0.8, 1));
  const height = Math.max(6, cell.height * Math.min(1.05, size * random.between(0.9, 1.4)));
  const middle = cell.width / 2 + (Math.max(0, cell.width - width) / 2) * random.between(-0.5, 0.5);
  const floor = random.chance(0.5) ? cell.height : (cell.height + height) / 2;
  const [hasShadow, hasSpark] = [random.chance(0.2), random.chance(0.25)];
  const sway = random.pick([0, 0.03, 0.1]);

  return (phase) => {
    const picture = blankPixels(cell);
    const x = middle + random.between(-sway, sway) * width;
    const dab = (across, up, wide, high, color) =>
      ellipse(
        picture,
        x + across * width,
        floor - up * height,
        Math.max(1, wide * width),
        Math.max(1, high * height),
        colors[color],
      );
    const [swing, bob] = [Math.sin(phase * 2 * Math.PI), Math.cos(phase * 2 * Math.PI)];
    if (kind === 'walker') {
      if (hasShadow) dab(0, 0.03, 0.35, 0.04, 3);
      for (const side of [-1, 1]) dab(side * (0.12 + 0.15 * swing), hasShadow ? 0.28 : 0.16, 0.12, 0.17, 2);
      dab(0, 0.48, 0.32, 0.24, 0);
      dab(0.1 * swing, 0.52, 0.45, 0.07, 3);
      dab(0.04, 0.8 + 0.03 * bob, 0.3, 0.18, 1);
      dab(0.15, 0.82 + 0.03 * bob, 0.05, 0.04, 2);
      if (hasSpark && random.chance(0.5)) dab(0.48, random.between(0.7, 0.95), 0.04, 0.04, 1);
    } else if (kind === 'orbit') {
      dab(0.25 * swing, 0.5 + 0.25 * bob, 0.22, 0.22, 0);
    } else {
      const radius = 0.15 + 0.35 * phase;
      if (phase < 0.6) dab(0, 0.5, radius, radius, 0);
      for (let spark = 0; spark < 7; spark++) {
        const angle = random.between(0, 2 * Math.PI);
        dab(0.85 * radius * Math.cos(angle), 0.5 + 0.85 * radius * Math.sin(angle), 0.07, 0.07, 1);
      }
    }
    return picture;
  };
}

/** Lays rows of equal pictures out on a grid. */
export function layOut(rows, { rest = 0, spareColumns = 0, spareRows = 0, ...gaps } = {}) {
  const { width, height } = rows.flat()[0];
  const grid = { width, height, margin: 0, spacing: 0, ...gaps };
  const span = (count, side) => {
    const { margin, spacing } = gapsAlong(grid, side);
    return startAlong(grid, side, count) - spacing + margin + (count > 1 ? rest : 0);
  };
  const columns = Math.max(...rows.map((row) => row.length));
  const pixels = blankPixels({
    width: span(columns + spareColumns, 'width'),
    height: span(rows.length + spareRows, 'height'),
  });
  rows.forEach((row, down) =>
    row.forEach((picture, across) =>
      paste(pixels, picture, startAlong(grid, 'width', across), startAlong(grid, 'height', down)),
    ),
  );
  return { pixels, grid, frames: rows.flat().length };
}

export function someLayout(random, { width, height }) {
  if (random.chance(0.05)) return { rest: random.whole(1, Math.min(width, height) - 1) };
  if (random.chance(0.1)) return { spareColumns: random.whole(0, 3), spareRows: random.whole(0, 3) };
  if (random.chance(0.82)) return {};
  const spacing = random.pick([1, 1, 2, 2, 4]);
  return { spacing, margin: random.pick([0, 0, 1, spacing]) };
}

export function generatedGrid(seed) {
  const random = seeded(seed);
  const side = () => (random.chance(0.55) ? random.pick([16, 16, 24, 32, 32, 48, 64]) : random.whole(10, 70));
  const width = side();
  const height = random.chance(0.55) ? width : Math.max(8, Math.round(width * random.between(0.6, 1.9)));
  let draw = artist(random, { width, height });
  const [columns, rowCount] = random.chance(0.07)
    ? [1, random.whole(2, 8)]
    : [random.whole(2, 10), random.pick([1, 1, 1, 2, 3, 4, 6])];
  const isRagged = random.chance(0.5);
  const rows = Array.from({ length: rowCount }, (_, row) => {
    if (random.chance(0.2)) draw = artist(random, { width, height });
    if (row > 0 && row < rowCount - 1 && row !== rowCount >> 1 && random.chance(0.1)) return [];
    const length = isRagged && row !== rowCount >> 1 ? random.whole(1, columns) : columns;
    return Array.from({ length }, (_, column) => draw((column / length + row * 0.13) % 1));
  });
  return layOut(rows, someLayout(random, { width, height }));
}

/** Packs pictures on shelves with no common pitch. */
export function packed(random, pictures) {
  const perShelf = random.whole(4, 8);
  let [x, y, right, bottom] = [random.whole(0, 4), random.whole(0, 4), 0, 0];
  const places = pictures.map(({ width, height }, index) => {
    if (index > 0 && index % perShelf === 0) [x, y] = [random.whole(0, 12), bottom + random.whole(2, 8)];
    const place = rect(x, y + random.whole(0, 2), width, height);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, place.y + height);
    x += width + random.whole(2, 10);
    return place;
  });
  const pixels = blankPixels({ width: right + random.whole(0, 9), height: bottom + random.whole(0, 9) });
  places.forEach((place, index) => paste(pixels, pictures[index], place.x, place.y));
  return { pixels, frames: pictures.length };
}

export function generatedLoose(seed) {
  const random = seeded(seed);
  const pictures = Array.from({ length: random.whole(6, 24) }, () => {
    const size = { width: random.whole(16, 40), height: random.whole(24, 40) };
    const picture = blankPixels(size);
    const color = [random.whole(0, 200), 90, 40];
    ellipse(picture, size.width / 2, size.height / 2, size.width / 2, size.height / 2, color);
    return picture;
  });
  return packed(random, pictures);
}

/** Right means the pitch and the number of frames agree; for a sheet with no grid, that none was found. */
export function isRight({ grid, frames }, truth) {
  if (!grid || !truth.grid) return !grid && !truth.grid;
  const samePitch = (side) => pitchAlong(grid, side) === pitchAlong(truth.grid, side);
  return frames === truth.frames && samePitch('width') && samePitch('height');
}
