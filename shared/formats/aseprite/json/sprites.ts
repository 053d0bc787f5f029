// Works out the sprites that a sheet was exported from.
import { Fault } from '../../../basics/fault';
import { sameSize } from '../../../basics/geometry';
import { groupBy } from '../../../basics/group-by';
import type { Message } from '../../../locales/message';
import { refuseTooManyMarks } from '../../budget';
import type { Slice, Tag } from '../timeline';
import { countsByPosition } from './by-position';
import { groupBySprite, numbersRise, withListedTags } from './grouping';
import { readingsOf, type Entry } from './names';
import { numberingOf, type Placed } from './numbering';
import { layersOfSprites, slicesOfSprites, tagsOfSprites } from './owners';
import type { Sample } from './samples';
import type { Layer, Meta } from './schema';
import { areApart, countOf, goesBack, hasBreak, startsAnew } from './tag-lists';
import { repeatsLists, tagsByFrameNumber, withoutRepeats } from './versions';
import { plain } from './vocabulary';

interface Lists {
  readonly tags: readonly Tag[];
  readonly layers: readonly Layer[];
  readonly slices: readonly Slice[];
}

export interface Sprite extends Lists {
  readonly title: string;
  /** Set when it is only this tag of the sprite, which `meta` does not list. */
  readonly tag?: string;
  /** The samples of each frame that has any, by the frame's number. */
  readonly frames: ReadonlyMap<number, readonly Placed[]>;
  readonly doubts: readonly Message[];
}

/** Tags count the samples as they come. */
export function spriteInOrder(samples: readonly Sample[], { frameTags: tags, layers, slices }: Meta): Sprite {
  const frames = new Map(
    samples.map((sample, frame) => [frame, [{ sample, frame, title: '', isUsual: false }]]),
  );
  return { title: '', frames, tags, layers, slices, doubts: [] };
}

export function spritesOf(samples: readonly Sample[], meta: Meta): Sprite[] {
  for (const entries of readingsOf(samples, meta)) {
    if (countsByPosition(entries, meta)) return [spriteInOrder(samples, meta)];
    const sprites = spritesIfSound(entries, meta);
    if (sprites) return sprites;
  }
  // A script that merges sheets keeps Aseprite's names, and counts the frames as they come.
  const count = countOf(meta.frameTags);
  const hasNumbers = samples.some(({ name }) => /\d/.test(name));
  const areUnique = new Set(samples.map(({ name }) => name)).size === samples.length;
  if (
    areUnique &&
    (hasNumbers ? count === samples.length && areApart(meta.frameTags) : count <= samples.length)
  )
    return [spriteInOrder(samples, meta)];
  throw Fault.of('format.whichFrames');
}

const isPlainRun = (entries: readonly Entry[]): boolean =>
  entries.every(({ tag, layer, number }, index) => !tag && !layer && (number ?? index) === index);

function spritesIfSound(named: readonly Entry[], listed: Meta): Sprite[] | undefined {
  const isLayered = named.some(({ layer }) => layer);
  const meta = repeatsLists(listed) ? withListsOnce(listed, named, isLayered) : listed;
  const groups = groupBySprite(named, meta);
  if (!groups) return undefined;
  // Tags that reach to the end of the sheet are not those of several sprites.
  if (groups.length > 1 && countOf(meta.frameTags) === named.length && groups.every(isPlainRun))
    return undefined;
  // `hero (red)` and `hero (blue)` are two sprites if each has its tags.
  const isBreak = meta.layers.length > 0 ? goesBack : startsAnew;
  if (groups.length === 1 && isLayered && hasBreak(meta.frameTags, isBreak)) return undefined;

  const tags = tagsOfSprites(meta.frameTags, groups);
  if (!tags) return undefined;
  const [layers, slices] = [layersOfSprites(meta.layers, groups), slicesOfSprites(meta.slices, groups)];
  const sprites = groups.flatMap((entries, index) => {
    const lists = {
      tags: tags.owned[index] ?? [],
      layers: layers.owned[index] ?? [],
      slices: slices.owned[index] ?? [],
    };
    return lists.tags.length === 0 && entries.some(({ tag }) => tag)
      ? byUnlistedTags(entries, lists)
      : spriteOf(entries, { ...lists, tags: tagsByFrameNumber(lists.tags, entries, meta) });
  });
  if (!sprites.every((sprite) => sprite !== undefined)) return undefined;
  const strays = [...slices.strays, ...layers.strays.filter(isSpecial)];
  return sprites.map((sprite, index) =>
    index === 0 ? withStrays(withDoubt(sprite, tags.doubt), strays) : sprite,
  );
}

