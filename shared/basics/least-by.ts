/** The item that measures least. Of equals, the first. */
export function leastBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  let least = Infinity;
  let best: Item | undefined;
  for (const item of items) {
    const value = measure(item);
    if (value < least) {
      least = value;
      best = item;
    }
  }
  return best;
}
