import { join } from 'node:path';
import type { Animation } from '#shared/animation/model';
import { looksLikeAnimation, readAnimation } from '#shared/animation/read';
import { writeAnimation } from '#shared/animation/write';
import { Fault } from '#shared/basics/fault';
import { LIMITS } from '#shared/basics/limits';
import { inTreeOrder, isAnimationName, isCharacterName } from '#shared/basics/paths';
import { about, isFolder, revisionOf } from './disk';
import { decodeText, readBytes } from './reading';
import { filesAmong, walk, type Walk } from './walk';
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

/** Enough of a text to tell its tags, whatever its encoding. */
export const markupOf = (bytes: Buffer): string => bytes.toString('latin1').replaceAll('\0', '');

/** For a file that failed to load: whether it is XML of another kind, which a folder may well hold. */
export async function isOtherXml(path: string): Promise<boolean> {
  const bytes = await readBytes(path, LIMITS.xmlMegabytes).catch(() => undefined);
  return bytes !== undefined && !looksLikeAnimation(markupOf(bytes));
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

/** The XML files in a folder that may be animations, in natural order. */
export async function listXmlFiles(root: string, how: Walk = { depth: 0 }): Promise<string[]> {
  const files: string[][] = [];
  for await (const [folder, entries] of walk(root, how))
    files.push(filesAmong(folder, entries, isAnimationName));
  return inTreeOrder(files.flat());
}

/** `*.xml` names a character's file too, and is meant for the animations. */
export const withoutCharacterFiles = (paths: readonly string[]): readonly string[] =>
  paths.every(isCharacterName) ? paths : paths.filter((path) => !isCharacterName(path));

/** The files named, and those under the folders named, each once. `found` marks the second kind. */
export async function expandPaths(
  paths: readonly string[],
  onUnreadable?: Walk['onUnreadable'],
): Promise<{ path: string; found: boolean }[]> {
  const files = new Map<string, boolean>();
  for (const path of withoutCharacterFiles(paths)) {
    if (!(await isFolder(path))) files.set(join(path), false);
    else
      for (const file of await listXmlFiles(path, { depth: Infinity, onUnreadable }))
        files.set(file, files.get(file) ?? true);
  }
  return [...files].map(([path, found]) => ({ path, found }));
}

/** The `Name` of each animation in a folder that can be read. None where there is no folder yet. */
export async function animationNamesIn(folder: string): Promise<string[]> {
  const names: string[] = [];
  for (const path of await listXmlFiles(folder).catch(() => [])) {
    const file = await loadAnimation(path).catch(() => undefined);
    if (file) names.push(file.animation.name);
  }
  return names;
}
