// What Keyreel must know of an image file's parts, because decoders differ on it or keep it to themselves.
import { imageSize } from 'image-size';
import { Fault } from '#shared/basics/fault';
import type { Size } from '#shared/basics/geometry';

export const PNG_SIGNATURE_BYTES = 8;
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT'];
const PNG_END = Buffer.from('0000000049454e44ae426082', 'hex');
const PNG_CHANNELS: Record<number, number> = { 0: 1, 2: 3, 4: 2, 6: 4 };

const WEBP_SIZE_END = 30;

const isCutOffWebpHeader = (image: Buffer): boolean =>
  image.toString('latin1', 8, 12) === 'WEBP' &&
  image.length < Math.min(WEBP_SIZE_END, 8 + image.readUInt32LE(4));

export function statedSizeOf(image: Buffer): Size & { type?: string } {
  // `imageSize` takes the missing bytes of a WebP's size for zeros.
  if (isCutOffWebpHeader(image)) throw Fault.of('fault.imageDamaged');
  try {
    // A copy, because `imageSize` reads on past the end of a cut-off header, into the memory that small buffers share.
    return imageSize(new Uint8Array(image));
  } catch {
    throw Fault.of('fault.imageDamaged');
  }
}

/** Where each chunk of a PNG starts and ends. The last may be cut off. */
export function* chunksOf(png: Buffer): Generator<{ name: string; at: number; end: number }> {
  for (let at = PNG_SIGNATURE_BYTES; at + 12 <= png.length;) {
    const [end, name] = [at + 12 + png.readUInt32BE(at), png.toString('latin1', at + 4, at + 8)];
    if (name === 'IEND') return;
    yield { name, at, end };
    at = end;
  }
}

/**
 * A PNG with only the chunks that hold its pixels, which leaves decoders nothing to differ on. Like the game,
 * they then know of no rotation, colour profile or animation.
 */
export function barePng(bytes: Buffer): Buffer {
  const kept = [bytes.subarray(0, PNG_SIGNATURE_BYTES)];
  for (const { name, at, end } of chunksOf(bytes)) {
    if (!PIXEL_CHUNKS.includes(name)) continue;
    if (end > bytes.length) throw Fault.of('fault.imageDamaged');
    kept.push(bytes.subarray(at, end));
  }
  return Buffer.concat([...kept, PNG_END]);
}

/** For a PNG of 16 bits a channel. Undefined for any other. */
export const bytesOfDeepPixel = (png: Buffer): number | undefined =>
  png[24] === 16 ? 2 * (PNG_CHANNELS[png[25] ?? 0] ?? 4) : undefined;

/** With no alpha channel. */
export const isGreyPng = (png: Buffer): boolean => png[25] === 0;

/** The oldest kind of BMP has a short header, with sizes of two bytes. */
export const sizeOfOs2Bmp = (bmp: Buffer): Size | undefined =>
  bmp.readUInt32LE(14) === 12 ? { width: bmp.readUInt16LE(18), height: bmp.readUInt16LE(20) } : undefined;

export const RIFF_HEADER_BYTES = 12;

/** Each chunk of a WebP, or of one of its frames, whose first is at `start`. The last may be cut off. */
export function* webpChunksOf(
  bytes: Buffer,
  start: number,
): Generator<{ name: string; data: Buffer; length: number }> {
  for (let at = start; at + 8 <= bytes.length;) {
    const length = bytes.readUInt32LE(at + 4);
    yield {
      name: bytes.toString('latin1', at, at + 4),
      data: bytes.subarray(at + 8, at + 8 + length),
      length,
    };
    at += 8 + length + (length % 2);
  }
}

const [MARKER, START_OF_SCAN] = [0xff, 0xda];

/** Where each segment of a JPEG starts, up to that of the picture's data. A thumbnail lies inside one of them. */
function* segmentsOf(jpeg: Buffer): Generator<{ kind: number; at: number }> {
  for (let at = jpeg.indexOf(MARKER, 2); at >= 0 && at + 4 <= jpeg.length;) {
    const kind = jpeg.readUInt8(at + 1);
    if (kind !== MARKER) yield { kind, at };
    if (kind === START_OF_SCAN) return;
    at = jpeg.indexOf(MARKER, kind === MARKER ? at + 1 : at + 2 + jpeg.readUInt16BE(at + 2));
  }
}

function frameOf(jpeg: Buffer): Buffer | undefined {
  for (const { kind, at } of segmentsOf(jpeg)) {
    if (kind >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(kind)) return jpeg.subarray(at);
  }
  return undefined;
}

export function sizeOfJpeg(jpeg: Buffer): Size | undefined {
  const frame = frameOf(jpeg);
  return frame && { width: frame.readUInt16BE(7), height: frame.readUInt16BE(5) };
}

export const isGreyJpeg = (jpeg: Buffer): boolean => frameOf(jpeg)?.[9] === 1;

/** Whether the picture's data is followed by its end mark, whatever trails that. */
export function isWholeJpeg(jpeg: Buffer): boolean {
  const last = [...segmentsOf(jpeg)].at(-1);
  return last?.kind === START_OF_SCAN && jpeg.includes('ffd9', last.at, 'hex');
}
