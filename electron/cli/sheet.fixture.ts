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

/** The widths of four poses, for a strip of cells. */
export const [A, B, C, NEW] = [6, 12, 17, 23];
export const cell = (column) => rect(32 * column, 0, 32, 32);
/** A width of 0 leaves its cell empty. */
export const blocksOf = (...widths) =>
  widths.flatMap((width, column) => (width ? rect(32 * column + 4, 4, width, 28 - width) : []));
export const strip = (...widths) => magentaPng(160, 32, blocksOf(...widths));
/** What covers so much of a block that its art is in doubt. */
export const coatOn = (block) => ({ ...block, width: block.width - 1, height: block.height - 2 });
