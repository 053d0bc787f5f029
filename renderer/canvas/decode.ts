// Decodes a sheet for display. Pixels that get written to a file never come this way.
import { hideColor, LOSSY_TOLERANCE } from '#shared/sheet/background';
import { hideBackground, inkOf } from '#shared/sheet/inspect';
import type { Sheet } from './sheet-image';

export const ONLY_INK = 'ink';

export interface DecodeRequest {
  /** A PNG with no colour profile or rotation. */
  readonly bytes: Uint8Array;
  readonly lossy: boolean;
  /** Empty to find the background. A tolerance and `ONLY_INK` may follow the colour, each after a space. */
  readonly colorKey: string;
}

export async function decode({ bytes, lossy, colorKey }: DecodeRequest): Promise<Sheet> {
  const original = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  const { width, height } = original;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) return { original, keyed: original };
  context.drawImage(original, 0, 0);
  const pixels = context.getImageData(0, 0, width, height);

  const [color, given, mode] = colorKey.split(' ');
  const tolerance = given ? Number(given) : lossy ? LOSSY_TOLERANCE : 0;
  if (mode === ONLY_INK) {
    const ink = inkOf({ width, height, data: pixels.data, lossy }, color || undefined, tolerance);
    new Int32Array(pixels.data.buffer).set(ink.colors);
    if (ink.key) hideColor(pixels, ink.key);
    return { original, keyed: await createImageBitmap(pixels) };
  }
  if (!hideBackground(pixels, lossy, color, tolerance)) return { original, keyed: original };
  return { original, keyed: await createImageBitmap(pixels) };
}
