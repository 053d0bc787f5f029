// TexturePacker's JSON, which Aseprite, Phaser and Pixi each extend.
import * as z from 'zod/mini';
import { Fault } from '../basics/fault';
import { clipsOfSprite, DIRECTIONS } from './aseprite/timeline';
import { refuseTooManyFrames } from './budget';
import { groupByName, type NamedFrame } from './numbered';
import { checkShape } from './shape';
import type { ReadContext, SourceClip } from './source';

const length = z.number().check(z.minimum(0));
const point = z.object({ x: z.number(), y: z.number() });
const size = z.object({ w: length, h: length });
const rect = z.extend(point, size.shape);

const frameSchema = z.object({
  filename: z.optional(z.string()),
  frame: rect,
  rotated: z.optional(z.boolean()),
  spriteSourceSize: z.optional(point),
  sourceSize: z.optional(size),
  duration: z.optional(z.number()),
  pivot: z.optional(point),
  anchor: z.optional(point),
});

const tagSchema = z.object({
  name: z.string(),
  from: z.int(),
  to: z.int(),
  direction: z._default(z.enum(DIRECTIONS), 'forward'),
  repeat: z._default(z.coerce.number(), 0),
});

const sliceSchema = z.object({
  name: z.string(),
  keys: z.array(z.object({ frame: z.int(), bounds: rect, pivot: z.optional(point) })),
});

const frameList = z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())]);

const atlasSchema = z.object({
  frames: z.optional(frameList),
  /** Phaser's atlas of several images. */
  textures: z.optional(z.array(z.object({ image: z.string(), frames: frameList }))),
  /** Pixi's lists of frame names. */
  animations: z.optional(z.record(z.string(), z.array(z.string()))),
  meta: z.optional(
    z.object({
      app: z.optional(z.string()),
      image: z.optional(z.string()),
      frameTags: z.optional(z.array(tagSchema)),
      slices: z.optional(z.array(sliceSchema)),
    }),
  ),
});

export function readAtlasJson(text: string, context: ReadContext): SourceClip[] {
  const { frames: listed, textures, animations = {}, meta = {} } = parseAtlas(text);
  const pages = textures ?? (listed && [{ image: meta.image ?? '', frames: listed }]);
  if (!pages) throw Fault.of('format.notAtlas');
  const frames = pages.flatMap((page) =>
    Object.entries(page.frames).map(([key, entry]) => readFrame(key, entry, page.image)),
  );
  refuseTooManyFrames(frames.length);

  if (!meta.frameTags?.length && !/aseprite|libresprite/i.test(meta.app ?? '')) {
    return clipsOfAtlas(frames, animations, context.stem);
  }
  const slices = (meta.slices ?? []).map(({ name, keys }) => ({
    name,
    keys: keys.map(({ frame, bounds: { x, y, w, h }, pivot }) => ({
      frame,
      x,
      y,
      width: w,
      height: h,
      pivot,
    })),
  }));
  return clipsOfSprite({ frames, tags: meta.frameTags ?? [], slices }, context);
}

function parseAtlas(text: string): z.infer<typeof atlasSchema> {
  let json: unknown;
  try {
    json = JSON.parse(text.trimStart());
  } catch (error) {
    throw Fault.of('fault.badJson', { detail: (error as Error).message });
  }
  if (typeof json !== 'object' || json === null || Array.isArray(json)) throw Fault.of('format.notAtlas');
  return checkShape(json, atlasSchema);
}

function readFrame(key: string, entry: unknown, image: string): NamedFrame {
  const { filename, frame, rotated, duration, ...more } = checkShape(entry, frameSchema, 'frames', key);
  const { spriteSourceSize: offset, sourceSize: full = frame, anchor = more.pivot } = more;
  // The size is given upright, even for a frame that lies on its side.
  const [width, height] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
  return {
    name: filename ?? key,
    image,
    region: { x: frame.x, y: frame.y, width, height },
    turned: rotated ? 'clockwise' : undefined,
    trim: { x: offset?.x ?? 0, y: offset?.y ?? 0, width: full.w, height: full.h },
    time: duration && duration / 1000,
    pivot: anchor && { x: anchor.x * full.w, y: anchor.y * full.h },
  };
}

/** The animations that the atlas lists, then the frames that none of them uses, by name. */
function clipsOfAtlas(
  frames: NamedFrame[],
  animations: Record<string, string[]>,
  stem: string,
): SourceClip[] {
  const byName = new Map(frames.map((frame) => [frame.name, frame]));
  const listed = Object.entries(animations).map(([name, members]) => ({
    name,
    loop: true,
    frames: members.map((member) => {
      const frame = byName.get(member);
      if (!frame) throw Fault.of('format.unknownFrame', { name, frame: member });
      return frame;
    }),
  }));
  const used = new Set(listed.flatMap((clip) => clip.frames));
  const others = frames.filter((frame) => !used.has(frame));
  return [...listed, ...groupByName(others, stem)];
}
