// The file does not say which Item Filename made its names, so their parts are found by what they hold.
import { isImageName } from '../../../basics/paths';
import type { Sample } from './samples';
import type { Meta } from './schema';
import { endingsOf, plain, Vocabulary, type Found } from './vocabulary';

/** A sample with what its name says. */
export interface Entry {
  readonly sample: Sample;
  /** What is left of the name, which tells one sprite from another. */
  readonly title: string;
  /** In its `plain` form. */
  readonly layer?: string;
  readonly tag?: string;
  readonly number?: number;
  /** It looks like Aseprite's own `{title} ({layer}) #{tag} {frame}.{extension}`, which counts from 0. */
  readonly isUsual: boolean;
}

const USUAL_NUMBER = / (0|[1-9]\d*)$/;
const ONLY_A_NUMBER = /^ +\d+$/;
const DIGITS = /\d+/g;
const LOOSE_ENDS = /^[\s_.:#/|-]+|(?<![\s_.:#/|-])[\s_.:#/|-]+$/g;

export const hasSpriteExtension = (name: string): boolean => /\.ase(prite)?$/i.test(name);

/**
 * The ways to take the names apart, the fullest first. A word that looks like a layer or a tag may be only part of
 * a title, and that shows when the frames are put together.
 */
export function* readingsOf(samples: readonly Sample[], meta: Meta): Generator<Entry[]> {
  const whole = samples.map((sample) => {
    const { name } = sample;
    const isUsual = hasSpriteExtension(name) || isImageName(name);
    return { sample, title: isUsual ? name.slice(0, name.lastIndexOf('.')) : name, isUsual };
  });
  const marked = withMarks(whole, meta);
  const readings = [
    () => withWords(marked, meta, true),
    () => withWords(marked, meta, false),
    () => marked,
    () => (meta.layers.length > 0 && marked.some(({ layer }) => layer) ? undefined : whole),
  ];
  for (const read of readings) {
    const entries = read();
    if (entries) yield areStills(entries, meta) ? entries : withNumbers(withoutDurations(entries));
  }
}

/** Takes out ` (layer)` and ` #tag`. Where the file lists layers, only those count. */
function withMarks(entries: readonly Entry[], { layers, frameTags }: Meta): Entry[] {
  const layerNames = new Set(layers.map(({ name }) => plain(name)));
  const tagNames = new Set(frameTags.flatMap(({ name }) => [plain(name), ...endingsOf(plain(name))]));
  // With no list, `hero (2)` is a copy that Windows has named.
  const isLayer = (name: string) => (layers.length > 0 ? layerNames.has(plain(name)) : /\D/.test(name));
  const signed = new Vocabulary(layers.flatMap(({ name }) => (name.includes(' #') ? name : [])));
  return entries.map((entry) => {
    const [bare, number] = splitAt(entry.title, entry.title.search(/ \d+$/));
    const [untagged, mark] = splitAt(bare, tagMarkIn(bare, signed));
    const tag = mark.slice(' #'.length);
    const [title, brackets] = splitAt(untagged, lastBracketsIn(untagged));
    const hasLayer = brackets !== '' && isLayer(brackets.slice(1, -1));
    // A tag of one frame has no number after it, so the 2 of `#hit 2` may be its own.
    const ownsNumber = !tagNames.has(plain(tag)) && tagNames.has(plain(tag + number));
    return {
      ...entry,
      title: (hasLayer || brackets === '()' ? title.trimEnd() : untagged) + (ownsNumber ? '' : number),
      layer: hasLayer ? plain(brackets.slice(1, -1)) : undefined,
      tag: ownsNumber ? tag + number : tag || undefined,
    };
  });
}

const splitAt = (text: string, at: number): [string, string] =>
  at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at)];

/** The sign in `hero (Layer #2)` marks no tag. */
function tagMarkIn(name: string, layers: Vocabulary): number {
  const at = name.lastIndexOf(' #');
  const brackets = lastBracketsIn(name);
  const isInLayer = layers.findIn(name).some(({ start, end }) => start < at && at < end);
  return isInLayer || (brackets >= 0 && brackets < at) ? -1 : at;
}

/** Where the brackets open that end the name, or -1. */
function lastBracketsIn(name: string): number {
  for (let at = name.length - 1, depth = 0; at >= 0 && name.endsWith(')'); at--) {
    if (name[at] === ')') depth++;
    else if (name[at] === '(' && --depth === 0) return at;
  }
  return -1;
}

