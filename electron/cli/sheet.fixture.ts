import { readFileSync } from 'node:fs';
import { readAnimation } from '#shared/animation/read';
import { blankPixels } from '#shared/sheet/pixels';
import { fill, rect } from '#shared/sheet/sheets.fixture';
import { encodePng } from '../files/pixels';

/** A PNG with these rectangles on magenta, each in a colour of its own width. */
export function magentaPng(width, height, rects) {
  const pixels = fill(blankPixels({ width, height }), rect(0, 0, width, height), [255, 0, 255]);
  for (const each of rects) fill(pixels, each, [20, (each.width * 70) % 256, 20]);
  return encodePng(pixels);
}

export const xmlOf = (texturePath, rects) =>
  `<Animation Name="a" Loop="true" TexturePath="${texturePath}">${rects
    .map(
      ({ x, y, width, height }) =>
        `<Keyframe OffsetX="${x}" OffsetY="${y}" SizeX="${width}" SizeY="${height}" Time="0.2"/>`,
    )
    .join('')}</Animation>`;

export const animationAt = (path) => readAnimation(readFileSync(path, 'utf8'));
