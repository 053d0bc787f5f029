import { Fault } from '#shared/basics/fault';
import type { Size } from '#shared/basics/geometry';
import { LIMITS } from '#shared/basics/limits';
import { refuseOversized } from '#shared/sheet/bake';
import { about } from './disk';
import {
  bytesOfDeepPixel,
  isGreyJpeg,
  isGreyPng,
  sizeOfJpeg,
  sizeOfOs2Bmp,
  statedSizeOf,
} from './image-structure';
import { readBytes, readHead } from './reading';

export interface ImageHeader extends Size {
  readonly type: 'png' | 'bmp' | 'jpg' | 'webp' | 'gif';
  /** Whether flat colours may have been smeared by compression. */
  readonly lossy: boolean;
  /** It has one channel, which Windows' decoders hand to a game as red. */
  readonly isGrey: boolean;
}

/** More than any header takes but a JPEG's, whose size may come after any amount of notes and thumbnails. */
const HEADER_BYTES = 2 ** 12;

const SIGNATURE = /^(\x89PNG|BM|\xff\xd8|RIFF[^]{4}WEBP|GIF8)/;

const isJpeg = (bytes: Buffer): boolean => bytes[0] === 0xff && bytes[1] === 0xd8;

export const tooManyPixels = ({ width, height }: Size): Fault =>
  Fault.of('fault.imageTooHeavy', { width, height, limit: LIMITS.decodedMegabytes });

/** Throws unless the bytes start an image that Keyreel reads, within the limits. */
function headerOf(bytes: Buffer): ImageHeader {
  if (bytes.length === 0) throw Fault.of('fault.emptyFile');
  // Checked first, so that a stranger's file never reaches the readers of formats we have no use for.
  if (!SIGNATURE.test(bytes.toString('latin1', 0, 12))) throw Fault.of('fault.notImage');
  let header: ImageHeader;
  try {
    const { width, height, type } = measure(bytes);
    const lossy = type === 'jpg' || bytes.toString('latin1', 8, 16) === 'WEBPVP8 ';
    header = {
      width,
      height,
      type: type as ImageHeader['type'],
      lossy,
      isGrey: type === 'png' ? isGreyPng(bytes) : type === 'jpg' && isGreyJpeg(bytes),
    };
  } catch {
    throw Fault.of('fault.imageDamaged');
  }
  refuseOversized(header);
  const depth = header.type === 'png' && bytesOfDeepPixel(bytes);
  if (depth && header.width * header.height * depth > LIMITS.decodedMegabytes * 2 ** 20)
    throw tooManyPixels(header);
  return header;
}

function measure(bytes: Buffer): Size & { type?: string } {
  const jpeg = isJpeg(bytes) && sizeOfJpeg(bytes);
  if (jpeg) return { ...jpeg, type: 'jpg' };
  const measured = statedSizeOf(bytes);
  return { ...measured, ...(measured.type === 'bmp' && sizeOfOs2Bmp(bytes)) };
}

/** An image's kind and size, mostly without reading all of it. */
export const readImageHeader = (path: string): Promise<ImageHeader> =>
  about(path, async () => {
    const head = await readHead(path, HEADER_BYTES);
    return headerOf(isJpeg(head) ? await readBytes(path, LIMITS.imageMegabytes) : head);
  });

export async function readImageFile(path: string): Promise<ImageHeader & { bytes: Buffer }> {
  const header = await readImageHeader(path);
  return { ...header, bytes: await readBytes(path, LIMITS.imageMegabytes) };
}