/** Takes out the listed tags, and with `hasLayers` the listed layers, which every name must then have. */
function withWords(entries: readonly Entry[], meta: Meta, hasLayers: boolean): Entry[] | undefined {
  const tags = tagWordsFor(entries, meta);
  const groups = new Map(hasLayers ? meta.layers.map(({ name, group }) => [plain(name), group]) : []);
  if (hasLayers ? groups.size < 2 || entries.some(({ layer }) => layer) : tags.size === 0) return undefined;
  const vocabulary = new Vocabulary([...tags.keys(), ...groups.keys()]);

  const read = entries.map((entry) => {
    const found = vocabulary.findIn(entry.title);
    const layer = found.findLast(({ word }) => groups.has(word));
    const group = layer && groups.get(layer.word);
    const named = found.filter((each) => each !== layer && tags.has(each.word));
    const taken = found.filter(
      (each) => each === layer || tags.has(each.word) || (group && each.word === plain(group)),
    );
    return {
      ...entry,
      title: without(entry.title, taken),
      layer: layer?.word ?? entry.layer,
      tag: tags.get(named.at(-1)?.word ?? '') ?? entry.tag,
      isUsual: entry.isUsual && taken.length === 0,
    };
  });
  if (!hasLayers) return read;
  // A sprite's only layer may well have the sprite's name, and a layer for each tag the tag's.
  const used = [...new Set(read.map(({ layer }) => layer))];
  const isTitle = ({ sample, title }: Entry) => hasSpriteExtension(sample.name) && ONLY_A_NUMBER.test(title);
  const isLayered = used.length > 1 && !used.includes(undefined) && !read.some(isTitle);
  return isLayered && used.some((layer = '') => !tags.has(layer)) ? read : undefined;
}

/** The words to look for, and the tag that each stands for. */
function tagWordsFor(entries: readonly Entry[], { frameTags }: Meta): Map<string, string> {
  if (entries.some(({ tag }) => tag)) return new Map();
  const whole = new Map(frameTags.map(({ name }) => [plain(name), name]));
  const vocabulary = new Vocabulary([...whole.keys()]);
  if (
    entries.some(({ isUsual, title }) => (isUsual && USUAL_NUMBER.test(title)) || vocabulary.findIn(title)[0])
  )
    return whole;
  // An Item Tagname such as `{title}-{tag}` puts words in front, which the frames' names need not have there.
  const endings = [...whole.keys()].map(endingsOf);
  return new Map(endings.every(({ length }) => length > 0) ? endings.flat().map((word) => [word, word]) : []);
}

const without = (name: string, parts: readonly Pick<Found, 'start' | 'end'>[]): string =>
  parts.reduceRight((rest, { start, end }) => `${rest.slice(0, start)} ${rest.slice(end)}`, name);

const digitsIn = (name: string) =>
  Array.from(name.matchAll(DIGITS), ({ 0: digits, index: start }) => ({
    value: Number(digits),
    start,
    end: start + digits.length,
  }));

function withoutDurations(entries: readonly Entry[]): readonly Entry[] {
  const read: Entry[] = [];
  for (const entry of entries) {
    const milliseconds = Math.round((entry.sample.time ?? NaN) * 1000);
    const duration = digitsIn(entry.title).findLast(({ value }) => value === milliseconds);
    if (!duration) return entries;
    read.push({ ...entry, title: without(entry.title, [duration]), isUsual: false });
  }
  return read;
}

/** A sprite of one frame has no number in its usual name, so the digit of `enemy1.aseprite` is part of the title. */
function areStills(entries: readonly Entry[], { frameTags: tags }: Meta): boolean {
  const isBare = ({ sample, isUsual, tag }: Entry) => isUsual && !tag && hasSpriteExtension(sample.name);
  if (!entries.every(isBare) || tags.some(({ to }) => to > 0)) return false;
  const titles = [...new Set(entries.map(({ title }) => title))];
  const haveOwnTags = tags.length > 1 && tags.length === titles.length;
  if (titles.some((title) => USUAL_NUMBER.test(title)))
    return haveOwnTags && !titles.some((title) => title.endsWith(' 0'));
  // `{title}{frame}.{extension}` gives such names too. It shows in a count from 0 or 001, or in times that differ.
  const looksCounted =
    titles.some((title) => /(?<!\d)0/.test(title)) ||
    entries.some(({ sample }) => sample.time !== entries[0]?.sample.time);
  return haveOwnTags || !looksCounted || titles.some((title) => !/\d/.test(title));
}

/** The frame's number is the last one in a name, unless the first one counts up more often. */
function withNumbers(entries: readonly Entry[]): Entry[] {
  const numbers = entries.map(({ title }) => digitsIn(title));
  const stepsAt = (place: number) =>
    numbers.filter((own, index) => own.at(place)?.value === (numbers[index - 1]?.at(place)?.value ?? NaN) + 1)
      .length;
  const isOneFrame = entries.every(({ title }) => title === entries[0]?.title);
  // The usual name of a sprite or a tag of one frame has no number, whatever digits its title has.
  const isUsual =
    entries.every((entry) => entry.isUsual) &&
    (isOneFrame || entries.some(({ title, tag }) => tag ?? USUAL_NUMBER.test(title))) &&
    !entries.some(({ title }) => / 0\d+$/.test(title));
  const place = !isUsual && stepsAt(0) > stepsAt(-1) ? 0 : -1;

  return entries.map((entry, index) => {
    const number = isUsual && !USUAL_NUMBER.test(entry.title) ? undefined : numbers[index]?.at(place);
    const title = without(entry.title, number ? [number] : []).replace(LOOSE_ENDS, '');
    return { ...entry, title, number: number?.value, isUsual };
  });
}
