// Each frame of an animated WebP is made a still WebP, for the decoder that reads every other image.
import { fitsIn, sameSize, type Size } from '#shared/basics/geometry';
import { refuseTooManyFrames } from '#shared/formats/budget';
import { damaged, type Movie, type Patch } from '#shared/formats/movie';
import { RIFF_HEADER_BYTES, statedSizeOf, webpChunksOf } from '../image-structure';
import { decodeImage } from '../pixels';

const FRAME_HEADER_BYTES = 16;
const [CLEARS, REPLACES] = [1, 2];
const HAS_ALPHA = 0x10;

export function webpMovie(bytes: Buffer, { width, height }: Size): Movie {
  const end = 8 + bytes.readUInt32LE(4);
  if (end > bytes.length) throw damaged();
  const patches: Patch[] = [];
  let plays: number | undefined;
  let reached = RIFF_HEADER_BYTES;
  for (const { name, data, length } of webpChunksOf(bytes.subarray(0, end), RIFF_HEADER_BYTES)) {
    reached += 8 + length + (length % 2);
    if (name === 'ANIM' && data.length >= 6) plays = data.readUInt16LE(4);
    if (name === 'ANMF') refuseTooManyFrames(patches.push(patchOf(data)));
  }
  if (reached !== end || plays === undefined || !patches.every((patch) => fitsIn(patch, { width, height })))
    throw damaged();
  return { width, height, plays, patches, tooShort: 0.01 };
}

function patchOf(frame: Buffer): Patch {
  if (frame.length < FRAME_HEADER_BYTES) throw damaged();
  const [field, flags] = [(index: number) => frame.readUIntLE(index * 3, 3), frame.readUInt8(15)];
  const size = { width: field(2) + 1, height: field(3) + 1 };
  return {
    x: field(0) * 2,
    y: field(1) * 2,
    ...size,
    time: field(4) / 1000,
    blends: !(flags & REPLACES),
    disposal: flags & CLEARS ? 'clear' : 'keep',
    decode: () => decodeImage({ ...size, type: 'webp', bytes: stillOf(frame, size) }),
  };
}

function stillOf(frame: Buffer, size: Size): Buffer {
  let alpha: Buffer | undefined;
  for (const { name, data, length } of webpChunksOf(frame, FRAME_HEADER_BYTES)) {
    if (name === 'ALPH') alpha = chunk(name, data);
    if (name !== 'VP8 ' && name !== 'VP8L') continue;
    const picture = chunk(name, data);
    // The decoder goes by the picture's own size, and only that of the frame has been checked.
    if (data.length < length || !sameSize(statedSizeOf(file(picture)), size)) break;
    if (!alpha || name === 'VP8L') return file(picture);
    return file(chunk('VP8X', Buffer.of(HAS_ALPHA, 0, 0, 0), frame.subarray(6, 12)), alpha, picture);
  }
  throw damaged();
}

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const [head, data] = [Buffer.from(name.padEnd(8)), Buffer.concat(parts)];
  head.writeUInt32LE(data.length, 4);
  return Buffer.concat([head, data, Buffer.alloc(data.length % 2)]);
}

const file = (...chunks: Buffer[]): Buffer => chunk('RIFF', Buffer.from('WEBP'), ...chunks);
