import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { anchorOf } from '#shared/animation/placement';
import { findInk, inkBounds } from '#shared/sheet/ink';
import { crop } from '#shared/sheet/pixels';
import { loadAnimation } from '../files/animations';
import { loadPixels } from '../files/pixels';
import { lookUpSheet } from '../files/sheets';

/** A PNG whose pixels are `colorAt(x, y)`. By default no two neighbours are alike. */
export function png(width, height, colorAt = (x, y) => [x * 5, y * 40, 200, 255]) {
  const image = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) image.data.set(colorAt(x, y), (y * width + x) * 4);
  }
  return PNG.sync.write(image);
}

/** An animation of 4 × 4 frames along the top of `sheet.png`. */
export const strip = (name, times, { loop = true, inside = '' } = {}) =>
  `<Animation Name="${name}" Loop="${loop}" TexturePath="sheet.png">\n${times
    .map(
      (time, index) =>
        `  <Keyframe OffsetX="${index * 4}" OffsetY="0" SizeX="4" SizeY="4" Time="${time}">${inside}</Keyframe>\n`,
    )
    .join('')}</Animation>\n`;

/** The colour of a transparent pixel does not count. */
export const visible = (data) =>
  Buffer.from(data.map((byte, at) => (data[at | 3] ? byte : 0))).toString('hex');

/** What the game would show of a file. */
export async function shown(path) {
  const { name, loop, keyframes, texturePath } = (await loadAnimation(path)).animation;
  const sheet = await loadPixels((await lookUpSheet(path, texturePath)).path);
  const pictures = keyframes.map((frame) => visible(crop(sheet, frame).data));
  return { name, loop, times: keyframes.map(({ time }) => time), pictures };
}

/** Where keyreel.h would draw the art of each keyframe, from where the character stands. */
export async function aroundAnchors(path) {
  const { keyframes, texturePath, colorKey } = (await loadAnimation(path)).animation;
  const sheet = await loadPixels((await lookUpSheet(path, texturePath)).path);
  const ink = findInk(sheet, colorKey && { color: colorKey, tolerance: 0 });
  return keyframes.map((frame) => {
    const [art, { x, y }] = [inkBounds(ink, frame), anchorOf(frame)];
    return `${art.width}x${art.height} at ${art.x - frame.x - x},${art.y - frame.y - y}`;
  });
}

export const shownIn = (folder) =>
  Promise.all(
    readdirSync(folder)
      .filter((name) => name.endsWith('.xml'))
      .map((name) => shown(join(folder, name))),
  );
