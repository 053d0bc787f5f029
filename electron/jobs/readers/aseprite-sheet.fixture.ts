// Random sprites, and the sheet and JSON that Aseprite's Export Sprite Sheet makes of them.
import fc from 'fast-check';
import { wholeOf } from '#shared/basics/geometry';
import { blendOver } from '#shared/formats/aseprite/blend';
import { DIRECTIONS } from '#shared/formats/aseprite/timeline';
import { extrude } from '#shared/formats/paint';
import { findInk, inkBounds } from '#shared/sheet/ink';
import { blankPixels, copyPixels, crop } from '#shared/sheet/pixels';
import { png } from '../pictures.fixture';

const ORIGIN = { x: 0, y: 0 };
const upTo = (min, max) => fc.integer({ min, max });
const oneIn = (count) => upTo(1, count).map((value) => value === count);
const sometimes = (arbitrary, count = 3) =>
  fc.tuple(oneIn(count), arbitrary).map(([is, value]) => (is ? value : undefined));

const someCel = fc.record({
  x: upTo(0, 2),
  y: upTo(0, 2),
  width: upTo(1, 2),
  color: fc.tuple(upTo(0, 255), upTo(0, 255), upTo(0, 255), fc.constantFrom(255, 255, 140)),
  data: sometimes(fc.constant('step'), 12),
});

const someLayer = (length) =>
  fc.record({
    name: fc.constantFrom('Layer 1', 'Layer 2', 'Body', 'Sword', 'Arm (left)', 'Shade #2'),
    group: sometimes(fc.constant('Parts')),
    opacity: fc.constantFrom(255, 128),
    blendMode: fc.constantFrom('normal', 'normal', 'multiply', 'screen'),
    cels: fc.array(
      fc.tuple(oneIn(5), someCel).map(([isEmpty, cel]) => (isEmpty ? undefined : cel)),
      { minLength: length, maxLength: length },
    ),
  });

/** Tags follow each other, with a frame left out here and there, and now and then one inside another. */
function tagsOf(wishes, length) {
  let next = 0;
  return wishes.flatMap(({ skips, span, inner, ...tag }) => {
    const from = next + Number(skips);
    next = Math.min(from + span, length);
    if (from >= length) return [];
    const nested =
      inner && next - from > 2 ? [{ ...tag, name: `${inner}${from}x`, from: from + 1, to: from + 1 }] : [];
    return [{ ...tag, from, to: next - 1 }, ...nested];
  });
}

const someTag = fc.record({
  name: fc.constantFrom('idle', 'walk', 'walk_left', 'attack2', 'hit 1', 'Run (fast)'),
  skips: oneIn(5),
  span: upTo(1, 6),
  inner: sometimes(fc.constant('blink'), 5),
  direction: fc.constantFrom(...DIRECTIONS),
  repeat: upTo(0, 1),
  data: sometimes(fc.constant('sound: "a"\nshake'), 5),
});

const someSlice = (length) =>
  fc.record({
    name: fc.constantFrom('hit', 'hurt'),
    keys: fc
      .uniqueArray(upTo(0, length - 1), { minLength: 1, maxLength: 2 })
      .map((frames) =>
        frames.toSorted((a, b) => a - b).map((frame) => ({ frame, x: frame, y: 1, width: 2, height: 1 })),
      ),
  });

const someSprite = (title) =>
  upTo(1, 12).chain((length) =>
    fc.record({
      title: fc.constant(title),
      width: upTo(4, 5),
      height: fc.constant(4),
      durations: fc.array(fc.constantFrom(50, 100, 250), { minLength: length, maxLength: length }),
      layers: fc.uniqueArray(someLayer(length), { minLength: 1, maxLength: 3, selector: ({ name }) => name }),
      tags: fc
        .uniqueArray(someTag, { maxLength: 4, selector: ({ name }) => name })
        .map((wishes) => tagsOf(wishes, length)),
      slices: fc.uniqueArray(someSlice(length), { maxLength: 2, selector: ({ name }) => name }),
    }),
  );

export const someSprites = fc
  .tuple(fc.constantFrom('hero', 'old knight', 'boss2'), oneIn(4))
  .chain(([title, isPair]) => fc.tuple(...[title, ...(isPair ? ['slime'] : [])].map(someSprite)));

const FORMATS = [
  '{title} ({layer}) #{tag} {frame}',
  '{title}_{layer}_{tag}_{tagframe}',
  '{title}-{tag}-{layer}-{frame001}.{extension}',
  '{title}/{group}/{layer}/{frame1}',
  '{frame00}_{title}_{layer}',
  '{title}_{layer}_{frame}_{duration}',
  '{tag}:{layer}:{tagframe1}',
  '{frame}',
];

export const someOptions = fc.record({
  isArray: fc.boolean(),
  format: sometimes(fc.constantFrom(...FORMATS), 2),
  tagFormat: sometimes(fc.constant('{title}-{tag}')),
  ignoreEmpty: oneIn(3),
  splitLayers: oneIn(3),
  splitTags: oneIn(3),
  mergeDuplicates: fc.boolean(),
  trim: fc.boolean(),
  extrude: oneIn(3),
  innerPadding: upTo(0, 2),
  spacing: upTo(0, 1),
});

