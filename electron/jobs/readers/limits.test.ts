// Small files that ask for a great deal, given to the built program with little memory.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { scratch } from '../../cli/console.fixture';
import { png } from '../pictures.fixture';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const cell = (more) => ({ frame: { x: 0, y: 0, w: 1, h: 1 }, duration: 100, ...more });
const atlas = (frames, meta, more) => JSON.stringify({ frames, meta: { image: 's.png', ...meta }, ...more });
const slice = (name) => ({ name, keys: [{ frame: 0, bounds: { x: 0, y: 0, w: 1, h: 1 } }] });
const aseprite = (frames, slices) =>
  atlas(
    times(frames, () => cell()),
    { app: 'Aseprite', slices },
  );

const BLANK = PNG.sync.write(new PNG({ width: 3000, height: 3000 }), { filterType: 0 });

/** States 8,192 × 8,192 pixels, and would be called damaged if it were decoded. */
const VAST = Buffer.from(png(1, 1)).fill(Buffer.of(0, 0, 0x20, 0), 16, 24);
const TURNED = { frame: { x: 0, y: 0, w: 4000, h: 4000 }, rotated: true };

/** Says how much memory the process took at most, in kilobytes. */
const REPORT = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

test.each([
  [
    'slices on every frame',
    () =>
      aseprite(
        2500,
        times(2500, (index) => slice(`s${index}`)),
      ),
    'boxes, points and events',
  ],
  ['a long name on every frame', () => aseprite(2500, [slice('n'.repeat(100_000))]), 'MB of text'],
  ['one huge empty frame', () => atlas([cell({ sourceSize: { w: 16_000, h: 16_000 } })]), 'pixels'],
  [
    'many large empty frames',
    () => atlas(times(3000, () => cell({ sourceSize: { w: 290, h: 290 } }))),
    'pixels',
  ],
  [
    'one large image, many times over',
    () =>
      atlas(
        times(16, () => ({ frame: { x: 0, y: 0, w: 3000, h: 3000 }, rotated: true })),
        { image: 'blank.png' },
      ),
    'pixels',
  ],
  ['a turned frame of a vast image', () => atlas([TURNED], { image: 'vast.png' }), 'frames together'],
  [
    'the same, with the size of the image stated',
    () => atlas([TURNED], { image: 'vast.png', size: { w: 8192, h: 8192 } }),
    'frames together',
  ],
  [
    'huge turned regions',
    () =>
      atlas(
        times(3000, () => ({
          frame: { x: 0, y: 0, w: 9000, h: 9000 },
          rotated: true,
          sourceSize: { w: 1, h: 1 },
        })),
      ),
    'pixels',
  ],
  [
    'countless animations',
    () =>
      atlas(
        { a: cell() },
        {},
        { animations: Object.fromEntries(times(20_000, (index) => [`n${index}`, ['a']])) },
      ),
    'animations',
  ],
  [
    'countless faults',
    () => atlas([cell()], { slices: [{ name: 's', keys: times(400_000, () => 0) }] }),
    'not valid',
  ],
  [
    'a number that no game can hold',
    () => atlas([cell({ frame: { x: 1e39, y: 0, w: 1, h: 1 } })]),
    'too large',
  ],
])('%s: refused in well under a gigabyte', (_, content, cause) => {
  const path = scratch({ 'a.json': content(), 's.png': png(1, 1), 'blank.png': BLANK, 'vast.png': VAST });
  const args = ['--import', REPORT, 'out/main/main.js', 'import', path('a.json'), '--out', path('out')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, stderr, existsSync(path('out'))]).toEqual([1, expect.stringContaining(cause), false]);
  expect(Number(stdout) / 1024).toSatisfy((megabytes) => megabytes > 0 && megabytes < 512);
});
