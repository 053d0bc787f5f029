// How often poses are known again in other people's animations. docs/import-again.md states the figures that it prints.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasArea, wholeOf } from '#shared/basics/geometry';
import { artOfPose, describeClips } from '#shared/formats/again/describe';
import { matchPoses } from '#shared/formats/again/match';
import { roundRect } from '#shared/formats/paint';
import { inPieces } from '#shared/formats/pieces';
import { hideBackground } from '#shared/sheet/inspect';
import { crop } from '#shared/sheet/pixels';
import { Games } from '../../files/game/games';
import { loadPixels } from '../../files/pixels';
import { CORPUS } from '../corpus.fixture';

const posesOf = (pictures) =>
  describeClips([inPieces({ frames: pictures.map((image) => ({ image })) }, new Map())], Infinity)[0].poses;

/** A copy with other colours wherever `colorAt` gives one. */
function painted(picture, colorAt) {
  const copy = crop(picture, wholeOf(picture));
  for (let y = 0; y < copy.height; y++) {
    for (let x = 0; x < copy.width; x++) copy.data.set(colorAt(x, y) || [], (y * copy.width + x) * 4);
  }
  return copy;
}

const channel = ({ data, width }, x, y, index) =>
  x < 0 || x >= width ? 0 : data[(y * width + x) * 4 + index];
const BLACK = [9, 9, 9, 255];

const EDITS = {
  none: (picture) => picture,
  colours: (picture) =>
    painted(picture, (x, y) => channel(picture, x, y, 3) && [channel(picture, x, y, 0) ^ 128]),
  outline(picture) {
    const isInk = (x, y) => channel(picture, x, y, 3);
    const touches = (x, y) => isInk(x - 1, y) || isInk(x + 1, y) || isInk(x, y - 1) || isInk(x, y + 1);
    return painted(picture, (x, y) => !isInk(x, y) && touches(x, y) && BLACK);
  },
  hat(picture) {
    const [{ ink }] = posesOf([picture]);
    const isHat = (across, down) => across >= 0.3 && across < 0.7 && down >= -0.15 && down < 0.1;
    return painted(picture, (x, y) => isHat((x - ink.x) / ink.width, (y - ink.y) / ink.height) && BLACK);
  },
};

/** The different pictures of each animation that has three or more. */
async function realAnimations() {
  const files = await new Games().tryToLoadAll(['games', 'animations'].map((name) => join(CORPUS, name)));
  const animations = [];
  for (const { sheet, animation } of files.filter((file) => file.sheet?.status === 'found')) {
    const pixels = await loadPixels(sheet.path);
    hideBackground(pixels, false);
    const pictures = animation.keyframes.filter(hasArea).map((frame) => crop(pixels, roundRect(frame)));
    const ids = posesOf(pictures).map(({ id }) => id);
    animations.push(pictures.filter((_, index) => ids[index] === artOfPose(ids[index])));
  }
  return animations.filter(({ length }) => length >= 3);
}

/** Whether all poses are paired rightly, with each frame in turn added and then removed. */
function trials(before, after) {
  const isRight = (matches, placeOf) => matches.every((from, to) => from === placeOf(to));
  return [...before.keys()].flatMap((at) => [
    isRight(matchPoses(before.toSpliced(at, 1), after), (to) => (to === at ? undefined : to - (to > at))),
    isRight(matchPoses(before, after.toSpliced(at, 1)), (to) => to + (to >= at)),
  ]);
}

test.skipIf(!CORPUS)('real poses are known again after every frame was changed', async () => {
  const animations = await realAnimations();
  const shares = {};
  for (const [name, edit] of Object.entries(EDITS)) {
    const results = animations.flatMap((pictures) => trials(posesOf(pictures), posesOf(pictures.map(edit))));
    const right = results.filter(Boolean).length;
    console.log(`${name}: ${right} of ${results.length} in ${animations.length} animations`);
    shares[name] = right / results.length;
  }
  expect(shares).toMatchObject({ none: 1, colours: 1 });
  expect(Math.min(shares.outline, shares.hat)).toBeGreaterThan(0.85);
});
