// An artist who exports a small figure again and again.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { findInk, inkBounds } from '#shared/sheet/ink';
import { loadAnimation } from '../../files/animations';
import { loadPixels } from '../../files/pixels';
import { lookUpSheet } from '../../files/sheets';
import { png } from '../pictures.fixture';

export const SIDE = 32;
const BODY = { x: 8, y: 12, width: 6, height: 18 };

/** A pose is known by the length of its arm, which is also the height that the arm is held at. */
function isInked({ arm, hat = 0, left = 0, top = 0 }, x, y) {
  const [across, down] = [x - left - BODY.x, y - top - BODY.y];
  const isBody = across >= 0 && across < BODY.width && down >= -hat && down < BODY.height;
  return isBody || (across >= 0 && across < BODY.width + arm && down >= arm && down < arm + 2);
}

/**
 * Aseprite's JSON and its image. `tags` has a list of poses for each name, such as `3` or `{ arm: 3, ms: 50 }`.
 * With `isTrimmed`, the import must bake.
 */
export function exported(tags, { side = SIDE, isTrimmed = false, slices = [], once = [], ...all } = {}) {
  const poses = Object.values(tags)
    .flat()
    .map((pose) => ({ red: 200, ms: 100, ...all, ...(typeof pose === 'number' ? { arm: pose } : pose) }));
  const trim = isTrimmed ? 1 : 0;
  const frames = poses.map(({ ms }, index) => ({
    filename: `hero ${index}.aseprite`,
    frame: { x: index * side + trim, y: 0, w: side - trim, h: side },
    spriteSourceSize: { x: trim, y: 0, w: side - trim, h: side },
    sourceSize: { w: side, h: side },
    duration: ms,
  }));
  let next = 0;
  const frameTags = Object.entries(tags).map(([name, { length }]) => ({
    name,
    from: next,
    to: (next += length) - 1,
    repeat: once.includes(name) ? '1' : undefined,
  }));
  const colorAt = (x, y) => {
    const pose = poses[Math.floor(x / side)];
    return isInked(pose, x % side, y) ? [pose.red, 90, 40, 255] : [0, 0, 0, 0];
  };
  return {
    'art/hero.png': png(poses.length * side, side, colorAt),
    'art/hero.json': JSON.stringify({
      frames,
      meta: { app: 'Aseprite', image: 'hero.png', frameTags, slices },
    }),
  };
}

export function save(path, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
}

/** Each keyframe of a file as the game has it, with what its pixels show: the pose, its colour, and where its body's foot is. */
export async function seen(file) {
  const { keyframes, texturePath } = (await loadAnimation(file)).animation;
  const sheet = await loadPixels((await lookUpSheet(file, texturePath)).path);
  const ink = findInk(sheet);
  return keyframes.map((frame) => {
    const { x, y, width, height } = inkBounds(ink, frame);
    const red = sheet.data[(y * sheet.width + x) * 4];
    return { ...frame, arm: width - BODY.width, red, foot: { x: x - frame.x, y: y + height - frame.y } };
  });
}
