// The sprites that Unity notes in the `.meta` file beside an image.
import { Lexer, LineCounter, parseDocument } from 'yaml';
import * as z from 'zod/mini';
import { Fault } from '../basics/fault';
import { bottomOf, rectBetween, rightOf, wholeOf, type Point, type Size } from '../basics/geometry';
import { stemOf } from '../basics/paths';
import { groupByName } from './numbered';
import { pivotIn } from './packed/pivot';
import { readableTexture } from './packed/texture';
import { unpack, type PackedFrame } from './packed/unpack';
import { checkShape } from './shape';
import type { ReadContext, SourceClip } from './source';

/** The parser needs up to a kilobyte for each. A sprite has some 200. */
const MOST_TOKENS = 500_000;

const MODES = { single: 1, multiple: 2, polygon: 3 };

/** The pivots of Unity's SpriteAlignment, in its order. One more, Custom, is the sprite's own. */
const ALIGNMENTS: readonly Point[] = [
  { x: 0.5, y: 0.5 },
  { x: 0, y: 1 },
  { x: 0.5, y: 1 },
  { x: 1, y: 1 },
  { x: 0, y: 0.5 },
  { x: 1, y: 0.5 },
  { x: 0, y: 0 },
  { x: 0.5, y: 0 },
  { x: 1, y: 0 },
];

const CUSTOM = ALIGNMENTS.length;

const number = z.pipe(z.string().check(z.minLength(1)), z.coerce.number<string>());
const length = z.pipe(number, z.number().check(z.minimum(0)));
const point = z.object({ x: number, y: number });
const alignment = z._default(z.pipe(length, z.int().check(z.maximum(CUSTOM))), CUSTOM);

const spriteSchema = z.object({
  name: z.string(),
  /** From the bottom left of the image as it is on disk, whatever Unity's Max Size. */
  rect: z.extend(point, { width: length, height: length }),
  alignment,
  pivot: z._default(point, { x: 0.5, y: 0.5 }),
  /** From the middle of the rectangle. */
  outline: z.optional(z.array(z.array(point))),
});

const metaSchema = z.object({
  TextureImporter: z.object({
    spriteMode: z._default(number, MODES.multiple),
    spriteMeshType: z._default(number, 1),
    alignment,
    spritePivot: spriteSchema.shape.pivot,
    spriteSheet: z.prefault(z.object({ sprites: z._default(z.array(spriteSchema), []) }), {}),
  }),
});

/** The stem of `hero.png.meta` is the name of its image. */
export async function readUnityMeta(text: string, context: ReadContext): Promise<SourceClip[]> {
  if (!/^TextureImporter:/m.test(text)) throw Fault.of('format.notUnityImage');
  const { spriteMode, spriteSheet, ...importer } = checkShape(parseYaml(text), metaSchema).TextureImporter;
  const isWhole = spriteMode === MODES.single || spriteMode === MODES.polygon;
  if (!isWhole && (spriteMode !== MODES.multiple || spriteSheet.sprites.length === 0)) {
    throw Fault.of('format.noSlices');
  }

  const name = stemOf(context.stem);
  const image = await readableTexture(context.stem, context);
  const size = await context.sizeOf(image);
  if (isWhole) {
    if (spriteSheet.sprites.length > 1) context.warn({ key: 'import.singleSprite' });
    const sprite = { name, rect: wholeOf(size), alignment: importer.alignment, pivot: importer.spritePivot };
    return [{ name, loop: true, frames: [frameOf(sprite, image, size)] }];
  }
  const isFullRect = importer.spriteMeshType === 0;
  const frames = spriteSheet.sprites.map((sprite) =>
    frameOf(isFullRect ? { ...sprite, outline: undefined } : sprite, image, size),
  );
  return groupByName(await unpack(frames, context), name);
}

/** Every value stays text, so that a sprite named `01` keeps its name. Unity repeats keys and writes no aliases. */
function parseYaml(text: string): unknown {
  const tokens = new Lexer().lex(text);
  for (let count = 1; !tokens.next().done; count++) {
    if (count > MOST_TOKENS) throw Fault.of('fault.tooManyElements', { limit: MOST_TOKENS });
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
    lineCounter,
  });
  const [error] = document.errors;
  if (error) throw Fault.of('format.damaged', {}, { line: lineCounter.linePos(error.pos[0]).line });
  try {
    return document.toJS({ maxAliasCount: 0 });
  } catch {
    throw Fault.of('format.damaged');
  }
}

function frameOf(sprite: z.infer<typeof spriteSchema>, image: string, { height }: Size): PackedFrame {
  const { name, outline = [] } = sprite;
  const exact = { ...sprite.rect, y: height - bottomOf(sprite.rect) };
  // The Sprite Editor lets an edge lie between two pixels.
  const region = rectBetween(
    { x: Math.round(exact.x), y: Math.round(exact.y) },
    { x: Math.round(rightOf(exact)), y: Math.round(bottomOf(exact)) },
  );
  const onImage = ({ x, y }: Point) => ({
    x: exact.x + exact.width / 2 + x,
    y: exact.y + exact.height / 2 - y,
  });
  return {
    name,
    image,
    region,
    pivot: pivotIn(region, ALIGNMENTS[sprite.alignment] ?? sprite.pivot),
    outline: outline.length > 0 ? outline.map((path) => path.map(onImage)) : undefined,
  };
}
