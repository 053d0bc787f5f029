import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyreel, scratch } from '../../cli/console.fixture';
import { apng, gif, plainMovie, webp } from '../../files/movies/movies.fixture';
import { loadPixels } from '../../files/pixels';
import { expectMutationsHandled } from '../mutations.fixture';
import { png, shown, strip, visible } from '../pictures.fixture';

const WRITERS = { gif, png: apng, webp };
const EXTENSIONS = Object.keys(WRITERS);
const CLEAR = [0, 0, 0, 0];

async function importing(extension, bytes) {
  const path = scratch({ [`a.${extension}`]: bytes });
  const { code, ...said } = await keyreel('import', path(`a.${extension}`), '--out', path('out'));
  // Every new sheet gets this notice.
  const err = said.err.replace(/^This game does not read TexturePath.*\n/m, '');
  return { code, err, ...(code === 0 && (await shown(path('out/a.xml')))) };
}

/** What a browser shows, worked out a pixel at a time. */
function played({ width, height, patches }) {
  let canvas = Array(width * height).fill(CLEAR);
  return patches.map((patch) => {
    const colorAt = (at) => {
      const [x, y] = [(at % width) - patch.x, Math.floor(at / width) - patch.y];
      return x >= 0 && x < patch.width && y >= 0 ? patch.colors[y * patch.width + x] : undefined;
    };
    const picture = canvas.map((old, at) =>
      !colorAt(at) || (patch.blends && !colorAt(at)[3]) ? old : colorAt(at),
    );
    if (patch.disposal !== 'restore')
      canvas = picture.map((color, at) => (patch.disposal === 'clear' && colorAt(at) ? CLEAR : color));
    return visible(picture.flat());
  });
}

function movies(extension) {
  const [width, height] = [6, 11];
  const place = fc.nat(2).map((value) => (extension === 'webp' ? value * 2 : value));
  const color = fc.oneof(
    fc.constant(CLEAR),
    fc.nat(40).map((value) => [value * 6, 255 - value, value, 255]),
  );
  const patch = fc.record({
    x: place,
    y: place,
    width: fc.integer({ min: 1, max: 2 }),
    height: fc.integer({ min: 1, max: 7 }),
    colors: fc.array(color, { minLength: width * height, maxLength: width * height }),
    delay: fc.integer({ min: 2, max: 300 }),
    disposal: fc.constantFrom('keep', 'clear', extension === 'webp' ? 'keep' : 'restore'),
    blends: extension === 'gif' ? fc.constant(true) : fc.boolean(),
    isInterlaced: fc.boolean(),
    hasPalette: fc.boolean(),
  });
  return fc
    .tuple(
      fc.array(patch, { minLength: 1, maxLength: 6 }),
      fc.nat(1),
      fc.option(fc.constant([9, 9, 9, 255]), { freq: 2 }),
    )
    .map(([drafts, plays, cover]) => {
      const patches = drafts
        .map((each, index) => (index > 0 || cover ? each : { ...each, x: 0, y: 0, width, height }))
        .map((each) => ({ ...each, colors: each.colors.slice(0, each.width * each.height) }));
      return { width, height, plays, cover, patches };
    });
}

test.each(EXTENSIONS)('any %s comes in as it plays', (extension) =>
  fc.assert(
    fc.asyncProperty(movies(extension), async (movie) => {
      expect(await importing(extension, WRITERS[extension](movie))).toMatchObject({
        err: '',
        loop: movie.plays === 0,
        times: movie.patches.map(({ delay }) => expect.closeTo(delay / 100, 5)),
        pictures: played(movie),
      });
    }),
    { seed: 18, numRuns: 25 },
  ),
);

test.each(EXTENSIONS)('a damaged %s is refused or sound', (extension) =>
  expectMutationsHandled(
    { [`a.${extension}`]: WRITERS[extension](plainMovie(3)) },
    {
      runs: 100,
      // Only a PNG has checksums.
      check: (plan, good, about) => extension === 'png' && expect(plan.sheets, about).toEqual(good.sheets),
    },
  ),
);

test.each(EXTENSIONS)('a %s that is cut off is refused', async (extension) => {
  const bytes = WRITERS[extension](plainMovie(3));
  const end = bytes.length - (extension === 'png' ? 12 : 0);
  for (let length = end - 1; length > 32; length -= 5)
    expect((await importing(extension, bytes.subarray(0, length))).err, `${length}`).toContain('damaged');
});

