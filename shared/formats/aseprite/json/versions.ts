// Where older versions of Aseprite, and LibreSprite, list tags in another way.
import { compareNaturally } from '../../../basics/paths';
import type { Tag } from '../timeline';
import type { Entry } from './names';
import type { Meta } from './schema';

const isLibreSprite = ({ app = '' }: Meta): boolean => /libresprite/i.test(app);

function isBetween({ version = '' }: Meta, first: string, last: string): boolean {
  const [release = ''] = /^\d+\.\d+(\.\d+|-beta\d+)/.exec(version) ?? [];
  return compareNaturally(first, release) <= 0 && compareNaturally(release, last) <= 0;
}

/** These list a sprite's tags, layers and slices again for each layer that is split off. */
export const repeatsLists = (meta: Meta): boolean =>
  isLibreSprite(meta) || isBetween(meta, '1.0.0', '1.2.15');

export const withoutRepeats = <Item>(items: readonly Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

const closesGaps = (meta: Meta): boolean =>
  !isLibreSprite(meta) &&
  (isBetween(meta, '1.1.8', '1.2.34') ||
    isBetween(meta, '1.2-beta3', '1.2-beta12') ||
    isBetween(meta, '1.3-beta1', '1.3-beta14'));

/** Some versions move the tags to close the gaps of Ignore Empty, and leave the names and slices. This moves them back. */
export function tagsByFrameNumber(
  tags: readonly Tag[],
  entries: readonly Entry[],
  meta: Meta,
): readonly Tag[] {
  const numbers = entries.flatMap(({ number, layer, tag }) => (layer || tag ? [] : (number ?? [])));
  const wereMoved =
    closesGaps(meta) &&
    numbers.length === entries.length &&
    numbers.every((number, index) => number > (numbers[index - 1] ?? -1)) &&
    tags.every(({ to }) => to < numbers.length);
  if (!wereMoved) return tags;
  const base = entries[0]?.isUsual ? 0 : Math.min(1, numbers[0] ?? 0);
  const frameAt = (place: number) => (numbers[place] ?? 0) - base;
  return tags.map((tag) =>
    tag.to < tag.from ? tag : { ...tag, from: frameAt(tag.from), to: frameAt(tag.to) },
  );
}
