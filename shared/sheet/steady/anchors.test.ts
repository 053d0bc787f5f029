import { describe, expect, test } from 'vitest';
import { findInk } from '../ink';
import { blankPixels } from '../pixels';
import { fill, rect, seeded } from '../sheets.fixture';
import { findAnchors } from './anchors';
import { AIRBORNE, errorsOf, GROUNDED, laidOut, LOOSE_LAYOUTS, swordswoman } from './poses.fixture';

/** A seed and a scale each. */
const BUILDS = [
  [1, 1],
  [2, 1],
  [3, 2],
];
const MOVES = { ...GROUNDED, ...AIRBORNE };

/** Steadies moves together, on characters of several builds, and expects every pose in its true place. */
function expectTrue(moves, layout, jitterBy) {
  for (const [seed, scale] of BUILDS) {
    const random = seeded(seed);
    const draw = swordswoman(random, scale);
    const { sheet, poses } = laidOut(
      moves.map((move) => move.map((pose) => draw(pose))),
      layout,
      random,
      jitterBy,
    );
    const errors = errorsOf(poses.flat(), findAnchors(sheet, 'feet', poses));
    expect(errors.map(({ x, y }) => `${x},${y}`).join(' '), `seed ${seed}`).toBe(
      errors.map(() => '0,0').join(' '),
    );
  }
}

describe.each(LOOSE_LAYOUTS)('trimmed poses laid %s', (layout) => {
  test.each(Object.keys(GROUNDED))('%s', (name) => expectTrue([GROUNDED[name]], layout));

  test('several moves agree', () => {
    const { idle, walk, 'a lunge': lunge, 'an arc below the feet': slash } = GROUNDED;
    expectTrue([idle, slash, walk, lunge], layout);
  });
});

test.each(Object.keys(AIRBORNE))('%s keeps the height that its row gives it', (name) =>
  expectTrue([GROUNDED.idle, AIRBORNE[name]], 'on a baseline'),
);

test('a move that goes on in a second row stays on the ground', () => {
  const draw = swordswoman(seeded(1));
  const pictures = AIRBORNE['a run'].map((pose) => draw(pose));
  const { sheet, poses } = laidOut([pictures.slice(0, 4), pictures.slice(4)], 'on a baseline', seeded(1));
  const errors = errorsOf(poses.flat(), findAnchors(sheet, 'feet', [poses.flat()]));
  expect(errors).toEqual(Array(8).fill({ x: 0, y: 0 }));
});

test('a pose that two moves share ties them together', () => {
  const draw = swordswoman(seeded(1));
  const {
    sheet,
    poses: [walk],
  } = laidOut([GROUNDED.walk.map((pose) => draw(pose))], 'by their tops', seeded(1));
  const anchors = findAnchors(sheet, 'feet', [walk.slice(0, 4), [], walk.slice(3).toReversed()]);
  expect(errorsOf(walk, anchors)).toEqual(Array(8).fill({ x: 0, y: 0 }));
});

test('things that are nothing alike stand on their bottoms, by their middles', () => {
  const arts = [rect(10, 20, 10, 20), rect(50, 12, 20, 30), rect(100, 24, 14, 16), rect(130, 20, 12, 22)];
  const pixels = blankPixels({ width: 160, height: 64 });
  arts.forEach((art, index) => fill(pixels, art, [0, 0, 0, 0].with(index, 255).slice(0, 3)));
  const poses = arts.map((art) => ({ frame: art, art }));
  const anchors = findAnchors(findInk(pixels), 'feet', [poses.slice(0, 3), poses.slice(3)]);
  expect([...anchors.values()]).toEqual(
    arts.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height })),
  );
});

describe('equal cells', () => {
  test('are left alone when they are steady', () => expectTrue(Object.values(MOVES), 'in cells'));

  const SHAKES = [0, 2, -1, 3, -2, 1, -3, 2];
  describe.each([
    ['both ways', (index) => ({ x: SHAKES[index], y: SHAKES[(index + 3) % 8] })],
    ['across', (index) => ({ x: SHAKES[index], y: 0 })],
    ['down', (index) => ({ x: 0, y: SHAKES[index] })],
    ['by a wrong pitch', (index) => ({ x: -index, y: 0 })],
  ])('are cured when they jitter %s', (_, jitter) => {
    test.each(['idle', 'walk', 'an arc below the feet'])('%s', (name) =>
      expectTrue([MOVES[name]], 'in cells', jitter),
    );
  });

  test('keep a jump while its jitter across is cured', () =>
    expectTrue([MOVES['a jump']], 'in cells', (index) => ({ x: SHAKES[index], y: 0 })));

  test.each([0, 2])('are cured of a slip in pose %i alone', (stray) =>
    expectTrue([MOVES.idle], 'in cells', (index) => ({ x: index === stray ? 7 : 0, y: 0 })),
  );

  test('are brought together when two steady moves stand apart', () =>
    expectTrue([MOVES.idle, MOVES['a lunge']], 'in cells', (_, clip) => ({ x: 7 * clip, y: -3 * clip })));
});
