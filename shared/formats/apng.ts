// Every frame is whole and replaces the last, so any colour and alpha stays exact.
import CRC32 from 'crc-32';
import { strToU8, zlibSync } from 'fflate';
import type { Pixels } from '../sheet/pixels';
import { onOneCanvas, type DrawnClip, type WriteContext, type Writer } from './drawn';
import { inTicks } from './ticks';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];
const KEEP_THEN_REPLACE = [0, 0];
const MILLISECONDS = { perSecond: 1000, least: 1, most: 65_535 };

const uint16 = (value: number): number[] => [(value >> 8) & 255, value & 255];
const uint32 = (...values: number[]): number[] =>
  values.flatMap((each) => [...uint16(each >> 16), ...uint16(each)]);

export const writeApng: Writer = (clips, context) =>
  clips.map((clip) => ({ name: `${clip.stem}.png`, content: encode(clip, context) }));

function encode(clip: DrawnClip, context: WriteContext): Uint8Array {
  const { width, height, pictures } = onOneCanvas(clip, context);
  const delays = inTicks(clip, MILLISECONDS, context.warn);
  const parts = [
    SIGNATURE,
    chunk('IHDR', uint32(width, height), EIGHT_BIT_RGBA),
    chunk('acTL', uint32(pictures.length, clip.animation.loop ? 0 : 1)),
  ];
  let sequence = 0;
  pictures.forEach((picture, index) => {
    const delay = [...uint16(delays[index] ?? 0), ...uint16(MILLISECONDS.perSecond)];
    parts.push(chunk('fcTL', uint32(sequence++, width, height, 0, 0), delay, KEEP_THEN_REPLACE));
    const data = compress(picture);
    parts.push(index === 0 ? chunk('IDAT', data) : chunk('fdAT', uint32(sequence++), data));
    context.onFrame();
  });
  return concatenate([...parts, chunk('IEND')]);
}

/** Each row starts with its filter, here 0 for none, which suits flat colours. */
function compress({ width, height, data }: Pixels): Uint8Array {
  const stride = width * 4;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(data.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  return zlibSync(rows);
}

function chunk(type: string, ...fields: ArrayLike<number>[]): Uint8Array {
  const body = concatenate([strToU8(type), ...fields]);
  return concatenate([uint32(body.length - type.length), body, uint32(CRC32.buf(body))]);
}

function concatenate(parts: readonly ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
