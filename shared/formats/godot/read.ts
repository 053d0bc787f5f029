import * as z from 'zod/mini';
import { Fault } from '../../basics/fault';
import type { Rect } from '../../basics/geometry';
import { checkShape } from '../shape';
import type { SourceClip, SourceFrame } from '../source';
import { parseResource, type Section } from './resource-text';

const reference = z.object({
  type: z.enum(['ExtResource', 'SubResource']),
  args: z.tuple([z.union([z.string(), z.number()])]),
});
type Reference = z.infer<typeof reference>;

const length = z.number().check(z.minimum(0));
const rect2 = z.pipe(
  z.object({ args: z.tuple([z.number(), z.number(), length, length]) }),
  z.transform(({ args: [x, y, width, height] }): Rect => ({ x, y, width, height })),
);

const atlasTexture = z.object({
  atlas: z.optional(reference),
  region: z.optional(rect2),
  margin: z.optional(rect2),
});

/** Godot 3 lists textures. Godot 4 gives each a duration, as a multiple of 1 / speed. */
const frame = z.union([
  z.pipe(
    z.nullable(reference),
    z.transform((texture) => ({ texture, duration: 1 })),
  ),
  z.object({ texture: z.nullable(reference), duration: z._default(z.number(), 1) }),
]);

const spriteFrames = z.object({
  animations: z._default(
    z.array(
      z.object({
        name: z.string(),
        loop: z._default(z.union([z.boolean(), z.literal([0, 1])]), true),
        speed: z._default(z.number(), 0),
        frames: z.array(frame),
      }),
    ),
    [],
  ),
});

const REFERENCE_TYPES: Record<string, string> = { ext_resource: 'ExtResource', sub_resource: 'SubResource' };

export function readSpriteFrames(text: string): SourceClip[] {
  const sections = parseResource(text);
  if (sections[0]?.fields.type !== 'SpriteFrames') throw Fault.of('format.notSpriteFrames');
  const resources = new Map(
    sections.map((section) => [`${REFERENCE_TYPES[section.heading]} ${String(section.fields.id)}`, section]),
  );
  const follow = ({ type, args: [id] }: Reference): Section => {
    const section = resources.get(`${type} ${id}`);
    if (!section) throw Fault.of('format.badField', { name: `${type}(${id})` });
    return section;
  };

  const main = sections.find(({ heading }) => heading === 'resource');
  return checkShape(main?.fields, spriteFrames, 'resource').animations.map(
    ({ name, loop, speed, frames }) => ({
      name,
      loop: Boolean(loop),
      frames: frames.map(({ texture, duration }) => ({
        ...(texture && readTexture(follow(texture), follow)),
        time: speed > 0 ? duration / speed : undefined,
      })),
    }),
  );
}

function readTexture(section: Section, follow: (reference: Reference) => Section): SourceFrame {
  if (section.heading === 'ext_resource' || section.fields.type !== 'AtlasTexture')
    return { image: pathOf(section) };
  const { atlas, region, margin } = checkShape(section.fields, atlasTexture, 'AtlasTexture');
  if (!atlas) return {};
  const image = pathOf(follow(atlas));
  // Godot draws the whole image for a region of no size.
  if (!region || region.width + region.height === 0) return { image };
  const trim = margin && {
    ...margin,
    width: region.width + margin.width,
    height: region.height + margin.height,
  };
  return { image, region, trim };
}

/** `res://` is the project's folder, which is one of those above the file. */
function pathOf({ fields: { path, type } }: Section): string {
  if (typeof path !== 'string') throw Fault.of('format.embeddedTexture', { type: String(type) });
  return path.replace(/^res:\/\//, '');
}
