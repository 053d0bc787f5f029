import { createHash } from 'node:crypto';
import { setImmediate as giveWay } from 'node:timers/promises';
import { intersection, wholeOf, type Rect } from '#shared/basics/geometry';
import type { Pixels } from '#shared/sheet/pixels';

/** Other work gets its turn after about this many pixels. */
const PIXELS_A_TURN = 2 ** 19;

/** In hexadecimal, since it names files where letter case does not count. */
export const shortChecksum = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 12);

export const pictureChecksum = async (pixels: Pixels): Promise<string> =>
  (await checksumIn(pixels, { x: 0, y: 0, width: pixels.width, height: pixels.height })).slice(0, 12);

/** Of the whole pixels that a keyframe shows. It does not depend on where they lie. */
export async function artChecksum(pixels: Pixels, { x, y, width, height }: Rect): Promise<string> {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const area = { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
  const shown = width > 0 && height > 0 ? intersection(area, wholeOf(pixels)) : undefined;
  return (await checksumIn(pixels, shown ?? { x: 0, y: 0, width: 0, height: 0 })).slice(0, 8);
}

/** Encoders differ in the colour that they leave under full transparency, so that does not count. */
async function checksumIn({ data, width: stride }: Pixels, { x, y, width, height }: Rect): Promise<string> {
  const hash = createHash('sha256').update(`${width}x${height}`);
  const colors = new Uint32Array(width);
  const line = new Uint8Array(colors.buffer);
  const linesATurn = Math.ceil(PIXELS_A_TURN / width);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * stride + x) * 4;
    line.set(data.subarray(start, start + line.length));
    for (let at = 0; at < width; at++) if (line[at * 4 + 3] === 0) colors[at] = 0;
    hash.update(line);
    if ((row + 1) % linesATurn === 0) await giveWay();
  }
  return hash.digest('hex');
}
