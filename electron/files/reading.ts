// The only way that Keyreel reads files and folders. It never sees half of a change: see `settle`.
import { closeSync, open, read, type Dirent, type Stats } from 'node:fs';
import { lstat, readdir, readFile, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { Fault } from '#shared/basics/fault';
import { LIMITS } from '#shared/basics/limits';
import { about, canonicalPath, exists, revisionOf, unlessAbsent } from './disk';
import { BENCHES } from './writer/claim';
import { settle } from './writer/turns';

/** They cost far less than the file handles of `node:fs/promises`. */
const descriptors = { open: promisify(open), read: promisify(read) };

/** Throws unless it is an ordinary file: reading a pipe or a device might never end. */
export const statToRead = (path: string): Promise<Stats> =>
  about(path, async () => {
    await settle(dirname(path));
    let stats = await lstat(path);
    if (stats.isSymbolicLink()) {
      await settle(dirname(await canonicalPath(path)));
      stats = await stat(path);
    }
    if (!stats.isFile()) throw Fault.of('fault.notAFile');
    return stats;
  });

export const readBytes = (path: string, limitInMegabytes: number): Promise<Buffer> =>
  about(path, async () => {
    if ((await statToRead(path)).size > limitInMegabytes * 2 ** 20) {
      throw Fault.of('fault.fileTooLarge', { limit: limitInMegabytes });
    }
    return readFile(path);
  });

/** The first bytes of a file. */
export const readHead = (path: string, length: number): Promise<Buffer> =>
  about(path, async () => {
    const { size } = await statToRead(path);
    return readListedHead(path, Math.min(size, length));
  });

/** The same for what `readFolder` has just listed as an ordinary file. It spares the checks, which count among thousands. */
export async function readListedHead(path: string, length: number): Promise<Buffer> {
  const descriptor = await descriptors.open(path, 'r');
  try {
    const { buffer, bytesRead } = await descriptors.read(
      descriptor,
      Buffer.allocUnsafe(length),
      0,
      length,
      0,
    );
    return buffer.subarray(0, bytesRead);
  } finally {
    // Closing what was only read takes less time than handing it to another thread.
    closeSync(descriptor);
  }
}

/** A byte order mark stays in the text, so that saving can put it back. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);

export const readText = (path: string, limitInMegabytes: number): Promise<string> =>
  about(path, async () => decodeText(await readBytes(path, limitInMegabytes)));

/** Undefined when there is no such file. */
export async function revisionOnDisk(path: string): Promise<string | undefined> {
  return (await exists(path)) ? revisionOf(await readBytes(path, LIMITS.imageMegabytes)) : undefined;
}

export const readFolder = (folder: string): Promise<Dirent[]> =>
  about(folder, async () => {
    const entries = await readdir(folder, { withFileTypes: true });
    if (!entries.some(({ name }) => name === BENCHES)) return entries;
    await settle(folder);
    return readdir(folder, { withFileTypes: true });
  });

/** None for a folder that does not exist yet. */
export const namesIn = (folder: string): Promise<string[]> =>
  about(folder, async () => {
    await settle(folder);
    return (await readdir(folder).catch(unlessAbsent)) ?? [];
  });
