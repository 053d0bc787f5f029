import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { readAse } from './read-ase';

const words = (...values) => values.flatMap((value) => [value & 255, value >> 8]);
const zeros = (count) => Array(count).fill(0);
const block = (bytes) => [...words(bytes.length + 4, 0), ...bytes];
const layer = ({ flags = 1, type = 0, level = 0, opacity = 255 } = {}) => [
  ...words(0x2004, flags, type, level, 0, 0, 0),
  opacity,
  ...zeros(5),
];
const celStart = (index, type) => [...words(0x2005, index, 0, 0), 255, ...words(type), ...zeros(7)];
const cel = (index, pixel) => [...celStart(index, 2), ...words(1, 1), ...zlibSync(Uint8Array.from(pixel))];
const link = (index, frame) => [...celStart(index, 1), ...words(frame)];
const palette = [...words(4, 1), 0, 2, 9, 9, 9, 1, 2, 3];

/** The one pixel of each frame of a sprite made of these chunks. */
function flattened(depth, ...frames) {
  const header = [...words(0, 0, 0xa5e0, frames.length, 1, 1, depth, 1), ...zeros(112)];
  const body = frames.flatMap((chunks) =>
    block([...words(0xf1fa, chunks.length, 100, 0, 0, 0), ...chunks.flatMap(block)]),
  );
  const [clip] = readAse(Uint8Array.from([...header, ...body]), { stem: 'a', warn() {} });
  return clip.frames.map(({ image }) => [...image.data].join(' '));
}

test('greyscale, with a linked cel', () => {
  expect(flattened(16, [layer(), cel(0, [7, 200])], [link(0, 0)])).toEqual(['7 7 7 200', '7 7 7 200']);
});

test('indexed, with a transparent index', () => {
  expect(flattened(8, [palette, layer(), cel(0, [1])], [cel(0, [0])])).toEqual(['1 2 3 255', '0 0 0 0']);
});

test('layers blend by their opacity, and a hidden group hides its own', () => {
  const layers = [layer(), layer({ opacity: 51 }), layer({ flags: 0, type: 1 }), layer({ level: 1 })];
  const cels = [cel(0, [0, 0, 0, 255]), cel(1, [250, 0, 0, 255]), cel(3, [0, 255, 0, 255])];
  expect(flattened(32, [...layers, ...cels])).toEqual(['50 0 0 255']);
});
