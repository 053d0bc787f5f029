import { fitsIn, sameRect, wholeOf } from '../../basics/geometry';
import { crop, type Pixels } from '../../sheet/pixels';
import { refuseTooManyFrames, refuseTooManyPixels } from '../budget';
import { damaged, type Movie, type Patch } from '../movie';
import { GifFile } from './blocks';
import { decodeGifImage } from './decode';

const DISPOSALS = ['keep', 'keep', 'clear', 'restore'] as const;

export function gifMovie(bytes: Uint8Array): Movie {
  const gif = new GifFile(bytes);
  const patches: Patch[] = [];
  for (const image of gif.images()) {
    const { x, y, width, height } = image;
    const decode: Patch['decode'] = (onFlaw) => {
      const pixels = decodeGifImage(image);
      if (pixels.isFlawed || !fitsIn(image, gif)) onFlaw();
      return pixels;
    };
    const disposal = DISPOSALS[image.disposal] ?? 'keep';
    patches.push({ x, y, width, height, time: image.delay / 100, blends: true, disposal, decode });
    refuseTooManyFrames(patches.length);
  }
  const { width, height, repeats } = gif;
  const plays = repeats === undefined ? 1 : repeats && repeats + 1;
  return { width, height, plays, patches, tooShort: 0.01 };
}

/** For a GIF that is used as a sheet. What follows the first frame is not looked at. */
export function firstFrameOfGif(bytes: Uint8Array): Pixels {
  const gif = new GifFile(bytes);
  const [image] = gif.images();
  if (!image) throw damaged();
  refuseTooManyPixels([image]);
  const { width, height, data } = decodeGifImage(image);
  const [pixels, whole] = [{ width, height, data }, wholeOf(gif)];
  return sameRect(image, whole) ? pixels : crop(pixels, { ...whole, x: -image.x, y: -image.y });
}
