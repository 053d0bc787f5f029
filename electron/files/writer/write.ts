// The one way that Keyreel changes files. docs/safety.md says what it promises.
import { constants } from 'node:fs';
import { access, link, readFile, rename, stat } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { about, canonicalPath, revisionOf, statOf, unlessAbsent } from '../disk';
import { create, flushFolder, overwrite, revisionAt } from './bytes';
import type { Claim } from './claim';
import { draftOf, formerOf, takeBack, targetOf, writeJournals, type Step } from './journal';
import { inTurn } from './turns';
import { outlastLocks } from './windows-locks';

export interface FileChange {
  readonly path: string;
  /** Undefined removes the file. */
  readonly content: string | Uint8Array | undefined;
  /** The revisions that a file at the path may hold. With none, there must be no file. */
  readonly replaces: readonly string[] | 'anything';
}

export interface WriteOptions {
  /** Stops the change and takes it back, unless its last file is already in place. */
  readonly signal?: AbortSignal;
  /** Looks at the folders once no other run can write in them. It may refuse, or give more changes there. */
  readonly review?: () => Promise<readonly FileChange[]>;
}

/** `path` is how the caller named the file, for messages. */
type Staged = Step & Pick<FileChange, 'path'>;

/**
 * Makes all of the changes or none. Every file is drafted and read back before the first is replaced.
 * Folders are made as needed. Links, owners and permissions are kept.
 */
export async function writeFiles(
  changes: readonly FileChange[],
  { signal, review }: WriteOptions = {},
): Promise<void> {
  const located = await locate(changes);
  const work = async (claim: Claim) => {
    const all = await eachFileOnce([...located, ...(await locate((await review?.()) ?? []))]);
    const steps: Staged[] = [];
    for (const [number, change] of all.entries()) {
      signal?.throwIfAborted();
      const step = await about(change.path, () => stage(change, claim, number));
      if (step) steps.push(step);
    }
    await commit(steps, claim, signal);
  };
  await inTurn(
    located.map(({ target }) => dirname(target)),
    work,
    signal,
  );
}

/** Gives a file another name in its folder. `review` must refuse a name that is taken. */
export const renameInTurn = (path: string, review: () => Promise<string>): Promise<string> =>
  about(path, async () =>
    inTurn([await canonicalPath(dirname(path))], async () => {
      const renamed = await review();
      await outlastLocks(() => rename(path, renamed));
      return renamed;
    }),
  );

type Located = FileChange & { readonly target: string };

/** What is written goes through a symbolic link. What is removed is the link. */
async function locate(changes: readonly FileChange[]): Promise<Located[]> {
  const located: Located[] = [];
  for (const change of changes) {
    const { path, content } = change;
    await about(path, () => refuseUnwritable(change));
    const target = await (content === undefined
      ? canonicalPath(dirname(path)).then((folder) => join(folder, basename(path)))
      : canonicalPath(path));
    located.push({ ...change, target });
  }
  return located;
}

async function refuseUnwritable({ path }: FileChange): Promise<void> {
  if (path.endsWith('/') || path.endsWith(sep)) throw Fault.of('fault.notAFile');
  const present = await statOf(path);
  if (!present) return;
  if (!present.isFile()) throw Fault.of('fault.notAFile');
  // Replacing by rename needs only the folder's permission, and would pass over the file's own.
  if ((present.mode & 0o222) === 0) throw Fault.of('fault.readOnly');
  await access(path, constants.W_OK);
}

/** A file may be named twice, or by two of its links, as long as it gets one content. */
async function eachFileOnce(changes: readonly Located[]): Promise<Located[]> {
  const byFile = new Map<string, Located>();
  for (const change of changes) {
    const stats = await stat(change.target, { bigint: true }).catch(() => undefined);
    const key = stats && stats.nlink > 1 && change.content ? `${stats.dev}:${stats.ino}` : change.target;
    const first = byFile.get(key);
    if (!first) byFile.set(key, change);
    else if (revisionOf(first.content ?? '') !== revisionOf(change.content ?? '')) {
      throw Fault.of('fault.writtenTwice', { other: first.path }, { file: change.path });
    }
  }
  return [...byFile.values()];
}

async function stage(change: Located, { id }: Claim, number: number): Promise<Staged | undefined> {
  const { path, target, content, replaces } = change;
  const before = await revisionAt(target);
  if (before !== undefined && replaces !== 'anything' && !replaces.includes(before)) {
    throw Fault.of(replaces.length === 0 ? 'fault.exists' : 'fault.changedOnDisk');
  }
  const step = {
    path,
    id,
    folder: dirname(target),
    name: basename(target),
    number,
    before,
    isInPlace: false,
  };
  if (content === undefined) return before === undefined ? undefined : step;

  const model = await stat(target, { bigint: true }).catch(unlessAbsent);
  const isAlike = await create(
    draftOf(step),
    typeof content === 'string' ? Buffer.from(content) : content,
    model,
  );
  // A rename would part the file from its hard links, or give it another owner.
  return { ...step, after: revisionOf(content), isInPlace: !isAlike || (model?.nlink ?? 1) > 1 };
}

async function commit(steps: readonly Staged[], claim: Claim, signal?: AbortSignal): Promise<void> {
  // One rename happens or does not, and needs no way back.
  if (steps.length > 1 || steps[0]?.isInPlace) {
    for (const step of steps) await about(step.path, () => keepFormer(step));
    await writeJournals(steps);
  }
  const begun: Staged[] = [];
  try {
    for (const step of steps) {
      await about(step.path, async () => {
        // Other programs know nothing of turns.
        if ((await revisionAt(targetOf(step))) !== step.before) throw Fault.of('fault.changedOnDisk');
        signal?.throwIfAborted();
        begun.push(step);
        await outlastLocks(() => replace(step));
      });
    }
  } catch (error) {
    claim.leavesBenches = true;
    await takeBack(begun);
    claim.leavesBenches = false;
    throw error;
  }
  for (const folder of new Set(steps.map((step) => step.folder))) await flushFolder(folder);
}

/** As a second name where that can be, which takes no room. A file that is removed is kept by being moved there. */
async function keepFormer(step: Step): Promise<void> {
  if (step.before === undefined || step.after === undefined) return;
  const [target, former] = [targetOf(step), formerOf(step)];
  const copy = async () => create(former, await readFile(target), await stat(target, { bigint: true }));
  // While another program holds a file open, Windows may not let its second name be removed again.
  await (step.isInPlace || process.platform === 'win32' ? copy() : link(target, former).catch(copy));
}

async function replace(step: Step): Promise<void> {
  if (step.after === undefined) return rename(targetOf(step), formerOf(step));
  if (step.isInPlace) return overwrite(targetOf(step), await readFile(draftOf(step)));
  return rename(draftOf(step), targetOf(step));
}
