/** Cuts a list wherever an item does not carry on from the one before. */
export function streaksOf<Item>(
  items: readonly Item[],
  carriesOn: (before: Item, item: Item) => boolean,
): [Item, ...Item[]][] {
  const streaks: [Item, ...Item[]][] = [];
  for (const [index, item] of items.entries()) {
    if (index > 0 && carriesOn(items[index - 1] as Item, item)) streaks.at(-1)?.push(item);
    else streaks.push([item]);
  }
  return streaks;
}
