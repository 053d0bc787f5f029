import { expect, test } from 'vitest';
import { findInk } from '../ink';
import { blankPixels } from '../pixels';
import { crop, fill, layOut, paste, rect } from '../sheets.fixture';
import { relink } from './relink';

const CELL = { width: 32, height: 32 };
const poses = [0, 1, 2, 3].map((step) => {
  const picture = fill(blankPixels(CELL), rect(8, 6, 12, 22));
  return fill(picture, rect(20, 6 + 5 * step, 8, 4), [30, 30, 160]);
});
const frames = poses.map((_, index) => rect(32 * index, 0, 32, 32));
const copyOf = (picture) => crop(picture, rect(0, 0, 32, 32));
const sheetOf = (...rows) => findInk(layOut(rows).pixels);
const linksTo = (...rows) => relink(sheetOf(poses), sheetOf(...rows), frames);
const outcome = (links) => links.map(({ status, to }) => (to ? `${status} ${to.x},${to.y}` : status));
const [a, b, c, d] = poses;

test('follows shuffled frames', () => {
  expect(outcome(linksTo([a, d], [c, b]))).toEqual([
    'unchanged 0,0',
    'moved 32,32',
    'moved 0,32',
    'moved 32,0',
  ]);
});

test('follows cells grown from 32 to 48 px', () => {
  const grown = poses.map((pose) => paste(blankPixels({ width: 48, height: 48 }), pose, 8, 16));
  expect(outcome(linksTo(grown))).toEqual(['moved 8,16', 'moved 56,16', 'moved 104,16', 'moved 152,16']);
});

test('tolerates light repainting', () => {
  const repainted = fill(copyOf(b), rect(10, 8, 4, 4), [0, 250, 0]);
  expect(outcome(linksTo([repainted, a, c, d]))[1]).toBe('redrawn 0,0');
});

test('tolerates a change of every colour', () => {
  const tinted = [d, c, b, a].map((pose) => ({
    ...pose,
    data: pose.data.map((value, at) => (at % 4 ? value : value + 9)),
  }));
  expect(outcome(linksTo(tinted))).toEqual(['redrawn 96,0', 'redrawn 64,0', 'redrawn 32,0', 'redrawn 0,0']);
});

test('a deleted frame does not pass for its look-alike', () => {
  expect(linksTo([a, c, d])[1]).toMatchObject({ status: 'doubtful', doubt: 'taken' });
});

test('the closest art to a pose that was painted over lies among its neighbours, and is none of them', () => {
  const painted = fill(copyOf(b), rect(8, 6, 12, 16), [0, 250, 0]);
  const lookAlikes = [1, 2, 3, 4, 5, 6, 7, 8].map((y) => fill(copyOf(b), rect(10, 8 + y, 1, 1), [0, 0, 0]));
  const after = sheetOf([blankPixels(CELL)], [a, painted, c, d], lookAlikes);
  const [link] = relink(sheetOf(poses, lookAlikes), after, [frames[1]]);
  expect(link).toMatchObject({ status: 'doubtful', doubt: 'unlike', to: { x: 32, y: 32 } });
});

test('a repainted frame does not flee to its unpainted twin', () => {
  const repainted = fill(copyOf(a), rect(10, 8, 4, 4), [0, 250, 0]);
  const sheets = [sheetOf([a, b, a, d]), sheetOf([a, b, repainted, d])];
  expect(outcome(relink(...sheets, frames))[2]).toBe('redrawn 64,0');
  expect(outcome(relink(...sheets, [frames[2]], undefined, frames))).toEqual(['redrawn 64,0']);
});

test('doubts two repaintings that fit alike', () => {
  const [one, other] = [8, 16].map((y) => fill(copyOf(b), rect(10, y, 3, 3), [0, 250, 0]));
  expect(linksTo([a, c, d, one, other])[1]).toMatchObject({ status: 'doubtful', doubt: 'ambiguous' });
});

test('doubts art that has outgrown its rectangle', () => {
  const wide = fill(paste(blankPixels({ width: 48, height: 32 }), a, 0, 0), rect(28, 6, 10, 2));
  expect(relink(sheetOf([a]), sheetOf([wide]), [frames[0]])[0]).toMatchObject({ doubt: 'cramped' });
});

test('art like nothing in the new sheet is missing', () => {
  expect(outcome(linksTo([fill(blankPixels(CELL), rect(2, 2, 5, 5))]))).toEqual(Array(4).fill('missing'));
});
