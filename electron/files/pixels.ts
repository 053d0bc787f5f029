// Exact pixels. A canvas would change half-transparent colours, so nothing that is written goes through one.
import { JsColorType, Transformer } from '@napi-rs/image';
import { GifReader } from 'omggif';
import { Fault } from '#shared/fault';
import { blankPixels, type Pixels } from '#shared/sheet/pixels';
import { about } from './disk';
import { readImageFile, type ImageHeader } from './images';

export type DecodedImage = Pixels & Pick<ImageHeader, 'lossy'>;

const CHANNELS: Partial<Record<JsColorType, number>> = {
  [JsColorType.L8]: 1,
  [JsColorType.L16]: 1,
  [JsColorType.La8]: 2,
  [JsColorType.La16]: 2,
  [JsColorType.Rgb8]: 3,
  [JsColorType.Rgb16]: 3,
};

/** Of an animated image, the first frame. */
export const loadPixels = (path: string): Promise<DecodedImage> =>
  about(path, async () => {
    const image = await readImageFile(path);
    const pixels = await decode(image).catch(() => undefined);
    if (!pixels) throw Fault.of('fault.imageDamaged');
    return { ...pixels, lossy: image.lossy };
  });

export const encodePng = ({ data, width, height }: Pixels): Promise<Uint8Array> =>
  Transformer.fromRgbaPixels(data, width, height).png();

async function decode(image: ImageHeader & { bytes: Buffer }): Promise<Pixels | undefined> {
  const { bytes, type, width, height } = image;
  if (type === 'gif') {
    const pixels = blankPixels(image);
    new GifReader(bytes).decodeAndBlitFrameRGBA(0, pixels.data);
    return pixels;
  }
  // The decoder would paint the missing part of a cut-off JPEG grey.
  if (
    type === 'jpg' &&
    bytes.lastIndexOf('ffd9', undefined, 'hex') < bytes.lastIndexOf('ffda', undefined, 'hex')
  ) {
    return undefined;
  }
  const decoder = new Transformer(bytes);
  const { colorType } = await decoder.metadata();
  return { width, height, data: toRgba(await decoder.rawPixels(), width * height, CHANNELS[colorType] ?? 4) };
}

function toRgba(raw: Uint8Array, count: number, channels: number): Uint8Array {
  if (channels === 4 && raw.length === count * 4)
    return raw.byteOffset % 4 === 0 ? raw : Uint8Array.from(raw);
  const depth = raw.length / count / channels;
  // Sixteen-bit samples are little-endian: their last byte is the one that counts.
  const sample = (pixel: number, channel: number) => raw[(pixel * channels + channel + 1) * depth - 1] ?? 0;
  const colorStep = channels < 3 ? 0 : 1;
  const data = new Uint8Array(count * 4);
  for (let pixel = 0; pixel < count; pixel++) {
    data[pixel * 4] = sample(pixel, 0);
    data[pixel * 4 + 1] = sample(pixel, colorStep);
    data[pixel * 4 + 2] = sample(pixel, 2 * colorStep);
    data[pixel * 4 + 3] = channels % 2 === 0 ? sample(pixel, channels - 1) : 255;
  }
  return data;
}
