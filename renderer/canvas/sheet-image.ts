import { Fault } from '#shared/basics/fault';
import type { Call } from '../core/bridge';
import { decode, ONLY_INK, type DecodeRequest } from './decode';

/** A sheet of up to this many pixels is done sooner than a worker would start, and holds up no frame. */
const MOST_WITHOUT_WORKER = 1024 * 1024;

/** A decoded sheet. The two bitmaps are one when there is no background to hide. */
export interface Sheet {
  /** As the game draws it. */
  readonly original: ImageBitmap;
  /** With the colour key, or else the plain background of a sheet with no alpha, made transparent. */
  readonly keyed: ImageBitmap;
}

/** The key of a sheet in the editor's resource cache. */
export const sheetKey = (path: string, colorKey = ''): string => `${colorKey}|${path}`;

/** The key of a sheet whose `keyed` is only what a bake copies: no background of any colour. */
export const inkKey = (path: string, color = '', tolerance?: number): string =>
  sheetKey(path, [color, tolerance, ONLY_INK].join(' '));

export const pathOfSheetKey = (key: string): string => key.slice(key.indexOf('|') + 1);

export async function decodeSheet(key: string, call: Call): Promise<Sheet> {
  const path = pathOfSheetKey(key);
  const { width, height, ...image } = await call('readImage', { path });
  const request = { ...image, colorKey: key.slice(0, key.indexOf('|')) };
  const decoding = width * height > MOST_WITHOUT_WORKER ? decodeInWorker(request) : decode(request);
  const sheet = await decoding.catch(() => undefined);
  if (!sheet) throw Fault.of('fault.imageDamaged', {}, { file: path });
  return sheet;
}

/** A worker of its own, so that the pixels it had to read are freed the moment it is done. */
function decodeInWorker(request: DecodeRequest): Promise<Sheet | undefined> {
  const worker = new Worker(new URL('./decode.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Sheet | undefined>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Sheet | undefined>) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(request, [request.bytes.buffer]);
  }).finally(() => worker.terminate());
}

export function freeSheet({ original, keyed }: Sheet): void {
  original.close();
  keyed.close();
}
