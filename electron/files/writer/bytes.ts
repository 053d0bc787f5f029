// The few calls that put bytes on a disk. A system may take fewer than it was given, so each reads them back.
import { constants, type BigIntStats } from 'node:fs';
import { open, readFile, type FileHandle } from 'node:fs/promises';
import { Fault } from '#shared/basics/fault';
import { revisionOf, unlessAbsent } from '../disk';

async function fill(path: string, file: FileHandle, content: Uint8Array): Promise<void> {
  await file.writeFile(content);
  await file.truncate(content.length);
  await file.sync();
  if (!(await readFile(path)).equals(content)) throw Fault.of('fault.notStored');
}

/** Resolves to whether the new file could be given the owner and permissions of `model`. */
export async function create(path: string, content: Uint8Array, model?: BigIntStats): Promise<boolean> {
  // Private until it has the model's permissions, which may be stricter than the usual ones.
  const file = await open(path, 'wx', model && 0o600);
  try {
    await fill(path, file, content);
    return model ? await makeLike(file, model) : true;
  } finally {
    await file.close();
  }
}

async function makeLike(file: FileHandle, { uid, gid, mode }: BigIntStats): Promise<boolean> {
  const own = await file.stat({ bigint: true });
  try {
    if (own.uid !== uid || own.gid !== gid) await file.chown(Number(uid), Number(gid));
    if (own.mode !== mode) await file.chmod(Number(mode) & 0o7777);
    return true;
  } catch {
    return false;
  }
}

/** Keeps the file itself, with all its names, and so can be cut off half way. */
export async function overwrite(path: string, content: Uint8Array): Promise<void> {
  const file = await open(path, constants.O_WRONLY | constants.O_NOFOLLOW);
  try {
    await fill(path, file, content);
  } finally {
    await file.close();
  }
}

/** Puts a folder's names on the disk. Windows and some file systems have no such call. */
export async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** Undefined where there is no file. */
export const contentAt = (path: string): Promise<Buffer | undefined> => readFile(path).catch(unlessAbsent);

export async function revisionAt(path: string): Promise<string | undefined> {
  const content = await contentAt(path);
  return content && revisionOf(content);
}
