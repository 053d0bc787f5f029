/** Adds up weights by item, to find which weighs most. */
export class Tally<Item> {
  private readonly weights = new Map<Item, number>();
  total = 0;

  add(item: Item, weight = 1): void {
    this.weights.set(item, this.weightOf(item) + weight);
    this.total += weight;
  }

  weightOf(item: Item): number {
    return this.weights.get(item) ?? 0;
  }

  /** The heaviest first. */
  ranked(): Item[] {
    return [...this.weights].sort((a, b) => b[1] - a[1]).map((entry) => entry[0]);
  }

  shareOf(isCounted: (item: Item) => boolean): number {
    let sum = 0;
    for (const [item, weight] of this.weights) if (isCounted(item)) sum += weight;
    return sum / (this.total || 1);
  }
}
