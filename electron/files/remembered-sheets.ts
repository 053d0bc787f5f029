// `keyreel.json` remembers sheets by file name. This finds the files again when another program has renamed them.
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fileNameOf, isImageName } from '#shared/basics/paths';
import type { FolderSettings } from '#shared/project/folder-settings';
import { loadAnimation } from './animations';
import { isNetworkPath } from './disk';
import { LoosePaths } from './loose-paths';
import { revisionOnDisk } from './reading';

const nameOf = (file: string): Promise<string | undefined> =>
  loadAnimation(file).then(
    ({ animation }) => animation.name || undefined,
    () => undefined,
  );

const checksumOf = (image: string): Promise<string | undefined> =>
  revisionOnDisk(image).then(
    (revision) => revision?.slice(0, 16),
    () => undefined,
  );

/** The sheet remembered for a file, as a path from its folder. */
export async function recallSheet(file: string, settings: FolderSettings): Promise<string | undefined> {
  const { sheets = {} } = settings;
  const sheet = sheets[basename(file)] ?? sheets[(await formerNameOf(file, settings)) ?? ''];
  return sheet && presentPathOf(sheet, dirname(file), settings);
}

/** The entry of a file that has gone, and whose animation had this one's `Name`. */
async function formerNameOf(
  file: string,
  { sheets = {}, knownBy }: FolderSettings,
): Promise<string | undefined> {
  const name = knownBy && (await nameOf(file));
  const namesakes = name ? Object.keys(sheets).filter((other) => knownBy[other] === name) : [];
  if (namesakes.length === 0) return undefined;
  // By the listing, since on Windows a file whose letter case has changed still answers to its old name.
  const present = await readdir(dirname(file)).catch((): string[] => []);
  const gone = namesakes.filter((other) => !present.includes(other));
  return new Set(gone.map((other) => sheets[other])).size === 1 ? gone[0] : undefined;
}

/** The old name comes first: an artist may rename a sheet only to make room for its next version. */
async function presentPathOf(
  sheet: string,
  folder: string,
  { knownBy, renamed }: FolderSettings,
): Promise<string> {
  if (!isLocalImage(sheet)) return sheet;
  const lastSeen = renamed?.[sheet] ?? sheet;
  const checksum = knownBy?.[sheet];
  if (!checksum || !isLocalImage(lastSeen)) return sheet;
  for (const path of [sheet, lastSeen]) if (await new LoosePaths().follow(folder, path)) return path;

  const home = dirname(resolve(folder, sheet));
  for (const name of (await readdir(home).catch(() => [])).filter(isImageName)) {
    if ((await checksumOf(join(home, name))) === checksum) return posix.join(posix.dirname(sheet), name);
  }
  return lastSeen;
}

/** The settings with the names that the `files` and their sheets have now. The same object, if none is new. */
export async function followRenames(
  folder: string,
  files: readonly string[],
  settings: FolderSettings,
): Promise<FolderSettings> {
  const [sheets, grids] = [{ ...settings.sheets }, { ...settings.grids }];
  const names = new Set(files.map((file) => basename(file)));
  const hasLostFile = Object.keys(sheets).some((name) => !names.has(name));
  for (const name of hasLostFile ? names : []) {
    const former = name in sheets ? undefined : await formerNameOf(join(folder, name), settings);
    if (former) sheets[name] = sheets[former] ?? '';
  }

  const renamed: Record<string, string> = {};
  for (const sheet of new Set(Object.values(sheets))) {
    const present = await presentPathOf(sheet, folder, settings);
    const grid = grids[fileNameOf(sheet)];
    if (present !== sheet) renamed[sheet] = present;
    if (grid) grids[fileNameOf(present)] ??= grid;
  }
  if (isDeepStrictEqual([sheets, renamed], [settings.sheets, settings.renamed ?? {}])) return settings;
  return { ...settings, sheets, renamed: unlessEmpty(renamed), grids: unlessEmpty(grids) };
}

/** The settings with `knownBy` up to date. A file that has gone keeps what it was last known by. */
export async function withKnownBy(folder: string, settings: FolderSettings): Promise<FolderSettings> {
  const { sheets = {}, renamed } = settings;
  const knownBy: Record<string, string> = {};
  const note = (name: string, sign = settings.knownBy?.[name]) => sign && (knownBy[name] = sign);
  for (const file of Object.keys(sheets))
    if (file === basename(file)) note(file, await nameOf(join(folder, file)));
  for (const sheet of new Set(Object.values(sheets).filter(isLocalImage))) {
    const present = renamed?.[sheet] ?? sheet;
    if (isLocalImage(present)) note(sheet, await checksumOf(resolve(folder, present)));
  }
  return { ...settings, knownBy: unlessEmpty(knownBy) };
}

const isLocalImage = (path: string): boolean => isImageName(path) && !isNetworkPath(path);

const unlessEmpty = <Entries extends object>(entries: Entries): Entries | undefined =>
  Object.keys(entries).length > 0 ? entries : undefined;
