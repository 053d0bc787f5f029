// A baked sheet says in a text chunk of its PNG what it holds, and what its pixels were. So Keyreel knows its own
// sheets, and sees when someone has painted on one.
import CRC32 from 'crc-32';
import * as z from 'zod/mini';
import { LIMITS } from '#shared/basics/limits';
import type { Pixels } from '#shared/sheet/pixels';
import { revisionOf } from './disk';
import { barePng, chunksOf } from './image-structure';
import { encodePng } from './pixels';
import { readBytes } from './reading';

const KEYWORD = 'Keyreel\0';
const END_CHUNK_BYTES = 12;

const length = z.int().check(z.gte(0), z.lte(LIMITS.imageSide));

/** Paths start from the sheet's folder. */
const recordSchema = z.object({
  version: z.literal(1),
  source: z.string(),
  /** The image that lies whole at the top, for the animations that were drawn from it. */
  oldArt: z.optional(z.string()),
  bands: z.array(z.object({ top: length, width: length, height: length, owner: z.optional(z.string()) })),
  checksum: z.string(),
});

export type ProductRecord = Omit<z.infer<typeof recordSchema>, 'version' | 'checksum'>;

export async function encodeProduct(pixels: Pixels, record: ProductRecord): Promise<Uint8Array> {
  const png = Buffer.from(await encodePng(pixels));
  const json = JSON.stringify({ version: 1, ...record, checksum: revisionOf(barePng(png)) });
  // The chunk is Latin-1, and a path need not be.
  const body = Buffer.from(`tEXt${KEYWORD}${Buffer.from(json).toString('base64')}`, 'latin1');
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 4);
  body.copy(chunk, 4);
  chunk.writeInt32BE(CRC32.buf(body), body.length + 4);
  return Buffer.concat([png.subarray(0, -END_CHUNK_BYTES), chunk, png.subarray(-END_CHUNK_BYTES)]);
}

/** Undefined for any file but a sheet that is as Keyreel baked it. */
export async function readProduct(path: string): Promise<(ProductRecord & { revision: string }) | undefined> {
  try {
    const png = await readBytes(path, LIMITS.imageMegabytes);
    const text = [...chunksOf(png)]
      .map(({ name, at, end }) => (name === 'tEXt' ? png.toString('latin1', at + 8, end - 4) : ''))
      .find((each) => each.startsWith(KEYWORD));
    const json = Buffer.from(text?.slice(KEYWORD.length) ?? '', 'base64').toString();
    const { source, oldArt, bands, checksum } = recordSchema.parse(JSON.parse(json));
    return checksum === revisionOf(barePng(png))
      ? { source, oldArt, bands, revision: revisionOf(png) }
      : undefined;
  } catch {
    return undefined;
  }
}