test.each(EXTENSIONS)('a %s that plays three times loops, with a warning', async (extension) => {
  const { loop, err } = await importing(extension, WRITERS[extension](plainMovie(2, { plays: 3 })));
  expect([loop, err]).toEqual([true, expect.stringContaining('plays 3 times')]);
});

test.each(EXTENSIONS)('a small %s with a huge canvas is refused by its size', async (extension) => {
  const movie = { ...plainMovie(3), width: 8_000, height: 8_000 };
  expect((await importing(extension, WRITERS[extension](movie))).err).toContain('more than the limit');
});

test.each([
  ['gif', 0, 0.1],
  ['gif', 1, 0.1],
  ['gif', 2, 0.02],
  ['webp', 1, 0.1],
  ['png', 1, 0.01],
])('in a %s, %i hundredths last %d s', async (extension, delay, time) => {
  const { times, err } = await importing(extension, WRITERS[extension](plainMovie(2, { delay })));
  expect([times, err.includes('as in web browsers')]).toEqual([[time, time], time === 0.1]);
});

test('a GIF’s patch that overhangs is cut, with a warning', async () => {
  const movie = plainMovie(2);
  Object.assign(movie.patches[1], { x: 1, y: 1 });
  const { pictures, err } = await importing('gif', gif(movie));
  expect([pictures, err]).toEqual([played(movie), expect.stringContaining('may be damaged')]);
});

test.each([
  [3, 'damaged or incomplete'],
  [12, 'may be damaged'],
])('a GIF of 4 pixels that holds %i is %s', async (count, message) => {
  const movie = plainMovie(2);
  movie.patches[1].colors = Array(count).fill([1, 2, 3, 255]);
  expect((await importing('gif', gif(movie))).err).toContain(message);
});

test('a GIF that fills the table of codes has the pixels that ffmpeg gives', async () => {
  const path = scratch();
  const ffmpeg = (...options) => execFileSync('ffmpeg', ['-v', 'error', ...options]);
  ffmpeg('-f', 'lavfi', '-i', 'testsrc2=s=200x150:r=10:d=0.3', path('a.gif'));
  const expected = ffmpeg('-i', path('a.gif'), '-f', 'rawvideo', '-pix_fmt', 'rgba', '-');
  const { pictures } = await importing('gif', readFileSync(path('a.gif')));
  expect(pictures.join('') === visible(expected)).toBe(true);
});

test.each(['png', 'webp'])('half-transparent pixels of a %s blend, or replace', async (extension) => {
  const movie = plainMovie(3, { width: 1, height: 1 });
  Object.assign(movie.patches[1], { colors: [[255, 0, 0, 51]], blends: true });
  Object.assign(movie.patches[2], { colors: [[255, 0, 0, 51]] });
  const { pictures } = await importing(extension, WRITERS[extension](movie));
  expect(pictures).toEqual(['0000ffff', '3300ccff', 'ff000033']);
});

test('a lossy WebP keeps its transparency', async () => {
  const movie = plainMovie(2, { isLossy: true });
  movie.patches[1].colors = [0, 80, 160, 255].map((alpha) => [0, 0, 255, alpha]);
  const { pictures } = await importing('webp', webp(movie));
  expect(pictures[1].match(/.{8}/g).map((color) => color.slice(6))).toEqual(['00', '50', 'a0', 'ff']);
});

test.each([
  ['gif', 'gif', [0.02, 0.13, 1.5], true, 255],
  ['gif', 'gif', [0.4], false, 255],
  ['apng', 'png', [0.001, 0.016, 1.5], false, 77],
  ['apng', 'png', [0.4], true, 77],
])('Keyreel’s own %s (.%s) of %j comes back exactly', async (format, extension, times, loop, alpha) => {
  const path = scratch({
    'a.xml': strip('a', times, { loop }),
    'sheet.png': png(12, 4, (x, y) => [x * 20, y * 50, 7, (x + y) % 3 ? alpha : 0]),
  });
  await keyreel('export', path('a.xml'), '--format', format, '--out', path(`a.${extension}`));
  expect(await importing(extension, readFileSync(path(`a.${extension}`)))).toEqual({
    code: 0,
    err: '',
    ...(await shown(path('a.xml'))),
  });
});

test('as a sheet, an animated PNG is its still picture', async () => {
  const path = scratch({ 'a.png': apng(plainMovie(2, { cover: [1, 2, 3, 255] })) });
  expect(visible((await loadPixels(path('a.png'))).data)).toBe('010203ff'.repeat(4));
});
