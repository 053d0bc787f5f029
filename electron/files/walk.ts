// Going through a tree of folders, and what is passed over on the way.
import type { Dirent } from 'node:fs';
import { basename, join } from 'node:path';
import { readFolder } from './reading';

const BUILD_FILE =
  /\.(slnx?|vcx?proj|xcodeproj)$|^(cmakelists\.txt|makefile|meson\.build|premake5\.lua|xmake\.lua)$/i;
export const ASSETS_FOLDER = /^_?(assets?|resources?|res|content|data)$/i;

const NEVER_ENTERED =
  /^(\.|(node_modules|x64|x86|cmakefiles|cmake-build-.*|ipch|vcpkg_installed|cvs|_svn|__macosx)$)/i;
/** Deeper in a tree, such a name may well be a move's or a character's. */
const BUILD_OUTPUT =
  /^(_?builds?([-_].*)?|debug|release|relwithdebinfo|minsizerel|win32|arm64|obj|out|dist|intermediate)$/i;

const BIN = /^bin(aries)?$/i;

const FOLDERS_AT_ONCE = 32;

export const isBuildFile = ({ name }: Dirent): boolean => BUILD_FILE.test(name);
export const isAssetsFolder = (entry: Dirent): boolean =>
  entry.isDirectory() && ASSETS_FOLDER.test(entry.name);

/** Links to folders are not entered either. */
function subfoldersAmong(entries: readonly Dirent[], holdsOutput: boolean): Dirent[] {
  const isBuiltHere = holdsOutput || entries.some((entry) => isBuildFile(entry) || entry.name === '.git');
  // Some games keep their only assets in `bin`, beside the program.
  const isOutput = (name: string) =>
    BUILD_OUTPUT.test(name) || (BIN.test(name) && entries.some(isAssetsFolder));
  return entries.filter(
    (entry) =>
      entry.isDirectory() && !NEVER_ENTERED.test(entry.name) && !(isBuiltHere && isOutput(entry.name)),
  );
}

export interface Walk {
  /** How many folders down it goes. */
  readonly depth: number;
  readonly isGame?: boolean;
  /** Without it, a subfolder that cannot be read is a fault. */
  readonly onUnreadable?: (folder: string, error: unknown) => void;
}

/** Each folder with what it holds, the shallow ones first, so that a walk which is ended early has seen the top. */
export async function* walk(
  root: string,
  { depth, isGame = false, onUnreadable }: Walk,
): AsyncGenerator<[folder: string, entries: Dirent[]]> {
  const waiting = [{ folder: root, level: 0 }];
  const read = (folder: string) =>
    readFolder(folder).catch((error: unknown) => {
      if (!onUnreadable || folder === root) throw error;
      onUnreadable(folder, error);
    });
  while (waiting.length > 0) {
    const batch = waiting.splice(0, FOLDERS_AT_ONCE);
    const listings = await Promise.all(batch.map(({ folder }) => read(folder)));
    for (const [index, { folder, level }] of batch.entries()) {
      const entries = listings[index];
      if (!entries) continue;
      yield [folder, entries];
      const isBuildTree =
        level > 0 &&
        entries.some(({ name }) => name === 'CMakeCache.txt') &&
        !entries.some(({ name }) => name === 'CMakeLists.txt');
      const holdsOutput = BIN.test(basename(folder)) || (isGame && level === 0);
      const below = level < depth && !isBuildTree ? subfoldersAmong(entries, holdsOutput) : [];
      for (const { name } of below) waiting.push({ folder: join(folder, name), level: level + 1 });
    }
  }
}

/** The files among a folder's entries whose names pass the test. Hidden ones do not count. */
export function filesAmong(
  folder: string,
  entries: readonly Dirent[],
  isWanted: (name: string) => boolean,
): string[] {
  // Joined once, since a project has thousands of files.
  const start = join(folder, '_').slice(0, -1);
  return entries
    .filter((entry) => isWanted(entry.name) && !entry.name.startsWith('.') && !entry.isDirectory())
    .map(({ name }) => start + name);
}
