import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { readAnimation } from '#shared/animation/read';
import type { RecoveredDocument } from '#shared/bridge';
import type { FaultReport } from '#shared/fault';
import { writeJson } from '#shared/versioned-json';
import { about, writeSafely } from './disk';
import { loadStored } from './stored-json';

const backupSchema = z.object({
  version: z.literal(1),
  id: z.uuid(),
  path: z.optional(z.string()),
  /** Of the file that the work started from, to notice if that has changed since. */
  revision: z.optional(z.string()),
  /** The Animation XML as it would be saved. */
  text: z.string(),
});

type Backup = Omit<z.infer<typeof backupSchema>, 'version'>;

/** Unsaved work, one file a document. A backup stays until its document is saved or knowingly discarded. */
export class Backups {
  // One at a time, or a slow write could bring back a backup that was just dropped.
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly folder: string) {}

  write(backup: Backup): Promise<void> {
    return this.inTurn(async () => {
      await about(this.folder, () => mkdir(this.folder, { recursive: true, mode: 0o700 }));
      await writeSafely(this.pathOf(backup.id), writeJson({ version: 1, ...backup }));
    });
  }

  drop(id: string): Promise<void> {
    return this.inTurn(() => rm(this.pathOf(id), { force: true }));
  }

  recover(onSetAside: (report: FaultReport) => void): Promise<RecoveredDocument[]> {
    return this.inTurn(async () => {
      const names = (await readdir(this.folder).catch(() => [])).filter((name) => name.endsWith('.json'));
      const read = ({ id, path, revision, text }: Backup) => ({
        id,
        path,
        revision,
        animation: readAnimation(text),
      });
      const loading = names.map((name) =>
        loadStored(join(this.folder, name), backupSchema, read, onSetAside),
      );
      return (await Promise.all(loading)).filter((document) => document !== undefined);
    });
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
