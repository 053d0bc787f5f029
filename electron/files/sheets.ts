// From the TexturePath in a file to the image on disk, and back. A sound's path goes the same way.
import { readdir } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { namesNoSheet } from '#shared/animation/model';
import type { FoundSheet, SheetLookup } from '#shared/animation/sheet-lookup';
import { reportOf } from '#shared/basics/fault';
import {
  compareNaturally,
  fileNameOf,
  foldName,
  isImageName,
  stemOf,
  isAbsoluteAnywhere,
} from '#shared/basics/paths';
import { isNamedAfterCharacterOf } from '#shared/project/characters';
import type { FolderSettings } from '#shared/project/folder-settings';
import { canonicalPath, exists, foldersAbove, isNetworkPath, statOf } from './disk';
import { loadFolderSettings } from './folder-settings';
import { readImageHeader } from './images';
import { LoosePaths } from './loose-paths';
import { recallSheet } from './remembered-sheets';

const MOST_CANDIDATES = 6;
const NEARBY_FOLDERS = ['.', '..', 'Texture', 'Textures', '../Texture', '../Textures'];

const forwardSlashes = (path: string): string => path.split(sep).join('/');

const textureRootOf = (folder: string, { textureRoot }: FolderSettings): string[] =>
  textureRoot === undefined || isNetworkPath(textureRoot) ? [] : [resolve(folder, textureRoot)];

/** What a file's game means for its sheet. */
export interface SheetRules {
  /** The folder where the game's texture paths start. */
  readonly start?: string;
  /** The game loads the sheet by that path, and so no other start will do. */
  readonly isBinding?: boolean;
  /** All the game's images. */
  readonly images?: readonly string[];
}

export interface Surroundings extends SheetRules {
  readonly settings?: FolderSettings;
  readonly paths?: LoosePaths;
}

const statedStart = (folder: string, settings: FolderSettings, { start }: SheetRules): string | undefined =>
  textureRootOf(folder, settings)[0] ?? start;

/** Where a relative texture path may start, likeliest first. */
function startsFor(folder: string, settings: FolderSettings, { start, isBinding }: SheetRules): string[] {
  const ofGame = start ? [start] : [];
  return [
    ...textureRootOf(folder, settings),
    ...(isBinding ? ofGame : []),
    ...foldersAbove(folder),
    ...ofGame,
  ];
}

async function locate(folder: string, written: string, starts: readonly string[], paths: LoosePaths) {
  const path = written.trim();
  if (isAbsolute(path) && (await statOf(path))?.isFile()) return { found: path, via: 'path' as const };
  const byPath = await paths.firstFound(starts, path);
  if (byPath) return { ...byPath, via: 'path' as const };
  if (!isAbsoluteAnywhere(path)) return undefined;

  // Another machine's path: some tail of it may exist here, or an image of that name nearby.
  const parts = path.split(/[\\/]/).slice(-6);
  for (let skip = 1; skip < parts.length - 1; skip++) {
    const byTail = await paths.firstFound(foldersAbove(folder).slice(0, 4), parts.slice(skip).join('/'));
    if (byTail) return { found: byTail.found, via: 'name' as const };
  }
  for (const nearby of NEARBY_FOLDERS) {
    const found = await paths.follow(folder, `${nearby}/${fileNameOf(path)}`);
    if (found) return { found, via: 'name' as const };
  }
  return undefined;
}

/** Where a path that `file` holds leads. With `isByStatedStart`, it leads there from where its game starts. */
export async function locateNamed(
  file: string,
  written: string,
  { settings: known, paths = new LoosePaths(), ...rules }: Surroundings,
): Promise<{ found: string; via: 'path' | 'name'; isByStatedStart: boolean } | undefined> {
  if (isNetworkPath(written)) return undefined;
  const folder = dirname(resolve(file));
  const settings = known ?? (await loadFolderSettings(folder)).settings;
  const located = await locate(folder, written, startsFor(folder, settings, rules), paths);
  const start = located && 'start' in located && located.start;
  return located && { ...located, isByStatedStart: start === statedStart(folder, settings, rules) };
}

