// TexturePacker's JSON, which Aseprite, Phaser and Pixi each extend.
import * as z from 'zod/mini';
import { Fault } from '../basics/fault';
import { isFromAseprite, readAsepriteJson } from './aseprite/json/read';
import { sampleOf, withoutPadding } from './aseprite/json/samples';
import { frameSchema, layersSchema, metaSchema } from './aseprite/json/schema';
import { withControlsEscaped, writtenFrames } from './aseprite/json/text';
import { playTags } from './aseprite/playback';
import { refuseTooManyFrames } from './budget';
import { FRAME_DATA_KEY } from './frame-data';
import { groupByName, type NamedFrame } from './numbered';
import { checkShape } from './shape';
import type { ReadContext, SourceClip, SourceFrame } from './source';

const frameList = z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())]);

const atlasSchema = z.object({
  frames: z.optional(frameList),
  /** Phaser's atlas of several images. */
  textures: z.optional(z.array(z.object({ image: z.string(), frames: frameList }))),
  /** Pixi's lists of frame names. */
  animations: z._default(z.record(z.string(), z.array(z.string())), {}),
  meta: z.prefault(
    z.extend(metaSchema, {
      size: z.catch(z.optional(z.object({ w: z.number(), h: z.number() })), undefined),
      /** The other files of Pixi's atlas of several images. */
      related_multi_packs: z._default(z.array(z.string()), []),
    }),
    {},
  ),
});

type Atlas = ReturnType<typeof parseAtlas>;

export async function readAtlasJson(text: string, context: ReadContext): Promise<SourceClip[]> {
  const atlas = parseAtlas(text);
  const { entries, meta } = atlas;
  await warnOfOtherSize(atlas, context);
  if (meta.frameTags.length === 0 && !isFromAseprite(meta)) {
    if (entries.some(({ listed }) => listed.triangles)) context.warn({ key: 'import.polygons' });
    return clipsOfAtlas(atlas, await relatedTo(atlas, context), context.stem);
  }

  const samples = entries.map(({ sample, listed }) => withoutPadding(sample, listed));
  // Keyreel's own export has every frame in a tag, and its slices only repeat the marks that the frames carry.
  if (entries.some(({ listed }) => listed[FRAME_DATA_KEY])) return playTags(meta.frameTags, samples);
  const layers = checkShape(meta.layers, layersSchema, 'meta', 'layers');
  return readAsepriteJson(samples, { ...meta, layers }, context);
}

/** An image that was exported again without its JSON has other art in the same rectangles. */
async function warnOfOtherSize(
  { meta: { image, size } }: Atlas,
  { sizeOf, warn }: ReadContext,
): Promise<void> {
  if (!image || !size) return;
  const { width, height } = await sizeOf(image);
  if (width === size.w && height === size.h) return;
  warn({
    key: 'import.otherSize',
    params: { found: `${width} × ${height}`, stated: `${size.w} × ${size.h}` },
  });
}

function parseAtlas(written: string) {
  const text = withControlsEscaped(written.trimStart());
  const { frames, textures, animations, meta } = checkShape(parseObject(text), atlasSchema);
  const pages = textures ?? (frames && [{ image: meta.image ?? '', frames }]);
  if (!pages) throw Fault.of('format.notAtlas');
  const keepsOrder = !textures && !Array.isArray(frames) && isFromAseprite(meta);
  const entries = pages.flatMap(({ image, frames }) =>
    (keepsOrder ? writtenFrames(text) : Object.entries(frames)).map(([key, entry]) => {
      const listed = checkShape(entry, frameSchema, 'frames', key);
      return { listed, sample: sampleOf(listed.filename ?? key, listed, image) };
    }),
  );
  refuseTooManyFrames(entries.length);
  return { entries, animations, meta };
}

function parseObject(text: string): object {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw Fault.of('fault.badJson', { detail: (error as Error).message });
  }
  if (typeof json !== 'object' || json === null || Array.isArray(json)) throw Fault.of('format.notAtlas');
  return json;
}

async function relatedTo({ meta, entries }: Atlas, { textOf, warn }: ReadContext): Promise<Atlas[]> {
  const related: Atlas[] = [];
  let count = entries.length;
  for (const path of new Set(meta.related_multi_packs)) {
    const text = await textOf(path);
    if (text === undefined) {
      warn({ key: 'import.missingPack', params: { path } });
      continue;
    }
    const atlas = parseAtlas(text);
    refuseTooManyFrames((count += atlas.entries.length));
    related.push(atlas);
  }
  return related;
}

/**
 * The animations that the atlas lists, then the frames that none of them uses, by name. Of those in related files,
 * it gives the ones that have a frame in this one.
 */
function clipsOfAtlas(atlas: Atlas, related: readonly Atlas[], stem: string): SourceClip[] {
  const framesOf = ({ entries }: Atlas): NamedFrame[] => entries.map(({ sample }) => sample);
  const own = new Set<SourceFrame>(framesOf(atlas));
  const ownNames = new Set(framesOf(atlas).map(({ name }) => name));
  const frames = [...framesOf(atlas), ...related.flatMap(framesOf).filter(({ name }) => !ownNames.has(name))];
  const byName = new Map(frames.map((frame) => [frame.name, frame]));
  const lists = new Map([...related, atlas].flatMap(({ animations }) => Object.entries(animations)));
  const listed = [...lists]
    .filter(
      ([name, members]) =>
        Object.hasOwn(atlas.animations, name) || members.some((each) => ownNames.has(each)),
    )
    .map(([name, members]) => ({
      name,
      loop: true,
      frames: members.map((member) => {
        const frame = byName.get(member);
        if (!frame) throw Fault.of('format.unknownFrame', { name, frame: member });
        return frame;
      }),
    }));
  const used = new Set([...lists.values()].flat());
  const others = groupByName(
    frames.filter(({ name }) => !used.has(name)),
    stem,
  );
  return [...listed, ...others.filter((clip) => clip.frames.some((frame) => own.has(frame)))];
}
