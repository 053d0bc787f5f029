// What TexturePacker's JSON says of a frame, and what Aseprite adds in `meta`.
import * as z from 'zod/mini';
import { FRAME_DATA_KEY, frameDataSchema } from '../../frame-data';
import { DIRECTIONS } from '../timeline';

const length = z.number().check(z.minimum(0));
const point = z.object({ x: z.number(), y: z.number() });
const size = z.object({ w: length, h: length });
const rect = z.extend(point, size.shape);
const text = z.optional(z.string());

/** Other tools put anything in `data`. */
const userData = z.catch(text, undefined);

export const frameSchema = z.object({
  filename: text,
  frame: rect,
  rotated: z.optional(z.boolean()),
  spriteSourceSize: z.optional(z.extend(point, z.partial(size).shape)),
  sourceSize: z.optional(size),
  duration: z.optional(z.number()),
  pivot: z.optional(point),
  anchor: z.optional(point),
  triangles: z.optional(z.unknown()),
  [FRAME_DATA_KEY]: z.optional(frameDataSchema),
});

const tagSchema = z.object({
  name: z.string(),
  from: z.int().check(z.minimum(0)),
  to: z.int(),
  direction: z._default(z.enum(DIRECTIONS), 'forward'),
  repeat: z._default(z.pipe(z.coerce.number(), z.int()), 0),
  data: userData,
});

const layerSchema = z.object({
  name: z.string(),
  group: text,
  /** A group has none. */
  blendMode: text,
  cels: z._default(z.array(z.object({ frame: z.int(), zIndex: z._default(z.int(), 0), data: userData })), []),
});

const keySchema = z.pipe(
  z.object({ frame: z.int(), bounds: rect, pivot: z.optional(point) }),
  z.transform(({ bounds: { x, y, w, h }, ...key }) => ({ ...key, x, y, width: w, height: h })),
);

const sliceSchema = z.object({ name: z.string(), keys: z._default(z.array(keySchema), []) });

export const layersSchema = z._default(z.array(layerSchema), []);

export const metaSchema = z.object({
  app: text,
  version: z.catch(text, undefined),
  image: text,
  frameTags: z._default(z.array(tagSchema), []),
  /** Other tools mean other things by it. */
  layers: z.optional(z.unknown()),
  slices: z._default(z.array(sliceSchema), []),
});

export type ListedFrame = z.infer<typeof frameSchema>;
export type Layer = z.infer<typeof layerSchema>;
export type Meta = z.infer<typeof metaSchema> & { layers: Layer[] };
