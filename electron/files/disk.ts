// The only way that Keyreel reads and writes files. Failures come out as a `Fault` that names the file.
import { constants } from 'node:fs';
import { access, open, readFile, realpath, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Fault } from '#shared/fault';
import type { MessageKey } from '#shared/locales/message';
import { outlastLocks } from './locks';

const CAUSES: Record<string, MessageKey> = {
  ENOENT: 'fault.notFound',
  ENOTDIR: 'fault.notFound',
  EISDIR: 'fault.notAFile',
  EACCES: 'fault.denied',
  EPERM: 'fault.denied',
  EROFS: 'fault.readOnly',
  ENOSPC: 'fault.diskFull',
  EDQUOT: 'fault.diskFull',
  EFBIG: 'fault.diskFull',
  EBUSY: 'fault.busy',
  EEXIST: 'fault.exists',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'fault.notUtf8',
};

/** Runs work on a file, so that whatever goes wrong names that file and a cause in plain words. */
export async function about<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Fault) throw new Fault({ file, ...error.report });
    const { code, message: detail } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw Fault.of(CAUSES[code] ?? 'fault.system', { detail }, { file });
  }
}

export const statOf = (path: string) => stat(path).catch(() => undefined);

export const exists = async (path: string): Promise<boolean> => (await statOf(path)) !== undefined;

export const isFolder = async (path: string): Promise<boolean> =>
  (await statOf(path))?.isDirectory() ?? false;

/** The one path of a file, however it was reached. The file need not exist yet. */
export async function canonicalPath(path: string): Promise<string> {
  const absolute = resolve(path);
  return realpath(absolute).catch(async () =>
    dirname(absolute) === absolute
      ? absolute
      : join(await canonicalPath(dirname(absolute)), basename(absolute)),
  );
}

export const readBytes = (path: string, limitInMegabytes: number): Promise<Buffer> =>
  about(path, async () => {
    const stats = await stat(path);
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) throw Fault.of('fault.notAFile');
    if (stats.size > limitInMegabytes * 2 ** 20) {
      throw Fault.of('fault.fileTooLarge', { limit: limitInMegabytes });
    }
    return readFile(path);
  });

/** A byte order mark stays in the text, so that saving can put it back. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);

export const readText = (path: string, limitInMegabytes: number): Promise<string> =>
  about(path, async () => decodeText(await readBytes(path, limitInMegabytes)));

/** Throws unless the file is new or may be replaced. */
export async function refuseUnwritable(path: string): Promise<void> {
  const present = await statOf(path);
  if (!present) return;
  if (!present.isFile()) throw Fault.of('fault.notAFile');
  // Replacing by rename needs only the folder's permission, and would pass over the file's own.
  if ((present.mode & 0o222) === 0) throw Fault.of('fault.readOnly');
  await access(path, constants.W_OK);
}

/** Leaves the file wholly old or wholly new, whenever the process dies. Links and permissions are kept. */
export const writeSafely = (path: string, content: string | Uint8Array): Promise<void> =>
  about(path, async () => {
    await refuseUnwritable(path);
    const hasOtherNames = ((await statOf(path))?.nlink ?? 1) > 1;
    await outlastLocks(() => (hasOtherNames ? writeInPlace : writeFileAtomic)(path, Buffer.from(content)));
  });

/** A rename would part a file from its hard links. A whole copy stands by while it is written over instead. */
async function writeInPlace(path: string, content: Buffer): Promise<void> {
  const copy = `${path}.${process.pid}.saving`;
  await writeFileAtomic(copy, content);
  const file = await open(path, 'r+');
  try {
    await file.writeFile(content);
    await file.truncate(content.length);
    await file.sync();
  } finally {
    await file.close();
  }
  await rm(copy);
}
