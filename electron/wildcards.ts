// Windows' shells leave `*.xml` to the program.
import { readdir } from 'node:fs/promises';
import { join, parse, sep } from 'node:path';
import { foldName, hasWildcard, inTreeOrder } from '#shared/basics/paths';
import { exists } from './files/disk';

const ANY_DEPTH = '**';

/** Only `*` and `?` are special, since brackets, braces and the like are common in the names of folders. */
const ONLY_WILDCARDS = { nobrace: true, noext: true, nonegate: true, nocomment: true };

/**
 * Each pattern becomes the paths that it matches, in any letter case. A file that really has such a name wins.
 * A pattern with no match stays, so that it is reported where a missing file is.
 */
export async function expandWildcards(paths: readonly string[]): Promise<string[]> {
  const expanded: string[][] = [];
  for (const path of paths) {
    const matches = hasWildcard(path) && !(await exists(path)) ? await matchesOf(path) : [];
    expanded.push(matches.length > 0 ? matches : [path]);
  }
  return expanded.flat();
}

async function matchesOf(pattern: string): Promise<string[]> {
  const { root } = parse(pattern);
  const parts = pattern.slice(root.length).replaceAll(sep, '/').split('/');
  let found = [root];
  for (const part of parts) found = (await Promise.all(found.map((folder) => step(folder, part)))).flat();
  const present = await Promise.all(found.map(exists));
  return inTreeOrder(new Set(found.filter((_, index) => present[index])));
}

/** Where one part of a pattern leads from a folder. An empty part, as after the last slash, asks for a folder. */
async function step(folder: string, part: string): Promise<string[]> {
  if (!hasWildcard(part)) return [inside(folder, part)];
  const entries = await readdir(folder || '.', { withFileTypes: true }).catch(() => []);
  if (part === ANY_DEPTH) {
    const subfolders = entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'));
    const below = await Promise.all(subfolders.map(({ name }) => step(inside(folder, name), part)));
    return [folder, ...below.flat()];
  }
  const { Minimatch } = await import('minimatch');
  const matcher = new Minimatch(foldName(part).replaceAll('[', '[[]'), ONLY_WILDCARDS);
  return entries.filter(({ name }) => matcher.match(foldName(name))).map(({ name }) => inside(folder, name));
}

/** `join` would turn `D:`, the current folder of that drive, into its root. */
const inside = (folder: string, name: string): string =>
  /^[a-z]:$/i.test(folder) ? folder + name : join(folder, name || sep);
