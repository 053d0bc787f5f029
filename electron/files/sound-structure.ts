// How much audio a file holds, counted from its packets. The length that a header states may be false.

export interface Audio {
  readonly channels: number;
  readonly rate: number;
  /** Of each channel, at most. */
  readonly samples: number;
}

const textAt = (bytes: Buffer, at: number, length: number): string =>
  bytes.toString('latin1', at, at + length);

/** Whole numbers, floats, A-law and µ-law: those in which every sample has the same size. */
const PLAIN_WAV = [1, 3, 6, 7];
const EXTENSIBLE_WAV = 0xfffe;

function measureWav(bytes: Buffer): Audio | undefined {
  let format: Buffer | undefined;
  for (let at = 12; at + 8 <= bytes.length;) {
    const [id, size] = [textAt(bytes, at, 4), bytes.readUInt32LE(at + 4)];
    if (id === 'fmt ') format ??= bytes.subarray(at + 8, at + 8 + size);
    if (id === 'data' && format) {
      const [tag, channels, bits] = [format.readUInt16LE(0), format.readUInt16LE(2), format.readUInt16LE(14)];
      if (!PLAIN_WAV.includes(tag === EXTENSIBLE_WAV ? format.readUInt16LE(24) : tag)) return undefined;
      const samples = ((bytes.length - at - 8) * 8) / (channels * bits);
      return { channels, rate: format.readUInt32LE(4), samples };
    }
    at += 8 + size + (size % 2);
  }
  return undefined;
}

const FULL_SEGMENT = 255;
const BEGINS_STREAM = 2;

/** The first byte of each packet. Undefined for a file with a second stream, or with anything between its pages. */
function oggPacketStarts(bytes: Buffer): number[] | undefined {
  const starts: number[] = [];
  let continues = false;
  for (let at = 0; at + 27 <= bytes.length;) {
    if (textAt(bytes, at, 3) === 'TAG' && at + 128 === bytes.length) break;
    if (textAt(bytes, at, 4) !== 'OggS' || (at > 0 && bytes.readUInt8(at + 5) & BEGINS_STREAM))
      return undefined;
    const segments = bytes.subarray(at + 27, at + 27 + bytes.readUInt8(at + 26));
    at += 27 + segments.length;
    for (const size of segments) {
      if (!continues) starts.push(bytes[at] ?? 0);
      continues = size === FULL_SEGMENT;
      at += size;
    }
  }
  return starts;
}

const OPUS_RATE = 48_000;

/** At most, from the byte that says how many frames it has, and of which kind. */
function opusMilliseconds(first: number): number {
  const frames = [1, 2, 2, Infinity][first & 3] ?? 1;
  return Math.min(frames * (first >> 3 < 12 ? 60 : 20), 120);
}

function measureOgg(bytes: Buffer): Audio | undefined {
  const [starts, head] = [oggPacketStarts(bytes), bytes.subarray(27 + bytes.readUInt8(26))];
  if (starts && textAt(head, 0, 7) === '\x01vorbis') {
    const longBlock = 2 ** (head.readUInt8(28) >> 4);
    const samples = ((starts.length - 3) * longBlock) / 2;
    return { channels: head.readUInt8(11), rate: head.readUInt32LE(12), samples };
  }
  if (!starts || textAt(head, 0, 8) !== 'OpusHead') return undefined;
  const milliseconds = starts.slice(2).reduce((sum, first) => sum + opusMilliseconds(first), 0);
  return { channels: head.readUInt8(9), rate: OPUS_RATE, samples: (milliseconds * OPUS_RATE) / 1000 };
}

const MP3_RATES = [44_100, 48_000, 32_000];
const MPEG1_KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_KILOBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
/** By the header's version: 2.5, none, 2 and 1. */
const RATE_SHARES = [0.25, 0, 0.5, 1];

function mp3FrameAt(bytes: Buffer, at: number): (Audio & { length: number }) | undefined {
  if (bytes[at] !== 0xff) return undefined;
  const [, kind = 0, speed = 0, mode = 0] = bytes.subarray(at, at + 4);
  const share = RATE_SHARES[(kind >> 3) & 3] ?? 0;
  const rate = (MP3_RATES[(speed >> 2) & 3] ?? 0) * share;
  const kilobits = (share === 1 ? MPEG1_KILOBITS : MPEG2_KILOBITS)[speed >> 4];
  if ((kind & 0xe6) !== 0xe2 || !rate || !kilobits) return undefined;
  const samples = share === 1 ? 1152 : 576;
  const length = Math.floor((samples * kilobits * 125) / rate) + ((speed >> 1) & 1);
  return { channels: mode >> 6 === 3 ? 1 : 2, rate, samples, length };
}

const HAS_ID3_FOOTER = 0x10;

function afterId3Tags(bytes: Buffer): number {
  let at = 0;
  while (textAt(bytes, at, 3) === 'ID3') {
    const footer = bytes.readUInt8(at + 5) & HAS_ID3_FOOTER ? 10 : 0;
    at += 10 + bytes.subarray(at + 6, at + 10).reduce((size, part) => size * 128 + part, 0) + footer;
  }
  while (bytes[at] === 0) at++;
  return at;
}

/** It has no signature, so it must begin with two frames in a row. Decoders skip what lies between later ones. */
function measureMp3(bytes: Buffer): Audio | undefined {
  const start = afterId3Tags(bytes);
  const first = mp3FrameAt(bytes, start);
  if (!first || !mp3FrameAt(bytes, start + first.length)) return undefined;
  let [samples, channels] = [0, 1];
  for (let at = start; at < bytes.length;) {
    const frame = mp3FrameAt(bytes, at);
    samples += frame?.samples ?? 0;
    channels = Math.max(channels, frame?.channels ?? 1);
    at += frame?.length ?? 1;
  }
  return { channels, rate: first.rate, samples };
}

/** Undefined for anything but WAV, Ogg Vorbis, Ogg Opus and MP3. Throws a `RangeError` for a header that is cut off. */
export function measureAudio(bytes: Buffer): Audio | undefined {
  if (textAt(bytes, 0, 4) === 'RIFF' && textAt(bytes, 8, 4) === 'WAVE') return measureWav(bytes);
  return textAt(bytes, 0, 4) === 'OggS' ? measureOgg(bytes) : measureMp3(bytes);
}
