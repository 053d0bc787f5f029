import type { Catalog } from './message';

const placeholdersIn = (text = ''): string =>
  [...new Set(text.match(/\{\{.*?\}\}/g))].sort().join(' ') || 'no placeholder';

/** Where a translation does not match its source. The build fails on any. */
export function gapsIn(translation: Catalog, source: Catalog): string[] {
  const unknown = Object.keys(translation).filter((key) => !(key in source));
  const gaps = Object.entries(source).flatMap(([key, text]) => {
    // Without a singular, the plural is used: Korean and Chinese do not tell them apart.
    const translated = translation[key] ?? translation[key.replace(/_one$/, '_other')];
    if (!translated) return [`${key} is missing`];
    const [found, wanted] = [placeholdersIn(translated), placeholdersIn(text)];
    return found === wanted ? [] : [`${key} has ${found}, and needs ${wanted}`];
  });
  return [...gaps, ...unknown.map((key) => `${key} is not in the source`)];
}
