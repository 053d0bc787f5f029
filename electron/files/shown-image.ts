import type { ShownImage } from '#shared/bridge';
import { about } from './disk';
import { barePng } from './image-structure';
import { readImageFile } from './images';
import { decodeImage, encodePngQuickly } from './pixels';

/**
 * An image for the window, always as a bare PNG. Its own decoders would turn, tint and repair other files in ways
 * that the console modes and the game do not.
 */
export const loadShownImage = (path: string): Promise<ShownImage> =>
  about(path, async () => {
    const image = await readImageFile(path);
    const { bytes, type, width, height, lossy } = image;
    if (type === 'png') return { bytes: barePng(bytes), width, height, lossy };
    return { bytes: await encodePngQuickly(await decodeImage(image)), width, height, lossy };
  });
