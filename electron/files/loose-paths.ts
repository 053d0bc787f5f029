import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { foldName } from '#shared/basics/paths';
import { exists, statOf } from './disk';

/**
 * Follows paths as Windows would: either slash, any letter case. It lists a folder only once, so one of these
 * serves the files of a whole tree, but must not be kept while the disk changes.
 */
export class LoosePaths {
  /** The names in a folder, by their folded form. Undefined for a folder that cannot be listed. */
  private readonly listings = new Map<string, Map<string, string[]> | undefined>();

  /** The file that `path` leads to. */
  async follow(start: string, path: string): Promise<string | undefined> {
    let current: string | undefined = start;
    for (const part of path.split(/[\\/]/).filter(Boolean)) {
      current = await this.enter(current, part);
      if (!current) return undefined;
    }
    return (await statOf(current))?.isFile() ? current : undefined;
  }

  async firstFound(
    starts: readonly string[],
    path: string,
  ): Promise<{ found: string; start: string } | undefined> {
    for (const start of starts) {
      const found = await this.follow(start, path);
      if (found) return { found, start };
    }
    return undefined;
  }

  private async enter(folder: string, name: string): Promise<string | undefined> {
    if (name === '.' || name === '..') return join(folder, name);
    if (!this.listings.get(folder) && (await exists(join(folder, name)))) return join(folder, name);
    if (!this.listings.has(folder)) this.listings.set(folder, await list(folder));
    const alike = this.listings.get(folder)?.get(foldName(name)) ?? [];
    const match = alike.includes(name) ? name : alike[0];
    return match && join(folder, match);
  }
}

async function list(folder: string): Promise<Map<string, string[]> | undefined> {
  const names = await readdir(folder).catch(() => undefined);
  if (!names) return undefined;
  const listing = new Map<string, string[]>();
  for (const name of names) if (!listing.get(foldName(name))?.push(name)) listing.set(foldName(name), [name]);
  return listing;
}
