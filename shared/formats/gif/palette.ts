// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- so that every project that gets here has the types
/// <reference path="./gifenc.d.ts" />
import { nearestColorIndex, quantize } from 'gifenc/dist/gifenc.esm.js';
import type { Pixels } from '../../sheet/pixels';
import { wordsOf } from '../paint';

/** Index 0 is always transparent. */
export interface Indexed {
  readonly indices: Uint8Array;
  readonly palette: number[][];
}

const MOST_COLORS = 255;
const TRANSPARENT = [0, 0, 0];
/** The quantizer's time grows with the square of the colours that it is shown. */
const SAMPLE_PIXELS = 8192;

// A pixel read as one little-endian word has red lowest and alpha highest.
const isVisible = (word: number): boolean => word >>> 24 >= 128;
const colorOf = (word: number): number[] => [word & 255, (word >> 8) & 255, (word >> 16) & 255];
const rgb565Of = (word: number): number => ((word & 0xf8) << 8) | ((word >> 5) & 0x7e0) | ((word >> 19) & 31);

export function hasPartialAlpha({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 0 && data[at] !== 255) return true;
  return false;
}

/** The picture in its own colours, unless it has too many. */
export function indexExactly(picture: Pixels): Indexed | undefined {
  const words = wordsOf(picture);
  const indices = new Uint8Array(words.length);
  const indexOf = new Map<number, number>();
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? 0;
    if (!isVisible(word)) continue;
    const color = word & 0xffffff;
    let index = word === words[at - 1] ? indices[at - 1] : indexOf.get(color);
    if (index === undefined) {
      if (indexOf.size === MOST_COLORS) return undefined;
      indexOf.set(color, (index = indexOf.size + 1));
    }
    indices[at] = index;
  }
  return { indices, palette: [TRANSPARENT, ...[...indexOf.keys()].map(colorOf)] };
}

/** Indexes pictures with one palette made for them all, so that colours do not flicker between frames. */
export function createReducer(pictures: readonly Pixels[]): (picture: Pixels) => Indexed {
  const colors = quantize(sampleOf(pictures), MOST_COLORS);
  const nearest = new Uint8Array(2 ** 16);
  return (picture) => {
    const words = wordsOf(picture);
    const indices = new Uint8Array(words.length);
    for (let at = 0; at < words.length; at++) {
      const word = words[at] ?? 0;
      if (isVisible(word))
        indices[at] = nearest[rgb565Of(word)] ||= 1 + nearestColorIndex(colors, colorOf(word));
    }
    return { indices, palette: [TRANSPARENT, ...colors] };
  };
}

function countVisible(words: Uint32Array): number {
  let visible = 0;
  for (let at = 0; at < words.length; at++) if (isVisible(words[at] ?? 0)) visible++;
  return visible;
}

/** Adds every `step`th visible pixel to the sample, after passing over `skip`. Gives the `skip` for the next picture. */
function addSamples(sample: number[], words: Uint32Array, step: number, skip: number): number {
  for (let at = 0; at < words.length; at++) {
    if (!isVisible(words[at] ?? 0) || skip-- > 0) continue;
    sample.push(words[at] ?? 0);
    skip = step - 1;
  }
  return skip;
}

/** Visible pixels taken evenly from all the pictures. */
function sampleOf(pictures: readonly Pixels[]): Uint8Array {
  const all = pictures.map(wordsOf);
  const visible = all.reduce((sum, words) => sum + countVisible(words), 0);
  // An odd step does not keep landing in the same columns of a picture whose width is a power of two.
  const step = Math.ceil(visible / SAMPLE_PIXELS) | 1;
  const sample: number[] = [];
  let skip = 0;
  for (const words of all) skip = addSamples(sample, words, step, skip);
  return new Uint8Array(Uint32Array.from(sample).buffer);
}
