import { uniqueName } from '../folder/names';

/** Hands out names, each different from those before it and from those `taken`. */
export function createNamer(taken: readonly string[] = []): (name: string) => string {
  const fold = (name: string) => name.normalize().toLowerCase();
  const used = new Set(taken.map(fold));
  return (name) => {
    const unique = used.has(fold(name)) ? uniqueName(name, used) : name;
    used.add(fold(unique));
    return unique;
  };
}
