// Writing several files as one result.
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Fault } from '#shared/fault';
import { LIMITS } from '#shared/limits';
import { about, canonicalPath, readBytes, statOf, writeSafely } from '../files/disk';

export interface Output {
  readonly path: string;
  /** Called in turn, so that an animation can name a sheet written before it. */
  readonly write: () => Promise<unknown>;
}

/** Writes all of the files, making their folders. If one fails, those before it are put back as they were. */
export async function writeAllOrNone(outputs: readonly Output[]): Promise<void> {
  const written: { path: string; former?: Uint8Array }[] = [];
  try {
    for (const { path, write } of outputs) {
      await about(dirname(path), () => mkdir(dirname(path), { recursive: true }));
      const former = (await statOf(path)) && (await readBytes(path, LIMITS.imageMegabytes));
      await write();
      written.push({ path, former });
    }
  } catch (error) {
    await Promise.allSettled(
      written.map(({ path, former }) => (former ? writeSafely(path, former) : rm(path))),
    );
    throw error;
  }
}

/** Not even `--force` changes the artist's image. */
export async function refuseToOverwriteImage(
  paths: readonly string[],
  images: readonly string[],
): Promise<void> {
  const kept = new Set(await Promise.all(images.map(canonicalPath)));
  for (const file of paths) {
    if (kept.has(await canonicalPath(file))) throw Fault.of('sheet.isSource', {}, { file });
  }
}