export function rendered(sprite, frame, layers = sprite.layers) {
  const canvas = blankPixels(sprite);
  for (const { cels, opacity = 255, blendMode = 'normal' } of layers) {
    const cel = cels[frame];
    if (!cel) continue;
    const pixels = blankPixels({ width: cel.width, height: 2 });
    pixels.data.set(
      Array(2 * cel.width)
        .fill(cel.color)
        .flat(),
    );
    blendOver(canvas, pixels, cel, opacity, blendMode);
  }
  return canvas;
}

export const isEmpty = ({ data }) => data.every((byte) => byte === 0);

export const filledIn = (format, parts) =>
  format.replace(/\{([a-z]+)(\d*)\}/g, (_, part, start) =>
    start ? String(parts[part] + Number(start)).padStart(start.length, '0') : (parts[part] ?? ''),
  );

const innerTagAt = ({ tags }, frame) => tags.findLast(({ from, to }) => from <= frame && frame <= to);

function samplesOf(sprite, options) {
  const whole = { from: 0, to: sprite.durations.length - 1 };
  const spans = options.splitTags && sprite.tags.length > 0 ? sprite.tags : [whole];
  return spans.flatMap((span) =>
    (options.splitLayers ? sprite.layers : [undefined]).flatMap((layer) => {
      const usual = `{title}${layer ? ' ({layer})' : ''}${span.name ? ' #{tag}' : ''}${span.to > span.from ? ' {frame}' : ''}.{extension}`;
      return sprite.durations.slice(span.from, span.to + 1).flatMap((duration, count) => {
        const frame = span.from + count;
        const tag = span.name ? span : innerTagAt(sprite, frame);
        const pixels = rendered(sprite, frame, layer && [layer]);
        if (options.ignoreEmpty && isEmpty(pixels)) return [];
        const name = filledIn(options.format ?? usual, {
          title: sprite.title,
          extension: 'aseprite',
          layer: layer?.name,
          group: layer?.group,
          tag: tag?.name,
          frame: count,
          tagframe: tag ? frame - tag.from : count,
          duration,
        });
        const ink = isEmpty(pixels)
          ? { ...ORIGIN, width: 1, height: 1 }
          : inkBounds(findInk(pixels), wholeOf(pixels));
        const bounds = options.trim ? ink : wholeOf(pixels);
        return { name, duration, sprite, bounds, pixels: crop(pixels, bounds) };
      });
    }),
  );
}

const boundsOf = ({ x, y, width, height }) => ({ x, y, w: width, h: height });

function listsOf(sprites, { tagFormat = '{tag}' }) {
  return {
    frameTags: sprites.flatMap(({ title, tags }) =>
      tags.map(({ name, repeat, ...tag }) => ({
        name: filledIn(tagFormat, { title, tag: name }),
        ...tag,
        repeat: repeat ? String(repeat) : undefined,
      })),
    ),
    layers: sprites.flatMap(({ layers }) =>
      layers.flatMap(({ cels, ...layer }, index) => [
        ...(layer.group && layers.findIndex(({ group }) => group) === index ? [{ name: layer.group }] : []),
        { ...layer, cels: cels.flatMap((cel, frame) => (cel?.data ? { frame, data: cel.data } : [])) },
      ]),
    ),
    slices: sprites.flatMap(({ slices }) =>
      slices.map(({ name, keys }) => ({
        name,
        keys: keys.map((key) => ({ frame: key.frame, bounds: boundsOf(key) })),
      })),
    ),
  };
}

/** The files of the export, with the samples in one row. */
export function exported(sprites, options = {}) {
  const { innerPadding = 0, spacing = 0 } = options;
  const edge = options.extrude ? 1 : 0;
  const samples = sprites.flatMap((sprite) => samplesOf(sprite, options));
  const sheet = blankPixels({ width: 1 + 12 * samples.length, height: 12 });
  const places = new Map();
  let left = spacing;
  const frames = samples.map(({ name, duration, sprite, bounds, pixels }, index) => {
    const key = options.mergeDuplicates ? `${pixels.width} ${pixels.data}` : index;
    if (!places.has(key)) {
      places.set(key, left);
      const padded = extrude(pixels, edge);
      copyPixels(padded, wholeOf(padded), sheet, left + innerPadding, spacing + innerPadding);
      left += padded.width + 2 * innerPadding + spacing;
    }
    const [w, h] = [bounds.width + 2 * innerPadding, bounds.height + 2 * innerPadding];
    const frame = {
      frame: { x: places.get(key) + edge, y: spacing + edge, w, h },
      spriteSourceSize: boundsOf(bounds),
      sourceSize: { w: sprite.width, h: sprite.height },
      duration,
    };
    return options.isArray
      ? JSON.stringify({ filename: name, ...frame })
      : `"${name}": ${JSON.stringify(frame)}`;
  });
  const meta = {
    app: 'https://www.aseprite.org/',
    version: '1.3.7-x64',
    image: 'sheet.png',
    ...listsOf(sprites, options),
  };
  const [open, close] = options.isArray ? '[]' : '{}';
  return {
    'sheet.json': `{ "frames": ${open}\n${frames.join(',\n')}\n${close},\n"meta": ${JSON.stringify(meta).replaceAll('\\n', '\n')} }`,
    'sheet.png': png(sheet.width, sheet.height, (x, y) => crop(sheet, { x, y, width: 1, height: 1 }).data),
  };
}
