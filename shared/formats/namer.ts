import { uniqueName } from '../basics/paths';

/** Hands out names, each different from those before it and from those `taken`: `preferred`, or else `name` with a number. */
export function createNamer(taken: readonly string[] = []): (name: string, preferred?: string) => string {
  const fold = (name: string) => name.normalize().toLowerCase();
  const used = new Set(taken.map(fold));
  return (name, preferred = name) => {
    const unique = used.has(fold(preferred)) ? uniqueName(name, used) : preferred;
    used.add(fold(unique));
    return unique;
  };
}
