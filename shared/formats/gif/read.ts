import { GifReader } from 'omggif';
import { Fault } from '../../basics/fault';
import { fitsIn, wholeOf } from '../../basics/geometry';
import { crop, blankPixels, copyPixels } from '../../sheet/pixels';
import { refuseTooManyFrames, refuseTooManyPixels } from '../budget';
import type { ReadContext, SourceClip } from '../source';
import { blitFrame } from './blit';

const DISPOSAL = { clear: 2, restore: 3 };
const TRAILER = 0x3b;

export function readGif(bytes: Uint8Array, { stem, warn }: ReadContext): SourceClip[] {
  const gif = new GifReader(bytes);
  refuseTooManyFrames(gif.numFrames());
  refuseTooManyPixels([gif], gif.numFrames());
  const patches = Array.from({ length: gif.numFrames() }, (_, index) => gif.frameInfo(index));
  const last = patches.at(-1);
  // The decoder would take a file that is cut off between two frames for a shorter animation.
  const isWhole = last && bytes.includes(TRAILER, last.data_offset + last.data_length);
  if (!isWhole || !patches.every((patch) => fitsIn(patch, gif))) throw Fault.of('fault.imageDamaged');

  let canvas = blankPixels(gif);
  const frames = patches.map((patch, index) => {
    const image = crop(canvas, wholeOf(gif));
    blitFrame(gif, index, image);
    if (patch.disposal !== DISPOSAL.restore) canvas = crop(image, wholeOf(gif));
    if (patch.disposal === DISPOSAL.clear)
      copyPixels(blankPixels(patch), wholeOf(patch), canvas, patch.x, patch.y);
    return { image, time: patch.delay / 100 };
  });
  // The count is of repeats: 0 is for ever, and a file that plays once has none.
  const repeats = gif.loopCount() as number | null;
  if (repeats) warn({ key: 'import.repeats', params: { name: stem, times: repeats + 1 } });
  return [{ name: stem, loop: repeats !== null, frames }];
}
