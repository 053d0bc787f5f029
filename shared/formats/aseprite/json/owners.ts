// Which sprite each tag, layer and slice of `meta` belongs to.
import { Fault } from '../../../basics/fault';
import { groupBy } from '../../../basics/group-by';
import type { Message } from '../../../locales/message';
import type { Slice, Tag } from '../timeline';
import { CLEAR_LEAD, likeliestOwners } from './likeliest';
import type { Entry } from './names';
import type { Layer } from './schema';
import { namesakesOf, shareOut, type Clues } from './share-out';
import { breaksIn, goesBack, startsAnew } from './tag-lists';
import { plain, Vocabulary } from './vocabulary';

type Sprites = readonly (readonly Entry[])[];
type Owners = readonly (number | undefined)[];

/** Names with no number are counted in each layer. */
const lastNumberOf = (entries: readonly Entry[]): number =>
  [...groupBy(entries, ({ layer }) => layer).values()]
    .flatMap((own) => own.map(({ number }, index) => number ?? index))
    .reduce((most, number) => Math.max(most, number), 0);

/** The sprite whose title each name holds, if all hold one. */
function ownersByTitle(names: readonly string[], sprites: Sprites): Owners | undefined {
  const titles = new Map(sprites.map(([first], index) => [plain(first?.title ?? ''), index]));
  const vocabulary = new Vocabulary([...titles.keys()]);
  const owners = names.map((name) => titles.get(vocabulary.findIn(name)[0]?.word ?? '\n'));
  return titles.size === sprites.length && isCertain(owners) ? owners : undefined;
}

const isCertain = (owners: Owners): boolean => !owners.includes(undefined);

function dealt<Item>(items: readonly Item[], owners: Owners, sprites: Sprites): Item[][] {
  const owned = groupBy(items.entries(), ([index]) => owners[index]);
  return sprites.map((_, sprite) => (owned.get(sprite) ?? []).map(([, item]) => item));
}

/** Undefined if the tags cannot be those of these sprites. */
export function tagsOfSprites(
  tags: readonly Tag[],
  sprites: Sprites,
): { owned: (readonly Tag[])[]; doubt?: Message } | undefined {
  if (sprites.length === 1) return { owned: [tags] };
  const named = sprites.map((entries) => new Set(entries.flatMap(({ tag }) => (tag ? plain(tag) : []))));
  const anyNamed = new Set(named.flatMap((names) => [...names]));
  const lasts = sprites.map((entries, sprite) => (named[sprite]?.size ? Infinity : lastNumberOf(entries)));
  const reaches = (end: 'from' | 'to') => (tag: Tag, sprite: number) =>
    anyNamed.has(plain(tag.name))
      ? named[sprite]?.has(plain(tag.name)) === true
      : tag[end] <= (lasts[sprite] ?? 0);

  const byTitle = ownersByTitle(
    tags.map(({ name }) => name),
    sprites,
  );
  if (byTitle && tags.every((tag, index) => reaches('from')(tag, byTitle[index] ?? 0)))
    return { owned: dealt(tags, byTitle, sprites) };

  const sharing = (fits: Clues<Tag>['fits']) =>
    shareOut(tags, sprites.length, { fits, rivals: breaksIn(tags, startsAnew) }) ??
    shareOut(tags, sprites.length, { fits, rivals: breaksIn(tags, goesBack) });
  // Ignore Empty may have taken a sprite's last frames, so its length is the last clue, and none if that was on.
  const clues = [
    anyNamed.size > 0 ? reaches('from') : () => true,
    ...(sprites.some(skipsNumbers) ? [] : [reaches('from'), reaches('to')]),
  ];
  const owners = clues.map(sharing).find((each) => each && isCertain(each)) ?? byTitle;
  if (owners) return { owned: dealt(tags, owners, sprites) };
  if (!sharing(reaches('from'))) return undefined;

  const likeliest = likeliestOwners(tags, lasts, reaches('from'));
  if (!likeliest || likeliest.lead === 0) throw Fault.of('format.whoseTags');
  // With other names the sprites may be layers, and after Ignore Empty they may be longer than they look.
  const isSure = likeliest.lead >= CLEAR_LEAD && sprites[0]?.[0]?.isUsual && !sprites.some(skipsNumbers);
  return {
    owned: dealt(tags, likeliest.owners, sprites),
    doubt: isSure ? undefined : { key: 'format.whoseTags' },
  };
}

const skipsNumbers = (entries: readonly Entry[]): boolean =>
  entries.some(({ number = 0 }, index) => number > (entries[index - 1]?.number ?? 0) + 1);

/** The items of each sprite, and those whose sprite is not known. */
function shared<Item>(items: readonly Item[], sprites: Sprites, clues: Clues<Item>, known?: Owners) {
  const owners =
    sprites.length === 1
      ? items.map(() => 0)
      : (known ??
        shareOut(items, sprites.length, clues) ??
        shareOut(items, sprites.length, { ...clues, rivals: [] }) ??
        []);
  return {
    owned: dealt(items, owners, sprites),
    strays: items.filter((_, index) => owners[index] === undefined),
  };
}

export function slicesOfSprites(slices: readonly Slice[], sprites: Sprites) {
  const names = slices.map(({ name }) => name);
  const clues = { fits: () => true, rivals: namesakesOf(names) };
  return shared(slices, sprites, clues, ownersByTitle(names, sprites));
}

export function layersOfSprites(layers: readonly Layer[], sprites: Sprites) {
  const named = sprites.map((entries) => new Set(entries.flatMap(({ layer }) => layer ?? [])));
  const anyNamed = new Set(named.flatMap((names) => [...names]));
  const places = new Map(layers.map((layer, index) => [layer, index]));
  // Every sprite has a layer, so it has no more than the others leave it.
  const fits = (layer: Layer, sprite: number) => {
    const [name, place = 0] = [plain(layer.name), places.get(layer)];
    const leavesEnough = sprite <= place && sprites.length - sprite <= layers.length - place;
    return leavesEnough && (!anyNamed.has(name) || named[sprite]?.has(name) === true);
  };
  const rivals = namesakesOf(
    layers.map(({ group, name }) => JSON.stringify([name, anyNamed.has(plain(name)) || group])),
  );
  return shared(layers, sprites, { fits, rivals });
}
