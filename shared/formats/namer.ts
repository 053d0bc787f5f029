import { foldName } from '../basics/paths';

/** Hands out names, each different from those before it and from those `taken`: `preferred`, or else `name` with a number. */
export function createNamer(taken: readonly string[] = []): (name: string, preferred?: string) => string {
  const used = new Set(taken.map(foldName));
  /** So that thousands of one name do not each count from 2. */
  const lastNumbers = new Map<string, number>();
  return (name, preferred = name) => {
    let [unique, number] = [
      used.has(foldName(preferred)) ? name : preferred,
      lastNumbers.get(foldName(name)) ?? 1,
    ];
    while (used.has(foldName(unique))) unique = `${name}-${++number}`;
    lastNumbers.set(foldName(name), number);
    used.add(foldName(unique));
    return unique;
  };
}
