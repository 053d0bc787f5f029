/** Union-find over the numbers from 0. Each has a lower member of its set as its parent, and the lowest has itself. */
export type Parents = Int32Array;

export function separateSets(size: number): Parents {
  const parents = new Int32Array(size);
  for (let member = 0; member < size; member++) parents[member] = member;
  return parents;
}

function lowestOf(parents: Parents, member: number): number {
  let current = member;
  while (parents[current] !== current) current = parents[current] = parents[parents[current] ?? 0] ?? 0;
  return current;
}

export function joinSets(parents: Parents, a: number, b: number): void {
  const first = lowestOf(parents, a);
  const second = lowestOf(parents, b);
  parents[Math.max(first, second)] = Math.min(first, second);
}

/** The items in sets, each with those that it is linked to, however indirectly. */
export function clustersOf<Item>(items: readonly Item[], linksOf: (item: Item) => readonly Item[]): Item[][] {
  const numbers = new Map(items.map((item, index) => [item, index]));
  const parents = separateSets(items.length);
  items.forEach((item, index) => {
    for (const other of linksOf(item)) joinSets(parents, index, numbers.get(other) ?? index);
  });
  const clusters = new Map<number, Item[]>();
  items.forEach((item, index) => {
    const cluster = clusters.get(lowestOf(parents, index));
    if (cluster) cluster.push(item);
    else clusters.set(index, [item]);
  });
  return [...clusters.values()];
}
