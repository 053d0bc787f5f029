// What reading and writing share. Failures come out as a `Fault` that names the file.
import { createHash } from 'node:crypto';
import { readlink, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { hasWildcard } from '#shared/basics/paths';
import type { MessageKey } from '#shared/locales/message';
import { realPathOf } from './real-path';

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
  ENAMETOOLONG: 'fault.nameTooLong',
  EEXIST: 'fault.exists',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'fault.notUtf8',
};

function causeOf({ code = '', syscall }: NodeJS.ErrnoException, file: string): MessageKey {
  // Windows gives this one code for both.
  if (process.platform === 'win32' && code === 'EPERM' && syscall === 'rename') return 'fault.busyOrDenied';
  const cause = CAUSES[code] ?? 'fault.system';
  return cause === 'fault.notFound' && hasWildcard(file) ? 'fault.noMatch' : cause;
}

/** Runs work on a file, so that whatever goes wrong names that file and a cause in plain words. */
export async function about<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Fault) throw new Fault({ file, ...error.report });
    const { code, message: detail } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw Fault.of(causeOf(error as NodeJS.ErrnoException, file), { detail }, { file });
  }
}

export const statOf = (path: string) => stat(path).catch(() => undefined);

export const exists = async (path: string): Promise<boolean> => (await statOf(path)) !== undefined;

export const isFolder = async (path: string): Promise<boolean> =>
  (await statOf(path))?.isDirectory() ?? false;

/** For a `catch`: gives undefined where nothing is at the path, and throws any other error on. */
export function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
  return undefined;
}

/** The one path of a file, however it was reached. The file need not exist yet, even behind a link. */
export async function canonicalPath(path: string): Promise<string> {
  const absolute = resolve(path);
  return realPathOf(absolute).catch(async ({ code }: NodeJS.ErrnoException) => {
    if (dirname(absolute) === absolute) return absolute;
    const folder = await canonicalPath(dirname(absolute));
    const link = code === 'ENOENT' && (await readlink(absolute).catch(() => undefined));
    return link ? canonicalPath(resolve(folder, link)) : join(folder, basename(absolute));
  });
}

/** The folder and each one above it, up to the root. */
export function foldersAbove(folder: string): string[] {
  const folders = [folder];
  for (let above = dirname(folder); above !== folders.at(-1); above = dirname(above)) folders.push(above);
  return folders;
}

/** Merely asking after such a path makes Windows send the user's credentials to that host. */
export const isNetworkPath = (path: string): boolean =>
  /^\s*([\\/]{2}|[\\/]\?\?|[a-z][a-z\d+.-]+:)/i.test(path);

/** Tells one content of a file from another. Time and size cannot: `0.1` to `0.2` may change neither. */
export const revisionOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('base64url');
