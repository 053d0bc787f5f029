// Writes .aseprite files, chunk by chunk.
import { zlibSync } from 'fflate';
import { BLEND_MODES } from './blend';
import { DIRECTIONS } from './timeline';

const joined = (...parts) => Buffer.concat(parts.map((part) => Uint8Array.from(part)));
const words = (...values) => values.flatMap((value) => [value & 255, (value >> 8) & 255]);
const longs = (...values) => values.flatMap((value) => words(value, value >> 16));
const zeros = (count) => Array(count).fill(0);
const text = (string) => joined(words(Buffer.byteLength(string)), Buffer.from(string));
const block = (bytes) => joined(longs(bytes.length + 4), bytes);
const chunk = (type, ...parts) => block(joined(words(type), ...parts));

export const squeezed = (bytes) => zlibSync(Uint8Array.from(bytes));
export const TILE = { flipX: 1 << 31, flipY: 1 << 30, flipDiagonal: 1 << 29 };

/** Each frame is a list of chunks. `flags` 1 makes layers' opacity count, and 2 that of groups. */
export function aseFile(header, ...frames) {
  const {
    width = 1,
    height = 1,
    depth = 32,
    flags = 1,
    transparent = 0,
    shape = [1, 1],
    times = [],
  } = header;
  const body = Buffer.concat(
    frames.map((parts, index) => {
      const chunks = parts.flat();
      const counts = [
        ...words(0xf1fa, Math.min(chunks.length, 0xffff), times[index] ?? 100, 0),
        ...longs(chunks.length),
      ];
      return block(joined(counts, Buffer.concat(chunks)));
    }),
  );
  const start = joined(longs(body.length + 128), words(0xa5e0, frames.length, width, height, depth, flags));
  return joined(start, zeros(12), [transparent], zeros(5), shape, zeros(92), body);
}

export function layer(options = {}) {
  const { name = 'art', flags = 1, type = 0, level = 0, mode = 'normal', opacity = 255, tileset } = options;
  const start = words(flags, tileset === undefined ? type : 2, level, 0, 0, BLEND_MODES.indexOf(mode));
  return chunk(0x2004, start, [opacity], zeros(3), text(name), tileset === undefined ? [] : longs(tileset));
}

export const group = (options) => layer({ ...options, type: 1 });

const celOfType = (type, index, { x = 0, y = 0, opacity = 255, z = 0 }, ...parts) =>
  chunk(0x2005, words(index, x, y), [opacity], words(type, z), zeros(5), ...parts);

/** `stored` takes the place of the compressed `bytes`. */
export function cel(index, bytes, { width = 1, height = 1, type = 2, stored, ...place } = {}) {
  return celOfType(type, index, place, words(width, height), stored ?? (type ? squeezed(bytes) : bytes));
}

export const link = (index, frame, place = {}) => celOfType(1, index, place, words(frame));

export function tilemap(index, rows, place = {}) {
  const masks = longs(0x1fffffff, TILE.flipX, TILE.flipY, TILE.flipDiagonal);
  const tiles = squeezed(longs(...rows.flat()));
  return celOfType(3, index, place, words(rows[0].length, rows.length, 32), masks, zeros(10), tiles);
}

/** `flags` 1 is for tiles in another file, 2 for tiles in this one, and 4 makes tile 0 empty. */
export function tileset(tiles, { id = 0, width = 1, height = 1, flags = 6 } = {}) {
  const stored = squeezed(tiles.flat());
  const start = joined(longs(id, flags, tiles.length), words(width, height, 1), zeros(14), text('tiles'));
  return chunk(
    0x2023,
    start,
    flags & 1 ? longs(1, 0) : [],
    flags & 2 ? joined(longs(stored.length), stored) : [],
  );
}

export const palette = (colors, first = 0, size = first + colors.length) =>
  chunk(
    0x2019,
    longs(size, first, first + colors.length - 1, 0, 0),
    ...colors.map((color) => [0, 0, ...color]),
  );

export const oldPalette = (colors, type = 4) => chunk(type, words(1), [0, colors.length], ...colors);

export const userData = (data) => chunk(0x2020, data ? joined(longs(1), text(data)) : longs(0));

export const celExtra = () => chunk(0x2006, zeros(36));

export function tags(...list) {
  const entries = list.map(({ name, from, to, direction = 'forward', repeat = 0 }) =>
    joined(words(from, to), [DIRECTIONS.indexOf(direction)], words(repeat), zeros(10), text(name)),
  );
  return [chunk(0x2018, words(list.length), zeros(8), ...entries), ...list.map(({ data }) => userData(data))];
}

export const slice = (name, ...keys) =>
  chunk(0x2022, longs(keys.length, 0, 0), text(name), longs(...keys.flat()));
