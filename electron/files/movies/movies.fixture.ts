// Writes a movie in each format. Its patches have `colors`, four bytes for each pixel, and a `delay` in hundredths.
import { deflateSync } from 'node:zlib';
import { Transformer } from '@napi-rs/image';
import { chunk, number } from '../odd-images.fixture';

const joined = (...parts) => Buffer.concat(parts.flat().map((part) => Buffer.from(part)));
const little = (bytes, ...values) => joined(values.map((value) => number(value, bytes)));
const big = (bytes, ...values) => joined(values.map((value) => number(value, bytes, 'BE')));
const rowsOf = (list, width) =>
  Array.from({ length: Math.ceil(list.length / width) }, (_, y) => list.slice(y * width, (y + 1) * width));

/** A movie whose frames are each one colour all over. */
export const plainMovie = (count, { width = 2, height = 2, delay = 5, ...more } = {}) => ({
  width,
  height,
  patches: Array.from({ length: count }, (_, index) => ({
    x: 0,
    y: 0,
    width,
    height,
    delay,
    colors: Array(width * height).fill([index * 100, 0, 255, 255]),
  })),
  ...more,
});

/** A clear code before each index keeps all codes 9 bits long. */
function uncompressed(indices) {
  const codes = [...indices.flatMap((index) => [256, index]), 257];
  const bytes = new Uint8Array(Math.ceil((codes.length * 9) / 8));
  codes.forEach((code, place) => {
    bytes[(place * 9) >> 3] |= code << ((place * 9) % 8);
    bytes[((place * 9) >> 3) + 1] |= code >> (8 - ((place * 9) % 8));
  });
  return joined(
    Buffer.of(8),
    rowsOf(bytes, 255).map((piece) => Buffer.of(piece.length, ...piece)),
    Buffer.of(0),
  );
}

/** Index 0 is transparent. */
function paletteOf(colors) {
  const keys = ['', ...new Set(colors.filter((color) => color[3]).map(String))];
  const bits = Math.max(1, Math.ceil(Math.log2(keys.length)));
  const bytes = Buffer.alloc(3 << bits);
  keys.forEach((key, index) => bytes.set(key.split(',').slice(0, 3), index * 3));
  return { bytes, flags: 0x80 | (bits - 1), indexOf: (color) => Math.max(0, keys.indexOf(String(color))) };
}

const passOf = (y) => [8, 4, 2, 1].findIndex((step) => y % step === 0);

export function gif({ width, height, plays = 0, patches }) {
  const shared = paletteOf(patches.flatMap(({ colors, hasPalette }) => (hasPalette ? [] : colors)));
  const images = patches.map(
    ({ colors, delay = 0, disposal = 'keep', hasPalette, isInterlaced, ...rect }) => {
      const palette = hasPalette ? paletteOf(colors) : shared;
      const rows = [...rowsOf(colors.map(palette.indexOf), rect.width).entries()];
      if (isInterlaced) rows.sort(([a], [b]) => passOf(a) - passOf(b));
      return joined(
        Buffer.of(
          0x21,
          0xf9,
          4,
          ({ keep: 1, clear: 2, restore: 3 }[disposal] << 2) | 1,
          ...little(2, delay),
          0,
          0,
        ),
        ',',
        little(2, rect.x, rect.y, rect.width, rect.height),
        Buffer.of((hasPalette ? palette.flags : 0) | (isInterlaced ? 0x40 : 0)),
        hasPalette ? palette.bytes : [],
        uncompressed(rows.flatMap(([, row]) => row)),
      );
    },
  );
  const loop = [Buffer.of(0x21, 0xff), '\x0bNETSCAPE2.0\x03\x01', little(2, plays && plays - 1), '\0'];
  const header = ['GIF89a', little(2, width, height), Buffer.of(shared.flags, 0, 0), shared.bytes];
  return joined(header, plays === 1 ? [] : loop, images, ';');
}

/** `cover` is the colour of a still picture that is no part of the animation. */
export function apng({ width, height, plays = 0, patches, cover }) {
  const packed = (colors, across) =>
    deflateSync(Buffer.from(rowsOf(colors, across).flatMap((row) => [0, ...row.flat()])));
  let sequence = 0;
  const frames = patches.flatMap(({ colors, delay, disposal = 'keep', blends, ...rect }, index) => [
    chunk(
      'fcTL',
      joined(
        big(4, sequence++, rect.width, rect.height, rect.x, rect.y),
        big(2, delay, 0),
        Buffer.of(['keep', 'clear', 'restore'].indexOf(disposal), blends ? 1 : 0),
      ),
    ),
    index === 0 && !cover
      ? chunk('IDAT', packed(colors, rect.width))
      : chunk('fdAT', joined(big(4, sequence++), packed(colors, rect.width))),
  ]);
  return joined(
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', joined(big(4, width, height), Buffer.of(8, 6, 0, 0, 0))),
    chunk('acTL', big(4, patches.length, plays)),
    cover ? chunk('IDAT', packed(Array(width * height).fill(cover), width)) : [],
    frames,
    chunk('IEND', Buffer.of()),
  );
}

function riffChunk(name, ...parts) {
  const data = joined(...parts);
  return joined(name, little(4, data.length), data, Buffer.alloc(data.length % 2));
}

export function webp({ width, height, plays = 0, patches, isLossy }) {
  const frames = patches.map(({ colors, delay, disposal, blends, ...rect }) => {
    const picture = Transformer.fromRgbaPixels(Buffer.from(colors.flat()), rect.width, rect.height);
    const still = isLossy ? picture.webpSync(100) : picture.webpLosslessSync();
    return riffChunk(
      'ANMF',
      little(3, rect.x / 2, rect.y / 2, rect.width - 1, rect.height - 1, delay * 10),
      Buffer.of((disposal === 'clear' ? 1 : 0) | (blends ? 0 : 2)),
      still.subarray(still.includes('VP8X') ? 30 : 12),
    );
  });
  const header = riffChunk('VP8X', Buffer.of(0x12, 0, 0, 0), little(3, width - 1, height - 1));
  return riffChunk('RIFF', 'WEBP', header, riffChunk('ANIM', little(4, -1), little(2, plays)), frames);
}