/** With several titles, what is listed twice may be of two sprites that are alike, and stays. */
function withListsOnce(meta: Meta, entries: readonly Entry[], isLayered: boolean): Meta {
  if (entries.some(({ title }) => title !== entries[0]?.title) || (!isLayered && entries[0]?.isUsual))
    return meta;
  const { frameTags, layers, slices } = meta;
  return {
    ...meta,
    frameTags: withoutRepeats(frameTags),
    layers: withoutRepeats(layers),
    slices: withoutRepeats(slices),
  };
}

const isSpecial = ({ blendMode = 'normal', cels }: Layer): boolean =>
  blendMode !== 'normal' || cels.length > 0;

const withDoubt = (sprite: Sprite, doubt?: Message): Sprite =>
  doubt ? { ...sprite, doubts: [...sprite.doubts, doubt] } : sprite;

function withStrays(sprite: Sprite, strays: readonly { name: string }[]): Sprite {
  const names = [...new Set(strays.map(({ name }) => name))].join(', ');
  return strays.length > 0 ? withDoubt(sprite, { key: 'import.strayData', params: { names } }) : sprite;
}

/** Numbers that start again in each tag no longer say where in the sprite a slice changed, or a cel lay. */
function byUnlistedTags(entries: readonly Entry[], lists: Lists): (Sprite | undefined)[] {
  const groups = [...groupBy(entries, ({ tag }) => tag)];
  // Each tag becomes a sprite with lists of its own.
  const parts = [...lists.slices.map(({ keys }) => keys), ...lists.layers.map(({ cels }) => cels)];
  refuseTooManyMarks(groups.length * parts.reduce((sum, { length }) => sum + 1 + length, 0));
  const layers = [...groupBy(entries, ({ layer }) => layer).values()];
  const areFrameNumbers =
    groups.length > 1 && layers.every(numbersRise) && entries.some(({ number }) => number === 0);
  const isStill = ({ keys }: Slice) => areFrameNumbers || keys.every(({ frame }) => frame === 0);
  const kept = {
    tags: [],
    slices: lists.slices.filter(isStill),
    layers: areFrameNumbers ? lists.layers : lists.layers.map((layer) => ({ ...layer, cels: [] })),
  };
  const strays = [
    ...lists.slices.filter((slice) => !isStill(slice)),
    ...lists.layers.filter(({ cels }) => cels.length > 0 && !areFrameNumbers),
  ];
  return groups.map(([tag, own], index) => {
    const sprite = spriteOf(
      own.map((entry) => ({ ...entry, isUsual: entry.isUsual || areFrameNumbers })),
      kept,
    );
    return sprite && withStrays({ ...sprite, tag }, index === 0 ? strays : []);
  });
}

function spriteOf(entries: readonly Entry[], lists: Lists): Sprite | undefined {
  const numbering = numberingOf(withListedTags(entries, lists.tags), lists.tags, hasTimedData(lists));
  if (!numbering) return undefined;
  const twins = groupBy(lists.layers, ({ name }) => plain(name));
  const frames = new Map<number, Placed[]>();
  for (const [frame, all] of groupBy(numbering.placed, (entry) => entry.frame)) {
    // Split Tags gives a frame once for each tag that has it.
    const layers = [...groupBy(all, ({ layer }) => layer).values()].map((own) =>
      own.filter(({ tag }) => tag === own[0]?.tag),
    );
    const mostOf = ({ layer, isUsual }: Entry) =>
      layer === undefined ? 1 : (twins.get(layer)?.length ?? (isUsual && twins.size === 0 ? Infinity : 1));
    if (!all.every((entry) => isAlike(entry, all[0] as Entry))) return undefined;
    if (layers.some((own) => own.length > mostOf(own[0] as Entry))) return undefined;
    const kept = new Set(layers.flat());
    frames.set(
      frame,
      all.filter((entry) => kept.has(entry)),
    );
  }
  return {
    ...lists,
    title: entries[0]?.title ?? '',
    frames,
    doubts: numbering.doubt ? [numbering.doubt] : [],
  };
}

const hasTimedData = ({ layers, slices }: Lists): boolean =>
  layers.some(({ cels }) => cels.length > 0) ||
  slices.some(({ keys }) => keys.some(({ frame }) => frame > 0));

const isAlike = ({ sample: a }: Entry, { sample: b }: Entry): boolean =>
  a.time === b.time && sameSize(a.trim, b.trim);
