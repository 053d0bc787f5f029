// The sprite sheets of Cocos2d, as Zwoptex and TexturePacker write them.
import * as z from 'zod/mini';
import { Fault } from '../../basics/fault';
import { hasArea, type Point, type Rect, type Size } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';
import { fileNameOf, stemOf } from '../../basics/paths';
import { refuseTooManyFrames } from '../budget';
import type { Outline } from '../packed/outline';
import { pivotIn } from '../packed/pivot';
import { readableTexture } from '../packed/texture';
import type { PackedFrame } from '../packed/unpack';
import { checkShape } from '../shape';
import type { ReadContext } from '../source';
import { tooManyElements } from './plist';
import { flag, hasKey, length, number, numbers, point, rect, size } from './values';

interface Sprite {
  /** Its size is given upright, even if it lies on its side. */
  readonly frame: Rect;
  readonly rotated?: boolean;
  /** From the middle of the whole frame to the middle of what is left of it, with y upwards. */
  readonly offset?: Point;
  readonly sourceSize?: Size;
  readonly sourceColorRect?: Rect;
}

const format0 = z.pipe(
  z.object({
    x: number,
    y: number,
    width: length,
    height: length,
    offsetX: z._default(number, 0),
    offsetY: z._default(number, 0),
    originalWidth: z._default(number, 0),
    originalHeight: z._default(number, 0),
  }),
  z.transform(({ offsetX, offsetY, originalWidth, originalHeight, ...frame }) => ({
    frame,
    offset: { x: offsetX, y: offsetY },
    sourceSize: { width: Math.abs(originalWidth), height: Math.abs(originalHeight) },
  })),
);

const format1 = z.object({
  frame: rect,
  offset: z.optional(point),
  sourceSize: z.optional(size),
  sourceColorRect: z.catch(z.optional(rect), undefined),
});

const format2 = z.extend(format1, { rotated: z.optional(flag) });

const format3 = z.pipe(
  z.object({
    textureRect: rect,
    textureRotated: z.optional(flag),
    spriteSize: z.optional(size),
    spriteOffset: z.optional(point),
    spriteSourceSize: z.optional(size),
  }),
  z.transform((sprite) => ({
    frame: { ...sprite.textureRect, ...sprite.spriteSize },
    rotated: sprite.textureRotated,
    offset: sprite.spriteOffset,
    sourceSize: sprite.spriteSourceSize,
  })),
);

const FORMATS: readonly z.ZodMiniType<Sprite>[] = [format0, format1, format2, format3];

const extrasSchema = z.object({
  aliases: z._default(z.array(z.string()), []),
  anchor: z.optional(point),
  verticesUV: z.optional(numbers),
  triangles: z.optional(numbers),
});

const metadataSchema = z.object({
  format: z.optional(number),
  textureFileName: z.optional(z.string()),
  /** The other name lacks a suffix such as `-hd`, which the engine adds. */
  realTextureFileName: z.optional(z.string()),
  premultiplyAlpha: z.optional(flag),
});

const sheetSchema = z.object({
  frames: z.record(z.string(), z.unknown()),
  metadata: z.prefault(metadataSchema, {}),
});

/** `path` leads to the sheet from the file that is imported. An alias is a frame too. */
export async function framesOfSheet(
  plist: unknown,
  path: string,
  context: ReadContext,
): Promise<PackedFrame[]> {
  const { frames, metadata } = checkShape(plist, sheetSchema);
  const format = FORMATS[metadata.format ?? formatByKeys(Object.values(frames)[0])];
  if (!format) throw Fault.of('format.badField', { name: 'metadata.format' });
  refuseTooManyFrames(Object.keys(frames).length);

  const folder = path.slice(0, -fileNameOf(path).length);
  const texture = metadata.realTextureFileName || metadata.textureFileName || `${stemOf(path)}.png`;
  const image = await readableTexture(folder + texture, context);
  let corners = 0;
  return Object.entries(frames).flatMap(([name, entry]) => {
    const placed = placeOf(checkShape(entry, format, 'frames', name));
    const { aliases, anchor, verticesUV, triangles } = checkShape(entry, extrasSchema, 'frames', name);
    corners += triangles?.length ?? 0;
    if (corners > LIMITS.xmlElements) throw tooManyElements();
    const frame = {
      ...placed,
      image,
      pivot: anchor && pivotIn(placed.trim, anchor),
      outline: verticesUV && triangles && meshOf(name, verticesUV, triangles),
      isPremultiplied: metadata.premultiplyAlpha,
    };
    const others = aliases.filter((alias) => !Object.hasOwn(frames, alias));
    return [name, ...others].map((each) => ({ ...frame, name: each }));
  });
}

/** Format 2 reads format 1 too, to which it only adds `rotated`. */
function formatByKeys(entry: unknown): number {
  if (hasKey(entry, 'textureRect')) return 3;
  return hasKey(entry, 'frame') ? 2 : 0;
}

function placeOf({ frame, rotated, offset = { x: 0, y: 0 }, sourceSize, sourceColorRect }: Sprite) {
  const { width, height } = sourceSize && hasArea(sourceSize) ? sourceSize : frame;
  // Some packers round the offset, which leaves half a pixel. The rectangle that they cut out says which way.
  const whole = (place: number, cutAt = NaN) => (Math.abs(place - cutAt) < 1 ? cutAt : Math.round(place));
  return {
    region: rotated ? { ...frame, width: frame.height, height: frame.width } : frame,
    turned: rotated ? ('clockwise' as const) : undefined,
    trim: {
      x: whole((width - frame.width) / 2 + offset.x, sourceColorRect?.x),
      y: whole((height - frame.height) / 2 - offset.y, sourceColorRect?.y),
      width,
      height,
    },
  };
}

function meshOf(name: string, places: readonly number[], indices: readonly number[]): Outline {
  const cornerAt = (at: number): Point => {
    const index = indices[at] ?? NaN;
    const [x = NaN, y = NaN] = [places[2 * index], places[2 * index + 1]];
    if (!Number.isFinite(x + y)) throw Fault.of('format.badField', { name: `frames.${name}.triangles` });
    return { x, y };
  };
  return Array.from({ length: Math.ceil(indices.length / 3) }, (_, triangle) =>
    [0, 1, 2].map((corner) => cornerAt(3 * triangle + corner)),
  );
}
