import { expect, test } from 'vitest';
import { createAnimation } from '../../animation/model';
import { findingsOf, planRelink, relinked } from '../../project/relink';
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

test('a deleted frame does not pass for its look-alike, and stays', async () => {
  const links = linksTo([a, c, d]);
  expect(links[1]).toMatchObject({ status: 'doubtful', doubt: 'taken' });
  const animation = createAnimation(
    {},
    frames.map((frame) => ({ ...frame, time: 0.25 })),
  );
  const user = { path: 'a.xml', animation };
  const plan = await planRelink([user], () => ({ links }));
  const { keyframes } = relinked(plan, user, findingsOf(plan));
  expect(keyframes.map(({ x }) => x)).toEqual([0, 32, 32, 64]);
  expect(keyframes[2].time).toBe(0.25);
});

test('a repainted frame does not flee to its unpainted twin', () => {
  const repainted = fill(copyOf(a), rect(10, 8, 4, 4), [0, 250, 0]);
  const links = relink(sheetOf([a, b, a, d]), sheetOf([a, b, repainted, d]), frames);
  expect(outcome(links)[2]).toBe('redrawn 64,0');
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
