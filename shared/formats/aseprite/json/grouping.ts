// Which samples are of one sprite. Titles say so, if the Item Filename has them; otherwise the tags may.
import { groupBy } from '../../../basics/group-by';
import type { Tag } from '../timeline';
import type { Entry } from './names';

import type { Meta } from './schema';
import { streaksOf } from './streaks';
import { countOf, hasBreak, listsOf, startsAnew } from './tag-lists';
import { plain, Vocabulary } from './vocabulary';

const countsOn = (before: Entry, { number = NaN }: Entry): boolean => number > (before.number ?? NaN);

export const numbersRise = (entries: readonly Entry[]): boolean => streaksOf(entries, countsOn).length === 1;

/** Undefined if numbers repeat and nothing tells why. */
export function groupBySprite(named: readonly Entry[], meta: Meta): (readonly Entry[])[] | undefined {
  const [entries, tags] = [withTitlesOfTags(named), meta.frameTags];
  const titled = [...groupBy(entries, ({ title }) => plain(title)).values()];
  if (titled.length > 1) {
    // Each sprite counts from the start again. Where the count goes on, the titles are tags that are not listed.
    if (entries[0]?.isUsual || !numbersRise(entries) || hasBreak(tags, startsAnew)) return titled;
    const tagOf = ({ tag, title }: Entry) => (tags.length > 0 ? undefined : (tag ?? title) || undefined);
    return [entries.map((entry) => ({ ...entry, title: '', tag: tagOf(entry) }))];
  }
  if (entries.some(({ tag }) => tag)) return byListsOfTags(withListedTags(entries, tags), tags);
  const numbers = entries.flatMap(({ number }) => number ?? []);
  if (entries.some(({ layer }) => layer) || new Set(numbers).size === numbers.length) return [entries];
  return byRuns(streaksOf(entries, countsOn), meta);
}

/** A tag that is listed as `{title}-{tag}` has taken the title out of the names that hold it. */
function withTitlesOfTags(entries: readonly Entry[]): Entry[] {
  const titles = new Map(entries.map(({ title }) => [plain(title), title]));
  const vocabulary = new Vocabulary([...titles.keys()]);
  return entries.map((entry) => {
    const [found] = entry.title === '' ? vocabulary.findIn(entry.tag ?? '') : [];
    return found?.start === 0 ? { ...entry, title: titles.get(found.word) ?? '' } : entry;
  });
}

/** The next sprite begins with the first name whose tag is not in this one's list, or is there a second time. */
function byListsOfTags(entries: readonly Entry[], tags: readonly Tag[]): Entry[][] | undefined {
  const lists = listsOf(tags).map((list) => new Set(list.map(({ name }) => name)));
  const seen = new Set<string>();
  let list = 0;
  const sprites = groupBy(entries, ({ tag, layer, number }) => {
    if (tag === undefined) return list;
    const keyIn = (index: number) => JSON.stringify([index, tag, layer, number]);
    const isOver = !lists[list]?.has(tag) || (number !== undefined && seen.has(keyIn(list)));
    if (isOver && lists[list + 1]?.has(tag)) list++;
    seen.add(keyIn(list));
    return list;
  });
  // A frame with no tag could be the last of one sprite or the first of the next.
  return sprites.size > 1 && entries.some(({ tag }) => !tag) ? undefined : [...sprites.values()];
}

/** With names like `{frame}`, each run of numbers is a tag, a sprite or a layer, if `meta` lists just as many. */
function byRuns(runs: readonly Entry[][], { frameTags: tags, layers }: Meta): Entry[][] | undefined {
  const lists = listsOf(tags);
  if (lists.length === runs.length) return [...runs];
  if (lists.length !== 1) return undefined;

  const drawn = layers.filter(({ blendMode }) => blendMode).map(({ name }) => plain(name));
  const areTags =
    tags.length === runs.length && tags.every(({ from, to }, index) => runs[index]?.length === to - from + 1);
  if (areTags)
    return [runs.flatMap((run, index) => run.map((entry) => ({ ...entry, tag: tags[index]?.name })))];
  const end = Math.max(countOf(tags), runs[0]?.length ?? 0);
  const areLayers =
    drawn.length === runs.length &&
    new Set(drawn).size === runs.length &&
    runs.every(({ length }) => length === end);
  return areLayers
    ? [runs.flatMap((run, index) => run.map((entry) => ({ ...entry, layer: drawn[index] })))]
    : undefined;
}

/** An Item Tagname such as `{title}-{tag}` lists a tag under a longer name than the frames have. */
export function withListedTags(entries: readonly Entry[], tags: readonly Tag[]): readonly Entry[] {
  const listed = new Set(tags.map(({ name }) => name));
  const unlisted = entries.flatMap(({ tag }) => (tag === undefined || listed.has(tag) ? [] : tag));
  const vocabulary = new Vocabulary(unlisted);
  const longer = new Map(
    [...listed]
      .toSorted((a, b) => b.length - a.length)
      .map((name) => [vocabulary.findIn(name).at(-1)?.word, name]),
  );
  return entries.map((entry) => ({
    ...entry,
    tag: entry.tag && (longer.get(plain(entry.tag)) ?? entry.tag),
  }));
}
