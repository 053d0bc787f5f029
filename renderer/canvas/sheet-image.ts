import { Fault } from '#shared/fault';
import type { Call } from '../editor/bridge';
import type { DecodeRequest } from './decode.worker';

/** A decoded sheet. The two bitmaps are one when there is no background to hide. */
export interface Sheet {
  /** As the game draws it. */
  readonly original: ImageBitmap;
  /** With the colour key, or else the plain background of a sheet with no alpha, made transparent. */
  readonly keyed: ImageBitmap;
}

/** The key of a sheet in the editor's resource cache. */
export const sheetKey = (path: string, colorKey = ''): string => `${colorKey}|${path}`;

export const pathOfSheetKey = (key: string): string => key.slice(key.indexOf('|') + 1);

export async function decodeSheet(key: string, call: Call): Promise<Sheet> {
  const path = pathOfSheetKey(key);
  // A worker of its own, so that the pixels it had to read are freed the moment it is done.
  const worker = new Worker(new URL('./decode.worker.ts', import.meta.url), { type: 'module' });
  try {
    const sheet = await new Promise<Sheet | undefined>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Sheet | undefined>) => resolve(data);
      worker.onerror = () => resolve(undefined);
      call('readImage', { path }).then((image) => {
        worker.postMessage({ ...image, colorKey: key.slice(0, key.indexOf('|')) } satisfies DecodeRequest);
      }, reject);
    });
    if (!sheet) throw Fault.of('fault.imageDamaged', {}, { file: path });
    return sheet;
  } finally {
    worker.terminate();
  }
}

export function freeSheet({ original, keyed }: Sheet): void {
  original.close();
  keyed.close();
}
