// Small questions about a clip's poses, or their moves, in order.

/** 0, -1, 1, -2, 2…, so that of equal matches the nearest is met first. */
export const outwards = (reach: number): number[] =>
  Array.from({ length: 2 * reach + 1 }, (_, index) => (index % 2 ? -(index + 1) / 2 : index / 2));

/** Each item with the next. */
export const pairsOf = <T>(items: readonly T[]): [T, T][] =>
  items.slice(1).map((item, index) => [items[index] as T, item]);

export const movesOf = (places: readonly number[]): number[] =>
  pairsOf(places).map(([from, to]) => to - from);

/** How often a run of moves changes direction. */
export const turnsIn = (moves: readonly number[]): number =>
  pairsOf(moves.filter((move) => move !== 0)).filter(([a, b]) => a * b < 0).length;

export const shareOf = <T>(items: readonly T[], holds: (item: T) => boolean): number =>
  items.filter(holds).length / items.length;

/** Cuts a list before each item that does not go on from the one before it. */
export function runsOf<T>(items: readonly T[], goesOn: (before: T, item: T) => boolean): T[][] {
  const runs = items.slice(0, 1).map((first) => [first]);
  for (const [before, item] of pairsOf(items)) {
    if (goesOn(before, item)) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}
