// The pixels of one image of a GIF. Libraries fill in what a damaged one lacks, and do not say so.
import { blankPixels, type Pixels } from '../../sheet/pixels';
import { damaged } from '../movie';
import { wordsOf } from '../paint';
import type { GifImage } from './blocks';

const MOST_CODE_BITS = 12;
const MOST_CODES = 2 ** MOST_CODE_BITS;
/** Room for a clear code and an end code, after the last pixel. */
const CLOSING_BYTES = 4;
const PLAIN_ROWS = [{ first: 0, step: 1 }];
const INTERLACED_ROWS = [
  { first: 0, step: 8 },
  { first: 4, step: 8 },
  { first: 2, step: 4 },
  { first: 1, step: 2 },
];

/** Where the indices of each code first stood in the output, and how many they are. Shared, as a file has many images. */
const [starts, lengths] = [new Uint32Array(MOST_CODES), new Uint16Array(MOST_CODES)];

/** `isFlawed` is for what browsers show all the same: too many pixels, or a colour that the palette lacks. */
export function decodeGifImage(image: GifImage): Pixels & { isFlawed: boolean } {
  const { width, height, palette } = image;
  const { indices, hasSurplus } = decompress(image);
  const pixels = blankPixels(image);
  const [words, colors] = [wordsOf(pixels), colorsOf(image)];
  let [from, isFlawed] = [0, hasSurplus];
  for (const { first, step } of image.isInterlaced ? INTERLACED_ROWS : PLAIN_ROWS) {
    for (let y = first; y < height; y += step) {
      for (let to = y * width; to < (y + 1) * width; to++) {
        const index = indices[from++] ?? 0;
        words[to] = colors[index] ?? 0;
        if (index * 3 >= palette.length && index !== image.transparentIndex) isFlawed = true;
      }
    }
  }
  return { ...pixels, isFlawed };
}

function colorsOf({ palette, transparentIndex }: GifImage): Uint32Array {
  const colors = new Uint8Array(256 * 4);
  for (let at = 0; at < palette.length; at++) colors[at + Math.floor(at / 3)] = palette[at] ?? 0;
  for (let at = 3; at < colors.length; at += 4) colors[at] = 255;
  const words = new Uint32Array(colors.buffer);
  if (transparentIndex !== undefined) words[transparentIndex] = 0;
  return words;
}

/** LZW: each new code stands for the indices of the code before, and the one index that follows them. */
function decompress({ width, height, indexBits, compressed }: GifImage) {
  if (indexBits < 1 || indexBits >= MOST_CODE_BITS) throw damaged();
  const indices = new Uint8Array(width * height);
  const [clear, end] = [2 ** indexBits, 2 ** indexBits + 1];
  let [codeBits, nextCode, lastLength] = [indexBits + 1, end + 1, 0];
  let [from, to, held, heldBits] = [0, 0, 0, 0];
  while (to < indices.length) {
    for (; heldBits < codeBits; heldBits += 8) held |= (compressed[from++] ?? 0) << heldBits;
    const code = held & ((1 << codeBits) - 1);
    held >>= codeBits;
    heldBits -= codeBits;
    if (code === end || from > compressed.length) throw damaged();
    if (code === clear) {
      [codeBits, nextCode, lastLength] = [indexBits + 1, end + 1, 0];
      continue;
    }
    if (lastLength > 0 && nextCode < MOST_CODES) {
      starts[nextCode] = to - lastLength;
      lengths[nextCode++] = lastLength + 1;
    }
    if (code >= nextCode) throw damaged();
    if (nextCode >= 1 << codeBits && codeBits < MOST_CODE_BITS) codeBits++;
    lastLength = code < clear ? 1 : (lengths[code] ?? 0);
    if (code < clear) indices[to++] = code;
    else
      for (let at = starts[code] ?? 0, last = to + lastLength; to < last;) indices[to++] = indices[at++] ?? 0;
  }
  return { indices, hasSurplus: to > indices.length || compressed.length - from > CLOSING_BYTES };
}
