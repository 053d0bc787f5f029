/** Union-find over the numbers below `size`. A set goes by its lowest member. */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size);
    for (let member = 0; member < size; member++) this.parents[member] = member;
  }

  find(member: number): number {
    const { parents } = this;
    let current = member;
    while (parents[current] !== current) {
      current = parents[current] = parents[parents[current] ?? 0] ?? 0;
    }
    return current;
  }

  join(a: number, b: number): void {
    const first = this.find(a);
    const second = this.find(b);
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }
}

/** The items in sets, each with those that it is linked to, however indirectly. */
export function clustersOf<Item>(items: readonly Item[], linksOf: (item: Item) => readonly Item[]): Item[][] {
  const numbers = new Map(items.map((item, index) => [item, index]));
  const sets = new DisjointSets(items.length);
  items.forEach((item, index) => {
    for (const other of linksOf(item)) sets.join(index, numbers.get(other) ?? index);
  });
  const clusters = new Map<number, Item[]>();
  items.forEach((item, index) => {
    const cluster = clusters.get(sets.find(index));
    if (cluster) cluster.push(item);
    else clusters.set(index, [item]);
  });
  return [...clusters.values()];
}
