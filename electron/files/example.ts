import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { namesIn } from './reading';
import { writeFiles, type FileChange } from './writer/write';

/** The installed example may be read-only, so the designer gets a copy. Files edited earlier are kept. */
export async function copyExample(from: string, to: string): Promise<void> {
  const present = await namesIn(to);
  const changes: FileChange[] = [];
  for (const name of await readdir(from)) {
    if (present.includes(name)) continue;
    changes.push({ path: join(to, name), content: await readFile(join(from, name)), replaces: [] });
  }
  await writeFiles(changes);
}
