import { randomUUID } from 'node:crypto';
import { constants, createReadStream, rmSync } from 'node:fs';
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Fault } from '#shared/fault';
import { about, canonicalPath } from './disk';

/** Images that last no longer than the window: a sheet as it was before a change, a baked one not yet accepted. */
export class ScratchImages {
  private readonly paths = new Set<string>();
  private cleared: Promise<unknown> | undefined;

  constructor(private readonly folder: string) {}

  copyOf(image: string): Promise<string> {
    // Streamed, since macOS reports the cloning of a file as a change to it.
    return about(image, () => this.add(() => createReadStream(image)));
  }

  keep(bytes: Uint8Array): Promise<string> {
    return about(this.folder, () => this.add(() => bytes));
  }

  /** Never replaces a file. */
  async saveAs(scratch: string, path: string): Promise<void> {
    if (!this.paths.has(scratch)) throw Fault.of('fault.notOpened', {}, { file: scratch });
    await about(path, () => copyFile(scratch, path, constants.COPYFILE_EXCL));
  }

  async drop(scratch: string): Promise<void> {
    if (this.paths.delete(scratch)) await rm(scratch, { force: true });
  }

  dropAll(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async add(content: () => Parameters<typeof writeFile>[1]): Promise<string> {
    // Whatever is there at first, a crash left.
    await (this.cleared ??= rm(this.folder, { recursive: true, force: true }));
    await mkdir(this.folder, { recursive: true });
    const path = await canonicalPath(join(this.folder, randomUUID()));
    this.paths.add(path);
    await writeFile(path, content()).catch(async (error: unknown) => {
      await this.drop(path);
      throw error;
    });
    return path;
  }
}
