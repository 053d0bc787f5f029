// Random animations, trimmed, turned and put on pages as a packer does it. Each format's test writes the list.
import fc from 'fast-check';
import { expect } from 'vitest';
import { keyreel, scratch } from '../../cli/console.fixture';
import { loadAnimation } from '../../files/animations';
import { png, shown, visible } from '../pictures.fixture';

const CLEAR = [0, 0, 0, 0];
const between = (min, max) => fc.integer({ min, max });

/** Pixel N has N as its red. */
const REDS = png(8, 1, (x) => [x, 0, 0, 255]);
export const red = (...values) => values.map((value) => `0${value}0000ff`).join('');
export const clear = (count = 1) => '00000000'.repeat(count);

/** Where the pixel at x, y of the page comes from, in art of this size. Degrees are clockwise. */
const SOURCES = {
  0: (x, y) => [x, y],
  90: (x, y, { height }) => [y, height - 1 - x],
  180: (x, y, { width, height }) => [width - 1 - x, height - 1 - y],
  270: (x, y, { width }) => [width - 1 - y, x],
};

const colorOf = ({ id }, x, y) => [id, x * 30, y * 30, 255];

const spanIn = (length) =>
  between(1, length).chain((size) => fc.tuple(between(0, length - size), fc.constant(size)));

const someFrames = (turns, pages) =>
  fc.record({ width: between(1, 7), height: between(1, 7) }).chain((full) =>
    fc.array(
      fc
        .tuple(spanIn(full.width), spanIn(full.height), fc.constantFrom(...turns), between(0, pages - 1))
        .map(([[x, width], [y, height], turn, page]) => ({ full, art: { x, y, width, height }, turn, page })),
      { minLength: 1, maxLength: 12, size: 'max' },
    ),
  );

/** `sprites` are in no useful order. Each has its `art` within its `full` size, and lies `at` a place on a page. */
export function someAtlases({
  turns = [0],
  pages = 1,
  names = ['walk', 'attack1', 'attack10', '걷기'],
} = {}) {
  const atlas = fc
    .tuple(fc.shuffledSubarray(names, { minLength: 1 }), fc.infiniteStream(someFrames(turns, pages)))
    .chain(([chosen, frames]) => {
      const sprites = chosen.flatMap((name) =>
        frames.next().value.map((frame, index) => ({ ...frame, name, index })),
      );
      return fc.shuffledSubarray(sprites, { minLength: sprites.length });
    });
  return fc.sample(fc.noBias(atlas), { seed: 18, numRuns: 6 }).map((sprites) => packed(sprites, pages));
}

function packed(loose, pages) {
  const sprites = loose.map((sprite, id) => {
    const { width, height } = sprite.art;
    const size = sprite.turn % 180 ? { width: height, height: width } : { width, height };
    return { ...sprite, id, at: { x: (id % 6) * 8, y: Math.floor(id / 6) * 8, ...size } };
  });
  const height = Math.ceil(sprites.length / 6) * 8;
  const images = Array.from({ length: pages }, (_, page) =>
    png(48, height, (x, y) => {
      const sprite = sprites[(y >> 3) * 6 + (x >> 3)];
      const isArt = sprite?.page === page && x % 8 < sprite.at.width && y % 8 < sprite.at.height;
      return isArt ? colorOf(sprite, ...SOURCES[sprite.turn](x % 8, y % 8, sprite.art)) : [255, 0, 255, 255];
    }),
  );
  return { sprites, images, height };
}

/** The frame as it was drawn. */
export function pictureOf(sprite) {
  const { full, art } = sprite;
  const colors = Array.from({ length: full.width * full.height }, (_, at) => {
    const [x, y] = [(at % full.width) - art.x, Math.floor(at / full.width) - art.y];
    return x >= 0 && y >= 0 && x < art.width && y < art.height ? colorOf(sprite, x, y) : CLEAR;
  });
  return visible(colors.flat());
}

/** The animations that `sprites` were drawn as, in the form that `importing` gives. */
export function drawnAs(sprites, pivotOf = () => undefined) {
  const names = new Set(sprites.map(({ name }) => name));
  return Object.fromEntries(
    [...names].map((name) => {
      const frames = sprites.filter((each) => each.name === name).sort((a, b) => a.index - b.index);
      const [times, pictures] = [frames.map(() => 0.1), frames.map(pictureOf)];
      return [name, expect.objectContaining({ loop: true, times, pictures, pivots: frames.map(pivotOf) })];
    }),
  );
}

/** Imports the first of the files. `sheet.png` is `REDS` unless it is among them. */
export async function importing(files) {
  const path = scratch({ 'sheet.png': REDS, ...files });
  const { code, out, err } = await keyreel('import', path(Object.keys(files)[0]), '--out', path('out'));
  const written = out.split('\n');
  const animations = {};
  for (const file of written.filter((each) => each.endsWith('.xml'))) {
    const { name, keyframes } = (await loadAnimation(file)).animation;
    animations[name] = { ...(await shown(file)), keyframes, pivots: keyframes.map(({ pivot }) => pivot) };
  }
  return { path, code, err, written, animations };
}

export async function expectRefusal(files, cause) {
  const { code, err } = await importing(files);
  expect([code, err]).toEqual([1, expect.stringContaining(cause)]);
}
