// From any folder of a game to its root.
import type { Dirent } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, parse } from 'node:path';
import { commonest } from '#shared/basics/group-by';
import { foldName, isAnimationName } from '#shared/basics/paths';
import { FOLDER_SETTINGS_FILE } from '#shared/project/folder-settings';
import { isNamesHeader, withoutRuntime } from '#shared/project/runtime-files';
import { canonicalPath, foldersAbove } from '../disk';
import { loadFolderSettings } from '../folder-settings';
import { LoosePaths } from '../loose-paths';
import { namesIn, readFolder } from '../reading';
import { ASSETS_FOLDER, filesAmong, isAssetsFolder, isBuildFile, walk } from '../walk';
import { glanceAtFile } from './infer';

/** How much is looked through for animations whose texture paths give the root away. */
const PROBED = { entries: 2_000, files: 8 };

export const isSourceName = (name: string): boolean => /\.(c|cc|cpp|cxx|h|hh|hpp|hxx|inl|ixx)$/i.test(name);

export const CODE_FOLDER = /^(src|sources?|code)$/i;

const isCodeFolder = (entry: Dirent): boolean => entry.isDirectory() && CODE_FOLDER.test(entry.name);

/** What Keyreel has written may lie in any folder, and is no sign of a game. */
function holdsCode(entries: readonly Dirent[]): boolean {
  const files = entries.flatMap((entry) =>
    !entry.isDirectory() && isSourceName(entry.name) ? entry.name : [],
  );
  return entries.some(isCodeFolder) || !withoutRuntime(files).every(isNamesHeader);
}

const isRepository = ({ name }: Dirent): boolean => name === '.git';

/** Something is built from here, though perhaps only as a part of something larger. */
export const isBuiltFrom = (entries: readonly Dirent[]): boolean =>
  entries.some(isBuildFile) ||
  [entries.some(isRepository), entries.some(isAssetsFolder), holdsCode(entries)].filter(Boolean).length > 1;

/** The folder and those above it. A home folder may be under version control, and is still no game. */
async function possibleRoots(folder: string): Promise<string[]> {
  const ends = await Promise.all([homedir(), tmpdir()].map(canonicalPath));
  const above = foldersAbove(folder).slice(0, -1);
  const end = above.findIndex((each) => ends.includes(each));
  return end < 0 ? above : above.slice(0, end);
}

/** `folders` go from the inside out. */
export async function markedRootAmong(
  folders: readonly string[],
  entriesOf: (folder: string) => readonly Dirent[] | Promise<readonly Dirent[]>,
): Promise<string | undefined> {
  let outermost: string | undefined;
  for (const folder of folders) {
    const entries = await entriesOf(folder);
    const has = (name: RegExp) => entries.some((entry) => name.test(entry.name));
    const hasSettings = entries.some(({ name }) => name === FOLDER_SETTINGS_FILE);
    if (has(/\.slnx?$/i) || (hasSettings && (await loadFolderSettings(folder)).settings.engine))
      return folder;
    // A repository may hold several games, each with a build of its own, or be no game at all.
    const isTop = entries.some((entry) => isRepository(entry) && entry.isDirectory());
    if (isBuiltFrom(entries.filter((entry) => !(isTop && outermost && isRepository(entry)))))
      outermost = folder;
    if (isTop) break;
  }
  return outermost;
}

async function someXmlFiles(folder: string, depth: number): Promise<string[]> {
  const files: string[] = [];
  let seen = 0;
  for await (const [each, entries] of walk(folder, { depth, onUnreadable: () => undefined })) {
    files.push(...filesAmong(each, entries, isAnimationName).slice(0, 2));
    if (files.length >= PROBED.files || (seen += entries.length) > PROBED.entries) break;
  }
  return files;
}

/** For a game with no build files: the folder where a path such as `Assets/Texture/hero.png` starts. */
async function rootByTexturePaths(roots: readonly string[], depth: number): Promise<string | undefined> {
  const assets = roots.find((each) => ASSETS_FOLDER.test(basename(each)));
  // A character's new folder has nothing to tell yet, but those beside it may.
  const isNew = (await namesIn(roots[0] ?? '').catch(() => [])).length === 0;
  const probed = assets ?? roots[isNew ? 1 : 0];
  const files = probed ? await someXmlFiles(probed, assets || isNew ? Infinity : depth).catch(() => []) : [];
  const paths = new LoosePaths();
  const starts = await Promise.all(
    files.map(async (file) => {
      const path = (await glanceAtFile(file))?.texturePath ?? '';
      if (!/^(\.[\\/])?[^.\\/:]+[\\/]/.test(path) || (await paths.follow(dirname(file), path))) return [];
      return (await paths.firstFound(roots, path))?.start ?? [];
    }),
  );
  return commonest(starts.flat());
}

/** Undefined for a folder that is part of no game. It need not exist. `depth` says how far below it may be looked. */
export async function findGameRoot(folder: string, depth: number): Promise<string | undefined> {
  const [roots, drive] = [await possibleRoots(folder), parse(folder).root];
  const found = await rootAmong(roots, depth);
  // A mapped drive or a USB stick may itself be the game. The drive of the home folder never is.
  const mayBeGame =
    foldName(drive) !== foldName(parse(homedir()).root) && dirname(roots.at(-1) ?? folder) === drive;
  return found ?? (mayBeGame ? rootAmong([...roots, drive], depth) : undefined);
}

async function rootAmong(roots: readonly string[], depth: number): Promise<string | undefined> {
  const listings = new Map(roots.map((each) => [each, readFolder(each).catch(() => [])]));
  return (
    (await markedRootAmong(roots, (each) => listings.get(each) ?? [])) ?? rootByTexturePaths(roots, depth)
  );
}
