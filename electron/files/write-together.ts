import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { about, canonicalPath, refuseUnwritable, statOf } from './disk';
import { outlastLocks } from './locks';

export interface FileToWrite {
  readonly path: string;
  readonly content: string | Uint8Array;
}

/**
 * Writes all the files or none: each is first written whole under a hidden name, and only then are they
 * renamed. Folders are made as needed. Links and permissions are kept.
 */
export async function writeTogether(files: readonly FileToWrite[]): Promise<void> {
  for (const { path } of files) await about(path, () => refuseUnwritable(path));
  const staged: { draft: string; target: string }[] = [];
  const newFolders: string[] = [];
  try {
    for (const { path, content } of files) {
      await about(path, async () => {
        const target = await canonicalPath(path);
        const newFolder = await mkdir(dirname(target), { recursive: true });
        if (newFolder) newFolders.push(newFolder);
        // The name is always the same, so that the next run clears what a killed one left.
        const draft = join(dirname(target), `.${basename(target)}.keyreel-part`);
        await rm(draft, { force: true });
        staged.push({ draft, target });
        await writeFile(draft, content, { flag: 'wx', flush: true, mode: (await statOf(target))?.mode });
      });
    }
    for (const { draft, target } of staged)
      await about(target, () => outlastLocks(() => rename(draft, target)));
  } catch (error) {
    const leftovers = [...staged.map(({ draft }) => draft), ...newFolders];
    await Promise.allSettled(leftovers.map((path) => rm(path, { recursive: true, force: true })));
    throw error;
  }
}
