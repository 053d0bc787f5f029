import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Animation } from '#shared/animation/model';
import { looksLikeAnimation, readAnimation } from '#shared/animation/read';
import { writeAnimation } from '#shared/animation/write';
import { Fault } from '#shared/fault';
import { compareNaturally, isXmlName, stemOf } from '#shared/folder/names';
import { LIMITS } from '#shared/limits';
import { about, decodeText, isFolder, readBytes, writeSafely } from './disk';

export interface AnimationFile {
  readonly path: string;
  readonly animation: Animation;
  /** Tells one content of the file from another. Time and size cannot: `0.1` to `0.2` may change neither. */
  readonly revision: string;
}

export const revisionOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('base64url');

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

/** Returns the new revision. Refuses text that could not be opened again. */
export const saveText = (path: string, text: string): Promise<string> =>
  about(path, async () => {
    if (Buffer.byteLength(text) > LIMITS.xmlMegabytes * 2 ** 20) {
      throw Fault.of('fault.fileTooLarge', { limit: LIMITS.xmlMegabytes });
    }
    await writeSafely(path, text);
    return revisionOf(text);
  });

export const saveAnimation = (path: string, animation: Animation): Promise<string> =>
  saveText(path, writeAnimation(animation));

/** The XML files in a folder, in natural order. Hidden folders and links to folders are not entered. */
export async function listXmlFiles(folder: string, { deep }: { deep: boolean }): Promise<string[]> {
  const entries = await about(folder, () => readdir(folder, { withFileTypes: true }));
  const files: string[] = [];
  for (const entry of entries.sort((a, b) => compareNaturally(stemOf(a.name), stemOf(b.name)))) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) files.push(...(deep ? await listXmlFiles(path, { deep }) : []));
    else if (isXmlName(path)) files.push(path);
  }
  return files;
}

/** The files named, and those under the folders named, each once. `found` marks the second kind. */
export async function expandPaths(paths: readonly string[]): Promise<{ path: string; found: boolean }[]> {
  const files = new Map<string, boolean>();
  for (const path of paths) {
    if (!(await isFolder(path))) files.set(join(path), false);
    else
      for (const file of await listXmlFiles(path, { deep: true })) files.set(file, files.get(file) ?? true);
  }
  return [...files].map(([path, found]) => ({ path, found }));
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
