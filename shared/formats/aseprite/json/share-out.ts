// With several sprites on a sheet, `meta` lists their tags, layers and slices in turn, and does not say whose each is.

export interface Clues<Item> {
  /** Whether the item could belong to the sprite at this index. */
  readonly fits: (item: Item, sprite: number) => boolean;
  /** For each item, the index of an earlier one that cannot be of the same sprite. */
  readonly rivals: readonly (number | undefined)[];
}

/**
 * The sprite of each item, or undefined for an item that could be of more than one. It gives nothing if the clues
 * contradict each other. An item is certain when it has the same sprite in the earliest and the latest sharing.
 */
export function shareOut<Item>(
  items: readonly Item[],
  spriteCount: number,
  { fits, rivals }: Clues<Item>,
): (number | undefined)[] | undefined {
  const earliest: number[] = [];
  let sprite = 0;
  for (const [index, item] of items.entries()) {
    sprite = Math.max(sprite, (earliest[rivals[index] ?? -1] ?? -1) + 1);
    while (sprite < spriteCount && !fits(item, sprite)) sprite++;
    if (sprite >= spriteCount) return undefined;
    earliest.push(sprite);
  }

  const latest = items.map(() => spriteCount - 1);
  sprite = spriteCount - 1;
  for (const [index, item] of [...items.entries()].reverse()) {
    sprite = Math.min(sprite, latest[index] ?? sprite);
    while (!fits(item, sprite)) sprite--;
    latest[index] = sprite;
    const rival = rivals[index];
    if (rival !== undefined) latest[rival] = sprite - 1;
  }
  return earliest.map((first, index) => (first === latest[index] ? first : undefined));
}

/** Makes each item the rival of the last one before it that has its key. */
export function namesakesOf(keys: readonly string[]): (number | undefined)[] {
  const last = new Map<string, number>();
  return keys.map((key, index) => {
    const before = last.get(key);
    last.set(key, index);
    return before;
  });
}
