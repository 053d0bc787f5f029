// Exact pixels, the same for the window and the console. A canvas would change half-transparent colours, so
// nothing that is written goes through one.
import { Fault } from '#shared/basics/fault';
import { firstFrameOfGif } from '#shared/formats/gif/read';
import type { Pixels } from '#shared/sheet/pixels';
import { about } from './disk';
import { loadImageLibrary } from './image-library';
import { barePng, isWholeJpeg } from './image-structure';
import { readImageFile, tooManyPixels, type ImageHeader } from './images';

export type DecodedImage = Pixels & Pick<ImageHeader, 'lossy'>;

type Encoded = Pick<ImageHeader, 'type' | 'width' | 'height'> & { bytes: Buffer };

/** Of an animated image, the first frame. */
export const loadPixels = (path: string): Promise<DecodedImage> =>
  about(path, async () => {
    const image = await readImageFile(path);
    return { ...(await decodeImage(image)), lossy: image.lossy };
  });

export const decodeImage = (image: Encoded): Promise<Pixels> =>
  decode(image).catch((error: unknown) => {
    throw error instanceof Fault ? error : Fault.of('fault.imageDamaged');
  });

export async function encodePng({ data, width, height }: Pixels): Promise<Uint8Array> {
  const { Transformer } = await loadImageLibrary();
  return Transformer.fromRgbaPixels(data, width, height).png();
}

/** Larger, for a picture that is not kept. */
export async function encodePngQuickly({ data, width, height }: Pixels): Promise<Uint8Array> {
  const { Transformer, CompressionType } = await loadImageLibrary();
  return Transformer.fromRgbaPixels(data, width, height).png({ compressionType: CompressionType.Fast });
}

async function decode(image: Encoded): Promise<Pixels> {
  const { type, width, height } = image;
  if (type === 'gif') return firstFrameOfGif(image.bytes);
  // The decoder would paint the missing part of a cut-off JPEG grey.
  if (type === 'jpg' && !isWholeJpeg(image.bytes)) throw Fault.of('fault.imageDamaged');
  const bytes = type === 'png' ? barePng(image.bytes) : image.bytes;
  const data = await decodeNatively(bytes).catch(async (error: Error) => {
    if (!/memory limit/i.test(error.message)) throw error;
    if (type !== 'png') throw tooManyPixels(image);
    // Several times slower, but it has no such limit.
    return (await import('pngjs')).PNG.sync.read(bytes).data;
  });
  if (type === 'bmp') fillUnusedAlpha(data);
  return { width, height, data };
}

async function decodeNatively(bytes: Buffer): Promise<Uint8Array> {
  const { Transformer, JsColorType: Color } = await loadImageLibrary();
  const channels: Partial<Record<number, number>> = {
    [Color.L8]: 1,
    [Color.L16]: 1,
    [Color.La8]: 2,
    [Color.La16]: 2,
    [Color.Rgb8]: 3,
    [Color.Rgb16]: 3,
  };
  const decoder = new Transformer(bytes);
  const { colorType, width, height } = await decoder.metadata();
  return toRgba(await decoder.rawPixels(), width * height, channels[colorType] ?? 4);
}

/** Many programs write a BMP's fourth byte as 0 throughout, and mean no transparency by it. */
function fillUnusedAlpha(data: Uint8Array): void {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 0) return;
  for (let at = 3; at < data.length; at += 4) data[at] = 255;
}

function toRgba(raw: Uint8Array, count: number, channels: number): Uint8Array {
  if (channels === 4 && raw.length === count * 4)
    return raw.byteOffset % 4 === 0 ? raw : Uint8Array.from(raw);
  const depth = raw.length / count / channels;
  // Sixteen-bit samples are little-endian: their last byte is the one that counts.
  const [red, colorStep, alpha] = [depth - 1, channels < 3 ? 0 : depth, channels * depth - 1];
  const data = new Uint8Array(count * 4);
  for (let from = 0, to = 0; to < data.length; from += channels * depth, to += 4) {
    data[to] = raw[from + red] ?? 0;
    data[to + 1] = raw[from + red + colorStep] ?? 0;
    data[to + 2] = raw[from + red + 2 * colorStep] ?? 0;
    data[to + 3] = channels % 2 === 0 ? (raw[from + alpha] ?? 0) : 255;
  }
  return data;
}
