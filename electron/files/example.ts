import { readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { namesIn } from './reading';
import { filesAmong, walk } from './walk';
import { writeFiles, type FileChange } from './writer/write';

/** An example that changes gets a new place, because its new animations would not fit the sheet of an older copy. */
const COPIES = { pip: 'v2/Pip', nib: 'v2/Nib' };

/**
 * The installed example may be read-only, so the designer gets a copy. Files edited earlier are kept.
 * Returns the folder of the copy.
 */
export async function copyExample(
  example: keyof typeof COPIES,
  appFolder: string,
  dataFolder: string,
): Promise<string> {
  const from = join(appFolder, 'examples', example);
  const to = join(dataFolder, 'examples', COPIES[example]);
  const copyOf = (path: string) => join(to, relative(from, path));
  const changes: FileChange[] = [];
  for await (const [folder, entries] of walk(from, { depth: Infinity })) {
    const present = await namesIn(copyOf(folder));
    for (const path of filesAmong(folder, entries, (name) => !present.includes(name)))
      changes.push({ path: copyOf(path), content: await readFile(path), replaces: [] });
  }
  await writeFiles(changes);
  return to;
}
