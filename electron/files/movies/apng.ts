// Each frame of an animated PNG is made a still PNG, for the decoder that reads every other image.
import CRC32 from 'crc-32';
import { fitsIn, hasArea, type Size } from '#shared/basics/geometry';
import { refuseTooManyFrames } from '#shared/formats/budget';
import { damaged, type Movie, type Patch } from '#shared/formats/movie';
import { chunksOf, PNG_SIGNATURE_BYTES } from '../image-structure';
import { decodeImage } from '../pixels';

const NEEDED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'acTL', 'fcTL', 'fdAT'];
const DISPOSALS = ['keep', 'clear', 'restore'] as const;
const CONTROL_BYTES = 26;

interface Frame {
  readonly control: Buffer;
  readonly compressed: Buffer[];
}

export function apngMovie(bytes: Buffer, { width, height }: Size): Movie {
  const singles = new Map<string, Buffer>();
  const frames: Frame[] = [];
  let sequence = 0;
  for (const { name, at, end } of chunksOf(bytes)) {
    if (!NEEDED_CHUNKS.includes(name)) continue;
    if (end > bytes.length || CRC32.buf(bytes.subarray(at + 4, end - 4)) !== bytes.readInt32BE(end - 4))
      throw damaged();
    const data = bytes.subarray(at + 8, end - 4);
    const isNumbered = name === 'fcTL' || name === 'fdAT';
    if (isNumbered && (data.length < 4 || data.readUInt32BE() !== sequence++)) throw damaged();
    if (name === 'fcTL') refuseTooManyFrames(frames.push({ control: data, compressed: [] }));
    // With no frame before it, the still picture is only for programs that know no animation.
    else if (name === 'IDAT' || isNumbered) frames.at(-1)?.compressed.push(data.subarray(isNumbered ? 4 : 0));
    else if (singles.has(name)) throw damaged();
    else singles.set(name, data);
  }
  const [header, animation] = [singles.get('IHDR'), singles.get('acTL')];
  if (!header || animation?.length !== 8 || animation.readUInt32BE() !== frames.length) throw damaged();
  const colors = ['PLTE', 'tRNS'].flatMap((name) => {
    const data = singles.get(name);
    return data ? [pngChunk(name, data)] : [];
  });

  const patches = frames.map(({ control, compressed }): Patch => {
    const patch = patchOf(control);
    if (!hasArea(patch) || !fitsIn(patch, { width, height })) throw damaged();
    const still = () =>
      Buffer.concat([
        bytes.subarray(0, PNG_SIGNATURE_BYTES),
        pngChunk('IHDR', control.subarray(4, 12), header.subarray(8)),
        ...colors,
        pngChunk('IDAT', Buffer.concat(compressed)),
      ]);
    return { ...patch, decode: () => decodeImage({ ...patch, type: 'png', bytes: still() }) };
  });
  return { width, height, plays: animation.readUInt32BE(4), patches };
}

function pngChunk(name: string, ...parts: Buffer[]): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(name), ...parts, Buffer.alloc(4)]);
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeInt32BE(CRC32.buf(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

function patchOf(control: Buffer): Omit<Patch, 'decode'> {
  const [disposal, blend = 0] = [DISPOSALS[control[24] ?? 0], control[25]];
  if (control.length !== CONTROL_BYTES || !disposal || blend > 1) throw damaged();
  return {
    width: control.readUInt32BE(4),
    height: control.readUInt32BE(8),
    x: control.readUInt32BE(12),
    y: control.readUInt32BE(16),
    time: control.readUInt16BE(20) / (control.readUInt16BE(22) || 100),
    disposal,
    blends: blend === 1,
  };
}
