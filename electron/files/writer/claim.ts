// A run that writes in a folder first makes a bench there: a hidden folder of its own, which holds its drafts
// and tells other runs that it is at work.
import { createHash, randomBytes } from 'node:crypto';
import { chmod, chown, lstat, mkdir, readdir, rm, rmdir, stat, utimes } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { about, exists, foldersAbove, statOf, unlessAbsent } from '../disk';
import { outlastLocks } from './windows-locks';

export const BENCHES = '.keyreel-writing';

const HEARTBEAT_MS = 2_000;
/** For a run whose process cannot be asked after: it is on another machine, or its number has been given out again. */
const SILENT_WHEN_DEAD_MS = 30_000;

const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const CLAIM_ID = /^([\da-f]{8})-([1-9]\d{0,8})-[\da-f]{8}$/;

const heldByThisProcess = new Set<string>();

/** One claim's place in one folder. */
export interface Bench {
  readonly folder: string;
  readonly id: string;
}

export const benchPath = ({ folder, id }: Bench, name = ''): string => join(folder, BENCHES, id, name);

/** Links are not followed, since a folder may come from a stranger. */
export async function benchesIn(folder: string): Promise<Bench[]> {
  const benches = join(folder, BENCHES);
  if (!(await lstat(benches).catch(() => undefined))?.isDirectory()) return [];
  const entries = (await readdir(benches, { withFileTypes: true }).catch(unlessAbsent)) ?? [];
  return entries
    .filter((entry) => entry.isDirectory() && CLAIM_ID.test(entry.name))
    .map(({ name: id }) => ({ folder, id }));
}

export async function isAbandoned(bench: Bench): Promise<boolean> {
  const [, machine, pid] = CLAIM_ID.exec(bench.id) ?? [];
  const isLocal = machine === MACHINE;
  if (isLocal && Number(pid) === process.pid) return !heldByThisProcess.has(bench.id);
  if (isLocal && !isRunning(Number(pid))) return true;
  const touched = (await statOf(benchPath(bench)))?.mtimeMs ?? 0;
  return Math.abs(Date.now() - touched) > SILENT_WHEN_DEAD_MS;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export const clearBench = (bench: Bench): Promise<void> =>
  outlastLocks(() => rm(benchPath(bench), { recursive: true, force: true }));

/** One run's benches. They do not yet mean that it is this run's turn: see `inTurn`. */
export class Claim {
  readonly id = `${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}`;
  /** Set when the benches hold what a later run needs to take a change back. */
  leavesBenches = false;

  private readonly benches: Bench[] = [];
  private readonly heartbeat = setInterval(() => void this.touch(new Date()), HEARTBEAT_MS).unref();

  /** The folders that it has to make are added to `newFolders`, and removed again if they stay empty. */
  constructor(private readonly newFolders: Set<string>) {
    heldByThisProcess.add(this.id);
  }

  stake(folder: string): Promise<void> {
    return about(folder, async () => {
      for (const above of foldersAbove(folder)) {
        if (await exists(above)) break;
        this.newFolders.add(above);
      }
      const inTheWay = await lstat(join(folder, BENCHES)).catch(() => undefined);
      if (inTheWay?.isDirectory() === false)
        throw Fault.of('fault.exists', {}, { file: join(folder, BENCHES) });
      const bench = { folder, id: this.id };
      this.benches.push(bench);
      await makeFolder(benchPath(bench));
      await shareLikeFolder(bench);
    });
  }

  /** Never fails: whatever it cannot remove, the next run will. */
  async withdraw(): Promise<void> {
    clearInterval(this.heartbeat);
    if (this.leavesBenches) await this.touch(new Date(0));
    else await Promise.allSettled(this.benches.map(clearBench));
    heldByThisProcess.delete(this.id);
    const innermostFirst = [
      ...this.benches.map((bench) => dirname(benchPath(bench))),
      ...this.newFolders,
    ].sort((a, b) => b.length - a.length);
    // This removes only what is empty, and so nothing of another run's.
    for (const folder of innermostFirst) await rmdir(folder).catch(() => undefined);
  }

  private touch(time: Date): Promise<unknown> {
    return Promise.allSettled(this.benches.map((bench) => utimes(benchPath(bench), time, time)));
  }
}

/** Whoever may write in the folder must be able to take a turn there, and to clear up if this run dies. */
async function shareLikeFolder(bench: Bench): Promise<void> {
  const { mode, uid, gid } = await stat(bench.folder);
  const isMineAlone = uid === (process.getuid?.() ?? uid) && (mode & 0o022) === 0;
  if (isMineAlone) return;
  for (const path of [dirname(benchPath(bench)), benchPath(bench)]) {
    // Only root may give it another owner, and only its owner may do the rest.
    await Promise.allSettled([chown(path, uid, -1), chown(path, -1, gid), chmod(path, mode & 0o7777)]);
  }
}

/** Another run that is just leaving may remove the empty folders above it meanwhile. */
async function makeFolder(path: string, tries = 20): Promise<void> {
  try {
    await outlastLocks(() => mkdir(path, { recursive: true }));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || tries === 1) throw error;
    await makeFolder(path, tries - 1);
  }
}
