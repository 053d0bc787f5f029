import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { FaultReport } from '#shared/basics/fault';
import { Queue } from '#shared/basics/queue';
import { writeJson } from '#shared/basics/versioned-json';
import type { RecoveredDocument } from '#shared/bridge';
import { kindOf } from '#shared/project/kinds';
import { about } from './disk';
import { namesIn } from './reading';
import { loadStored } from './stored-json';
import { writeFiles } from './writer/write';

const backupSchema = z.object({
  version: z.literal(1),
  id: z.uuid(),
  path: z.optional(z.string()),
  /** Of the file that the work started from, to notice if that has changed since. */
  revision: z.optional(z.string()),
  /** The file as it would be saved. Its path says which kind it is. */
  text: z.string(),
});

type Backup = Omit<z.infer<typeof backupSchema>, 'version'>;

/** Unsaved work, one file a document. A backup stays until its document is saved or knowingly discarded. */
export class Backups {
  // One at a time, or a slow write could bring back a backup that was just dropped.
  private readonly queue = new Queue();

  constructor(private readonly folder: string) {}

  write(backup: Backup): Promise<void> {
    return this.queue.add(async () => {
      await about(this.folder, () => mkdir(this.folder, { recursive: true, mode: 0o700 }));
      await this.store(backup.id, writeJson({ version: 1, ...backup }));
    });
  }

  drop(id: string): Promise<void> {
    return this.queue.add(() => this.store(id, undefined));
  }

  recover(onSetAside: (report: FaultReport) => void): Promise<RecoveredDocument[]> {
    return this.queue.add(async () => {
      const names = (await namesIn(this.folder).catch(() => [])).filter((name) => name.endsWith('.json'));
      const read = async ({ id, path, revision, text }: Backup) => ({
        id,
        path,
        revision,
        content: await kindOf(path).read(text),
      });
      const loading = names.map((name) =>
        loadStored(join(this.folder, name), backupSchema, read, onSetAside),
      );
      return (await Promise.all(loading)).filter((document) => document !== undefined);
    });
  }

  private store(id: string, content: string | undefined): Promise<void> {
    return writeFiles([{ path: join(this.folder, `${id}.json`), content, replaces: 'anything' }]);
  }
}
