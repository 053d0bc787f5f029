// Valid images on which decoders differ. Each shows the same picture: 32 × 8, red on the left and blue on the right.
import { execFileSync } from 'node:child_process';
import { Transformer } from '@napi-rs/image';
import CRC32 from 'crc-32';

export const [WIDTH, HEIGHT] = [32, 8];
export const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
];

const colors = Array.from({ length: WIDTH * HEIGHT }, (_, at) => (at % WIDTH < WIDTH / 2 ? RED : BLUE));
const picture = () =>
  Transformer.fromRgbaPixels(Buffer.from(colors.flatMap((color) => [...color, 255])), WIDTH, HEIGHT);
const inserted = (bytes, at, ...parts) =>
  Buffer.concat([bytes.subarray(0, at), ...parts, bytes.subarray(at)]);
export const number = (value, bytes, order = 'LE') =>
  Buffer.from(
    Array.from({ length: bytes }, (_, at) => value >> (8 * (order === 'LE' ? at : bytes - 1 - at))),
  );

const TURNED = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
const segment = (kind, data) =>
  Buffer.concat([Buffer.of(0xff, kind), number(data.length + 2, 2, 'BE'), data]);

export function chunk(name, data) {
  const named = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([number(data.length, 4, 'BE'), named, number(CRC32.buf(named), 4, 'BE')]);
}

function bmp(header, pixelOf) {
  const start = 14 + header.length;
  const pixels = Buffer.from(colors.flatMap((color) => pixelOf(color.toReversed())));
  return Buffer.concat([
    Buffer.from('BM'),
    number(start + pixels.length, 4),
    number(0, 4),
    number(start, 4),
    header,
    pixels,
  ]);
}

const throughFfmpeg = (...options) =>
  execFileSync('ffmpeg', ['-v', 'error', '-i', '-', ...options, '-'], { input: picture().pngSync() });

export function oddImages() {
  const [jpeg, png] = [picture().jpegSync(100), picture().pngSync()];
  const withAlphaMask = Buffer.alloc(124);
  [124, WIDTH, HEIGHT, 0x200001, 3, 0, 0, 0, 0, 0, 0xff0000, 0xff00, 0xff, 0xff000000].forEach((value, at) =>
    withAlphaMask.writeUInt32LE(value, at * 4),
  );
  return {
    'turned.jpg': inserted(jpeg, 2, segment(0xe1, Buffer.concat([Buffer.from('Exif\0\0'), TURNED]))),
    'long-notes.jpg': inserted(jpeg, 2, ...Array(20).fill(segment(0xfe, Buffer.alloc(65_000, 'x')))),
    'filler.jpg': inserted(jpeg, 20, Buffer.of(0xff, 0xff)),
    'trailing.jpg': Buffer.concat([jpeg, Buffer.of(1, 0xff, 0xda)]),
    'turned.png': inserted(png, 33, chunk('eXIf', TURNED)),
    'bad-note.png': inserted(png, 33, chunk('tEXt', Buffer.from('a\0b')).fill(0, 11)),
    'no-end.png': png.subarray(0, -12),
    'deep.png': throughFfmpeg('-pix_fmt', 'rgba64be', '-c:v', 'png', '-f', 'image2pipe'),
    'os2.bmp': bmp(
      Buffer.concat([number(12, 4), ...[WIDTH, HEIGHT, 1, 24].map((value) => number(value, 2))]),
      (bgr) => bgr,
    ),
    'zero-alpha.bmp': bmp(withAlphaMask, (bgr) => [...bgr, 0]),
    'lossless.webp': picture().webpLosslessSync(),
  };
}
