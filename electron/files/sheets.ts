// From the TexturePath in a file to the image on disk, and back.
import { readdir } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { setTexture } from '#shared/animation/edits';
import { namesNoSheet, type Animation } from '#shared/animation/model';
import type { FoundSheet, SheetLookup } from '#shared/animation/sheet-lookup';
import { reportOf } from '#shared/basics/fault';
import { compareNaturally, fileNameOf, isImageName, stemOf } from '#shared/basics/paths';
import type { FolderSettings } from '#shared/project/folder-settings';
import { canonicalPath, exists, foldersAbove, isNetworkPath, statOf } from './disk';
import { loadFolderSettings } from './folder-settings';
import { readImageHeader } from './images';
import { LoosePaths } from './loose-paths';
import { recallSheet } from './remembered-sheets';

const MOST_CANDIDATES = 6;
const NEARBY_FOLDERS = ['.', '..', 'Texture', 'Textures', '../Texture', '../Textures'];

const isAbsoluteAnywhere = (path: string): boolean => /^([\\/]|[a-z]:)/i.test(path);

const forwardSlashes = (path: string): string => path.split(sep).join('/');

const textureRootOf = (folder: string, { textureRoot }: FolderSettings): string[] =>
  textureRoot === undefined || isNetworkPath(textureRoot) ? [] : [resolve(folder, textureRoot)];

/** Where a relative texture path may start, likeliest first. */
const startsFor = (folder: string, settings: FolderSettings): string[] => [
  ...textureRootOf(folder, settings),
  ...foldersAbove(folder),
];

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
  const { width, height } = await readImageHeader(path);
  return { status: 'found', path, width, height, via };
}

/** Finds the sheet of the animation in `file`. Only an image is ever the answer. */
export async function lookUpSheet(
  animationFile: string,
  texturePath: string,
  folderSettings?: FolderSettings,
  paths = new LoosePaths(),
): Promise<SheetLookup> {
  const file = resolve(animationFile);
  const folder = dirname(file);
  const settings = folderSettings ?? (await loadFolderSettings(folder)).settings;
  const candidates = () => candidatesFor(file, texturePath);
  const named = !namesNoSheet(texturePath);
  const written = named ? texturePath : await recallSheet(file, settings);

  if (written === undefined) return { status: 'unnamed', candidates: await candidates() };
  if (isNetworkPath(written)) return { status: 'network', candidates: await candidates() };
  const located = await locate(folder, written, named ? startsFor(folder, settings) : [folder], paths);
  if (!located && named) return { status: 'missing', candidates: await candidates() };
  if (!located) return { status: 'unnamed', lost: written, candidates: await candidates() };
  try {
    return await describeSheet(located.found, named ? located.via : 'remembered');
  } catch (error) {
    const path = await canonicalPath(located.found);
    return { status: 'unreadable', path, cause: reportOf(error).cause, candidates: await candidates() };
  }
}

export const relativePath = (folder: string, target: string): string =>
  forwardSlashes(relative(folder, target));

/** What `file` should say to name `image`: from the folder where its `present` path starts, if it has one. */
export async function texturePathFor(animationFile: string, image: string, present = ''): Promise<string> {
  const folder = await canonicalPath(dirname(animationFile));
  const target = await canonicalPath(image);
  const { settings } = await loadFolderSettings(folder);
  const usable = !namesNoSheet(present) && !isAbsoluteAnywhere(present) && !isNetworkPath(present);
  const presentStart = usable
    ? (await new LoosePaths().firstFound(startsFor(folder, settings), present))?.start
    : undefined;

  for (const start of presentStart ? [presentStart] : textureRootOf(folder, settings)) {
    const path = relativePath(start, target);
    // An image that is written along with the file cannot be looked up yet.
    if (!(await exists(target)) || (await leadsTo(join(folder, basename(animationFile)), path, target)))
      return path;
  }
  return relativePath(folder, target);
}

async function leadsTo(file: string, texturePath: string, image: string): Promise<boolean> {
  const sheet = await lookUpSheet(file, texturePath);
  return sheet.status === 'found' && sheet.path === image;
}

/** The texture path that still names the same sheet once the file is saved at `to`. */
export async function carryTexturePath(texturePath: string, from: string, to: string): Promise<string> {
  if (namesNoSheet(texturePath)) return texturePath;
  const sheet = await lookUpSheet(from, texturePath);
  if (sheet.status !== 'found' || (await leadsTo(to, texturePath, sheet.path))) return texturePath;
  return texturePathFor(to, sheet.path);
}

/** The animation, to be saved in `file`, naming `image` as its sheet. */
export async function withSheet(animation: Animation, file: string, image: string): Promise<Animation> {
  const sheet = await describeSheet(image);
  return setTexture(animation, await texturePathFor(file, sheet.path, animation.texturePath), sheet);
}
