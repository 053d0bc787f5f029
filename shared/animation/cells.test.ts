import { expect, test } from 'vitest';
import { rect } from '../sheet/sheets.fixture';
import { artistRectOf, needsBake, windowOf, withCutouts } from './baked';
import { insertArtistRects, moveArtistRects, movePoses, pasteFrames } from './cells';
import { duplicate, setProperties, updateKeyframes } from './edits';
import { createAnimation } from './model';
import { readAnimation } from './read';
import { writeAnimation } from './write';

const FIRST = new Set([0]);
const plain = (...frames) =>
  createAnimation(
    { name: 'a', texturePath: 'a.png' },
    frames.map((frame) => ({ time: 0.1, ...frame })),
  );
const grid = () => plain(rect(0, 0, 32, 32), rect(32, 0, 32, 32));
const baked = () => setProperties(withCutouts(grid()), { texturePath: 'a-steady.png' });
/** Each pose has 4 px of room on every side. */
const artIn = ({ x, y, width, height }) => rect(x + 4, y + 4, width - 8, height - 8);
const sizesOf = ({ keyframes }) => keyframes.map(({ width, height }) => `${width}x${height}`);

test('boxes and points go with the pose, and the pivot stays', () => {
  const marks = {
    pivot: { x: 16, y: 28 },
    boxes: [{ name: 'hit', ...rect(1, 2, 3, 4) }],
    points: [{ name: 'tip', x: 5, y: 6 }],
  };
  const [moved] = movePoses(
    plain({ ...rect(32, 32, 32, 32), ...marks }),
    FIRST,
    { x: 2, y: -3 },
    artIn,
  ).keyframes;
  expect(moved).toMatchObject({
    ...rect(30, 35, 32, 32),
    pivot: marks.pivot,
    boxes: [{ x: 3, y: -1 }],
    points: [{ x: 7, y: 3 }],
  });
  expect(windowOf(moved, moved.cutout)).toEqual(rect(30, 35, 32, 32));
});

test('a pose that would leave its cell grows them all, alike to both sides', () => {
  expect(sizesOf(movePoses(grid(), FIRST, { x: 4, y: -4 }, artIn))).toEqual(['32x32', '32x32']);
  const grown = movePoses(grid(), FIRST, { x: 7, y: -5 }, artIn);
  expect(sizesOf(grown)).toEqual(['38x33', '38x33']);
  expect(grown.keyframes.map(({ cutout }) => [cutout.left, cutout.top])).toEqual([
    [10, -4],
    [3, 1],
  ]);
});

test('unequal frames become one size, standing as the preview had them', () => {
  const moved = movePoses(
    plain(rect(0, 0, 10, 20), rect(11, 0, 20, 30)),
    FIRST,
    { x: 1, y: 0 },
    (whole) => whole,
  );
  expect(sizesOf(moved)).toEqual(['20x30', '20x30']);
  expect(moved.keyframes.map(({ cutout }) => [cutout.left, cutout.top])).toEqual([
    [6, 10],
    [0, 0],
  ]);
});

test('the record is written only when used, and is read back', () => {
  expect(writeAnimation(grid())).not.toMatch(/Source|Place|Ground/);
  const moved = movePoses(baked(), FIRST, { x: 2, y: 1 }, artIn);
  const read = readAnimation(writeAnimation(duplicate(moved, FIRST)));
  expect(read.bakedFrom).toEqual({ path: 'a.png' });
  expect(read.keyframes[1].cutout).toEqual({ ...rect(0, 0, 32, 32), left: 2, top: 1 });
});

test('only a new picture needs a bake', () => {
  const saved = baked();
  expect(
    needsBake(
      updateKeyframes(duplicate(saved, FIRST), FIRST, () => ({ time: 1 })),
      saved,
    ),
  ).toBe(false);
  const moved = { ...movePoses(saved, FIRST, { x: 1, y: 0 }, artIn), isBakeDue: undefined };
  expect([needsBake(moved, saved), needsBake(saved, moved)]).toEqual([true, true]);
});

test('art that has moved on the source keeps its place in the cell', () => {
  const moved = moveArtistRects(baked(), [{ id: 0, rect: rect(100, 50, 32, 32), shift: { x: 2, y: 0 } }]);
  expect(artistRectOf(moved, moved.keyframes[0])).toEqual(rect(100, 50, 32, 32));
  expect(moved.keyframes[0]).toMatchObject({ ...rect(0, 0, 32, 32), cutout: { left: -2, top: 0 } });
});

test('a sprite added to a baked animation stands where the pose before it does', () => {
  const added = insertArtistRects(baked(), FIRST, [rect(70, 3, 20, 40)]);
  expect(sizesOf(added)).toEqual(Array(3).fill('32x40'));
  expect(added.keyframes[1].cutout).toEqual({ ...rect(70, 3, 20, 40), left: 6, top: 0 });
});

test('pasted keyframes keep their art, between baked and plain animations of one sheet', () => {
  const moved = { ...movePoses(baked(), FIRST, { x: 2, y: 0 }, artIn) };
  const onPlain = pasteFrames(grid(), 2, [moved.keyframes[0]], moved);
  expect(onPlain.keyframes[2].cutout).toEqual(moved.keyframes[0].cutout);
  expect(onPlain.bakedFrom.path).toBe('a.png');
  expect(pasteFrames(baked(), 2, [grid().keyframes[1]], grid()).keyframes[2].cutout).toMatchObject({
    x: 32,
    left: 0,
  });
  expect(pasteFrames(grid(), 2, [moved.keyframes[0]], undefined).keyframes[2].cutout).toBeUndefined();
});