/** The images beside a file, those that share a name with the file or the sheet it wants first. */
async function candidatesFor(file: string, texturePath: string): Promise<string[]> {
  const wanted = [stemOf(texturePath), stemOf(file)].map((stem) => stem.toLowerCase());
  const rank = (name: string) => Number(!wanted.includes(stemOf(name).toLowerCase()));
  const names = (await readdir(dirname(file)).catch(() => [])).filter(isImageName);
  return names
    .sort((a, b) => rank(a) - rank(b) || compareNaturally(a, b))
    .slice(0, MOST_CANDIDATES)
    .map((name) => join(dirname(file), name));
}

export async function describeSheet(image: string, via: FoundSheet['via'] = 'path'): Promise<FoundSheet> {
  const path = await canonicalPath(image);
  const { width, height, type, isGrey } = await readImageHeader(path);
  const quirk = isGrey ? 'grey' : type === 'webp' ? 'webp' : undefined;
  return { status: 'found', path, width, height, via, quirk };
}

/** Finds the sheet of the animation in `file`. Only an image is ever the answer. */
export async function lookUpSheet(
  animationFile: string,
  texturePath: string,
  { settings: known, paths = new LoosePaths(), ...rules }: Surroundings = {},
): Promise<SheetLookup> {
  const file = resolve(animationFile);
  const folder = dirname(file);
  const settings = known ?? (await loadFolderSettings(folder)).settings;
  const candidates = () => candidatesFor(file, texturePath);
  const offering = async (isLikely: (image: string) => boolean) => {
    const likely = rules.images?.filter(isLikely) ?? [];
    return {
      candidates: [...new Set([...likely, ...(await candidates())])].slice(0, MOST_CANDIDATES),
      likeliest: likely.length === 1 ? likely[0] : undefined,
    };
  };
  const named = !namesNoSheet(texturePath);
  const written = named ? texturePath : await recallSheet(file, settings);

  if (written === undefined) return { status: 'unnamed', ...(await offering(isNamedAfterCharacterOf(file))) };
  if (isNetworkPath(written)) return { status: 'network', candidates: await candidates() };
  const located = named
    ? await locateNamed(file, written, { ...rules, settings, paths })
    : await locate(folder, written, [folder], paths);
  if (!located) {
    const name = foldName(fileNameOf(written.trim()));
    const lost = await offering((image) => foldName(basename(image)) === name);
    return named ? { status: 'missing', ...lost } : { status: 'unnamed', lost: written, ...lost };
  }
  try {
    const sheet = await describeSheet(located.found, named ? located.via : 'remembered');
    const start = rules.isBinding ? statedStart(folder, settings, rules) : undefined;
    const isFromStart = 'isByStatedStart' in located && located.isByStatedStart;
    return start && !isFromStart ? { ...sheet, pathForGame: relativePath(start, sheet.path) } : sheet;
  } catch (error) {
    const path = await canonicalPath(located.found);
    return { status: 'unreadable', path, cause: reportOf(error).cause, candidates: await candidates() };
  }
}

export const relativePath = (folder: string, target: string): string =>
  forwardSlashes(relative(folder, target));

/** What `file` should say to name `image`, or a sound: from where its game needs it, or else where its `present` path starts. */
export async function texturePathFor(
  animationFile: string,
  image: string,
  present = '',
  rules: SheetRules = {},
): Promise<string> {
  const folder = await canonicalPath(dirname(animationFile));
  const target = await canonicalPath(image);
  const { settings } = await loadFolderSettings(folder);
  const usable =
    !rules.isBinding && !namesNoSheet(present) && !isAbsoluteAnywhere(present) && !isNetworkPath(present);
  const presentStart = usable
    ? (await new LoosePaths().firstFound(startsFor(folder, settings, rules), present))?.start
    : undefined;
  const start = presentStart ?? statedStart(folder, settings, rules);
  if (start) {
    const path = relativePath(start, target);
    // An image that is written along with the file cannot be looked up yet.
    if (
      !(await exists(target)) ||
      (await leadsTo(join(folder, basename(animationFile)), path, target, rules))
    )
      return path;
  }
  return relativePath(folder, target);
}

/** Whether the path names that image or sound, for Keyreel and for the game. */
export async function leadsTo(
  file: string,
  written: string,
  target: string,
  rules: SheetRules,
): Promise<boolean> {
  const located = await locateNamed(file, written, rules);
  if (!located || (rules.isBinding && !located.isByStatedStart)) return false;
  return (await canonicalPath(located.found)) === target;
}
