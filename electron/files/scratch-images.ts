import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { LIMITS } from '#shared/basics/limits';
import { canonicalPath } from './disk';
import { readBytes } from './reading';
import { writeFiles } from './writer/write';

/** Images that last no longer than the window, such as a baked sheet that is not yet accepted. */
export class ScratchImages {
  private readonly paths = new Set<string>();
  private cleared: Promise<unknown> | undefined;

  constructor(private readonly folder: string) {}

  async keep(content: Uint8Array): Promise<string> {
    // Whatever is there at first, a crash left.
    await (this.cleared ??= rm(this.folder, { recursive: true, force: true }));
    const path = await canonicalPath(join(this.folder, randomUUID()));
    await writeFiles([{ path, content, replaces: [] }]);
    this.paths.add(path);
    return path;
  }

  /** Never replaces a file. */
  async saveAs(scratch: string, path: string): Promise<void> {
    if (!this.paths.has(scratch)) throw Fault.of('fault.notOpened', {}, { file: scratch });
    await writeFiles([{ path, content: await readBytes(scratch, LIMITS.imageMegabytes), replaces: [] }]);
  }

  async drop(scratch: string): Promise<void> {
    if (this.paths.delete(scratch)) await rm(scratch, { force: true });
  }

  dropAll(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
