import { open } from 'node:fs/promises';
import { imageSize } from 'image-size';
import { Fault } from '#shared/fault';
import type { Size } from '#shared/geometry';
import { LIMITS } from '#shared/limits';
import { refuseOversized } from '#shared/sheet/bake';
import { about } from './disk';
import { readBytes, statToRead } from './reading';

export interface ImageHeader extends Size {
  readonly type: 'png' | 'bmp' | 'jpg' | 'webp' | 'gif';
  /** Whether flat colours may have been smeared by compression. */
  readonly lossy: boolean;
}

/** Enough for a JPEG whose size comes after its thumbnail and colour profile. */
const HEADER_BYTES = 2 ** 20;

const SIGNATURE = /^(\x89PNG|BM|\xff\xd8|RIFF[^]{4}WEBP|GIF8)/;

/** Throws unless the bytes start an image that Keyreel reads, within the limits. */
export function headerOf(bytes: Buffer): ImageHeader {
  if (bytes.length === 0) throw Fault.of('fault.emptyFile');
  // Checked first, so that a stranger's file never reaches the readers of formats we have no use for.
  if (!SIGNATURE.test(bytes.toString('latin1', 0, 12))) throw Fault.of('fault.notImage');
  let header: ImageHeader;
  try {
    const { width, height, type } = imageSize(bytes);
    const lossy = type === 'jpg' || bytes.toString('latin1', 8, 16) === 'WEBPVP8 ';
    header = { width, height, type: type as ImageHeader['type'], lossy };
  } catch {
    throw Fault.of('fault.imageDamaged');
  }
  refuseOversized(header);
  return header;
}

/** An image's kind and size, without reading all of it. */
export const readImageHeader = (path: string): Promise<ImageHeader> =>
  about(path, async () => {
    const stats = await statToRead(path);
    const file = await open(path);
    try {
      const { buffer } = await file.read(Buffer.alloc(Math.min(stats.size, HEADER_BYTES)));
      return headerOf(buffer);
    } finally {
      await file.close();
    }
  });

export async function readImageFile(path: string): Promise<ImageHeader & { bytes: Buffer }> {
  const header = await readImageHeader(path);
  return { ...header, bytes: await readBytes(path, LIMITS.imageMegabytes) };
}
