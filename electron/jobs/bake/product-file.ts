// A baked sheet, from its file to its bands and back.
import { dirname, resolve } from 'node:path';
import type { Pixels } from '#shared/sheet/pixels';
import { filled, type FilledBand } from '#shared/sheet/product';
import { loadPixels } from '../../files/pixels';
import { encodeProduct, readProduct } from '../../files/product';
import { relativePath } from '../../files/sheets';
import type { FileChange } from '../../files/writer/write';

/** A baked sheet while it is being changed. Its paths are whole ones. */
export interface Product {
  readonly path: string;
  source: string;
  readonly oldArt?: string;
  /** Undefined for a new file. */
  readonly revision?: string;
  readonly replaces: FileChange['replaces'];
  bands: FilledBand[];
}

export async function wholeBandOf(image: string): Promise<FilledBand> {
  const pixels = await loadPixels(image);
  return { top: 0, width: pixels.width, height: pixels.height, pixels };
}

export async function loadProduct(path: string): Promise<Product | undefined> {
  const record = await readProduct(path);
  if (!record) return undefined;
  const whole = (relative: string) => resolve(dirname(path), relative);
  const pixels = await loadPixels(path);
  return {
    path,
    revision: record.revision,
    replaces: [record.revision],
    source: whole(record.source),
    oldArt: record.oldArt && whole(record.oldArt),
    bands: record.bands.map((band) => filled(pixels, { ...band, owner: band.owner && whole(band.owner) })),
  };
}

/** `pixels` are its bands, stacked. */
export function pngOf(
  { path, source, oldArt, bands }: Omit<Product, 'replaces'>,
  pixels: Pixels,
): Promise<Uint8Array> {
  const named = (whole: string) => relativePath(dirname(path), whole);
  return encodeProduct(pixels, {
    source: named(source),
    oldArt: oldArt && named(oldArt),
    bands: bands.map(({ top, width, height, owner }) => ({
      top,
      width,
      height,
      owner: owner && named(owner),
    })),
  });
}
