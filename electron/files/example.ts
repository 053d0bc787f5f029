import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { about, exists } from './disk';

/** The installed example may be read-only, so the designer gets a copy. Files edited earlier are kept. */
export const copyExample = (from: string, to: string): Promise<void> =>
  about(to, async () => {
    await mkdir(to, { recursive: true });
    for (const name of await readdir(from)) {
      if (!(await exists(join(to, name)))) await writeFile(join(to, name), await readFile(join(from, name)));
    }
  });
