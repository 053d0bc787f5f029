import { Fault } from '../../basics/fault';
import { fileNameOf, isImageName } from '../../basics/paths';
import type { ReadContext } from '../source';

/** A texture for graphics cards may be compressed too: `hero.pvr.ccz`. */
const EXTENSION = /(\.\w{1,8})?(\.ccz|\.gz)?$/i;

/** The path, or for a kind of texture that Keyreel cannot open, that of a PNG of the same name. */
export async function readableTexture(path: string, { sizeOf, warn }: ReadContext): Promise<string> {
  if (isImageName(path)) return path;
  const png = path.replace(EXTENSION, '.png');
  await sizeOf(png).catch((error: unknown) => {
    const isMissing = error instanceof Fault && error.report.cause.key === 'import.missingImage';
    throw isMissing ? Fault.of('format.notPng', { path }) : error;
  });
  warn({ key: 'import.pngInstead', params: { path, used: fileNameOf(png) } });
  return png;
}
