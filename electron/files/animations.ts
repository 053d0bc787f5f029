import { join } from 'node:path';
import type { Animation } from '#shared/animation/model';
import { looksLikeAnimation, readAnimation } from '#shared/animation/read';
import { writeAnimation } from '#shared/animation/write';
import { Fault } from '#shared/basics/fault';
import { compareNaturally, isXmlName, stemOf } from '#shared/basics/paths';
import { LIMITS } from '#shared/basics/limits';
import { about, isFolder, revisionOf } from './disk';
import { decodeText, readBytes, readFolder } from './reading';
import type { FileChange } from './writer/write';

export interface AnimationFile {
  readonly path: string;
  readonly animation: Animation;
  readonly revision: string;
}

export const loadAnimation = (path: string): Promise<AnimationFile> =>
  about(path, async () => {
    const bytes = await readBytes(path, LIMITS.xmlMegabytes);
    if (bytes.includes(0)) throw Fault.of('fault.notUtf8');
    return { path, animation: readAnimation(decodeText(bytes)), revision: revisionOf(bytes) };
  });

/** For a file that failed to load: whether it is XML of another kind, which a folder may well hold. */
export async function isOtherXml(path: string): Promise<boolean> {
  const bytes = await readBytes(path, LIMITS.xmlMegabytes).catch(() => undefined);
  return bytes !== undefined && !looksLikeAnimation(bytes.toString('latin1').replaceAll('\0', ''));
}

/** What to give the writer for an animation. Refuses text that could not be opened again. */
export function animationChange(
  path: string,
  animation: Animation | string,
  replaces: FileChange['replaces'],
): FileChange {
  const content = typeof animation === 'string' ? animation : writeAnimation(animation);
  if (Buffer.byteLength(content) > LIMITS.xmlMegabytes * 2 ** 20) {
    throw Fault.of('fault.fileTooLarge', { limit: LIMITS.xmlMegabytes }, { file: path });
  }
  return { path, content, replaces };
}

interface Walk {
  /** How many folders down it goes. */
  readonly depth: number;
  /** Without it, a subfolder that cannot be read is a fault. */
  readonly onUnreadable?: (folder: string, error: unknown) => void;
}

/** The XML files in a folder, in natural order. Hidden folders and links to folders are not entered. */
export async function listXmlFiles(
  root: string,
  { depth, onUnreadable }: Walk = { depth: 0 },
): Promise<string[]> {
  const files: string[] = [];
  const walk = async (folder: string, levelsLeft: number): Promise<void> => {
    const entries = await readFolder(folder);
    for (const entry of entries.sort((a, b) => compareNaturally(stemOf(a.name), stemOf(b.name)))) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith('.')) continue;
      if (!entry.isDirectory() && isXmlName(path)) files.push(path);
      if (entry.isDirectory() && levelsLeft > 0) {
        await walk(path, levelsLeft - 1).catch(
          onUnreadable && ((error: unknown) => onUnreadable(path, error)),
        );
      }
    }
  };
  await walk(root, depth);
  return files;
}

/** The files named, and those under the folders named, each once. `found` marks the second kind. */
export async function expandPaths(
  paths: readonly string[],
  onUnreadable?: Walk['onUnreadable'],
): Promise<{ path: string; found: boolean }[]> {
  const files = new Map<string, boolean>();
  for (const path of paths) {
    if (!(await isFolder(path))) files.set(join(path), false);
    else
      for (const file of await listXmlFiles(path, { depth: Infinity, onUnreadable }))
        files.set(file, files.get(file) ?? true);
  }
  return [...files].map(([path, found]) => ({ path, found }));
}

/** The animations of a folder that can be read, for a look around. None where there is no folder yet. */
export async function* readableAnimations(folder: string, depth = 0): AsyncGenerator<AnimationFile> {
  for (const path of await listXmlFiles(folder, { depth, onUnreadable: () => undefined }).catch(() => [])) {
    const file = await loadAnimation(path).catch(() => undefined);
    if (file) yield file;
  }
}

/** The `Name` of each animation in a folder. */
export async function animationNamesIn(folder: string): Promise<string[]> {
  const names: string[] = [];
  for await (const { animation } of readableAnimations(folder)) names.push(animation.name);
  return names;
}

/** Loads the files named and the animations under the folders named, passing over XML of other kinds. */
export async function loadAnimations(paths: readonly string[]): Promise<AnimationFile[]> {
  const files: AnimationFile[] = [];
  for (const { path, found } of await expandPaths(paths)) {
    try {
      files.push(await loadAnimation(path));
    } catch (error) {
      if (!found || !(await isOtherXml(path))) throw error;
    }
  }
  return files;
}
