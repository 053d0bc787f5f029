// Tells an animated image from a still one, and loads no decoder for it.
import { clamp } from '#shared/basics/geometry';
import { LIMITS } from '#shared/basics/limits';
import { GifFile } from '#shared/formats/gif/blocks';
import { chunksOf, RIFF_HEADER_BYTES, webpChunksOf } from '../image-structure';
import { readImageHeader, type ImageHeader } from '../images';
import { readBytes, readHead } from '../reading';

/** A PNG says that it is animated before its pixels, though perhaps after a colour profile and notes. */
const PNG_HEAD_BYTES = 2 ** 20;
const WEBP_FLAGS_AT = 20;
const WEBP_IS_ANIMATED = 2;

/** How many frames the file has, counted no further than 2. A picture that holds no time has none. */
export async function timedFramesIn(path: string): Promise<number> {
  const { type } = await readImageHeader(path);
  return (await COUNTERS[type]?.(path)) ?? 0;
}

/** False for a file that cannot be read: whatever opens it will say why. */
export const isAnimated = async (path: string): Promise<boolean> =>
  (await timedFramesIn(path).catch(() => 0)) > 1;

const COUNTERS: Partial<Record<ImageHeader['type'], (path: string) => Promise<number>>> = {
  async gif(path) {
    const [first, second] = new GifFile(await readBytes(path, LIMITS.imageMegabytes)).images();
    return second ? 2 : first ? 1 : 0;
  },

  async png(path) {
    const head = await readHead(path, PNG_HEAD_BYTES);
    for (const { name, at } of chunksOf(head)) {
      if (name === 'acTL') return clamp(head.readUInt32BE(at + 8), 1, 2);
      // Out of its place, or the count is damaged.
      if (name === 'fcTL') return 1;
      if (name === 'IDAT') break;
    }
    return 0;
  },

  async webp(path) {
    const head = await readHead(path, WEBP_FLAGS_AT + 1);
    const isExtended = head.includes('VP8X', RIFF_HEADER_BYTES);
    if (!isExtended || !((head[WEBP_FLAGS_AT] ?? 0) & WEBP_IS_ANIMATED)) return 0;
    let frames = 0;
    for (const { name } of webpChunksOf(await readBytes(path, LIMITS.imageMegabytes), RIFF_HEADER_BYTES))
      if (name === 'ANMF' && ++frames === 2) break;
    return Math.max(1, frames);
  },
};
