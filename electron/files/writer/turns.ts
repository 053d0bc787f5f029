// One run at a time writes in a folder, and it first clears up after any that died there.
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from '#shared/basics/fault';
import { Queue } from '#shared/basics/queue';
import { about, canonicalPath } from '../disk';
import { warn } from '../warnings';
import { benchesIn, Claim, clearBench, isAbandoned, type Bench } from './claim';
import { hasJournal, isFinished, readJournal, takeBack, type Step } from './journal';

const PATIENCE_MS = 60_000;
const LONGEST_PAUSE_MS = 500;

/** The runs of this process need not ask the disk whose turn it is. */
const queues = new Map<string, Queue>();

/** Runs `work` while no other run writes in these folders. */
export async function inTurn<Result>(
  folders: readonly string[],
  work: (claim: Claim) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const [first = ''] = folders;
  const queue = queues.get(first) ?? new Queue();
  queues.set(first, queue);
  return queue.add(() => claimAndRun(folders, work, signal));
}

/** A run stakes its claim and then looks for others: of two that come at once, at least one steps back. */
async function claimAndRun<Result>(
  folders: readonly string[],
  work: (claim: Claim) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const [wanted, newFolders] = [new Set(folders), new Set<string>()];
  const wait = waiting(signal);
  for (;;) {
    let rival = await firstAtWork(await benchesInAll(wanted));
    if (!rival) {
      const claim = new Claim(newFolders);
      try {
        for (const folder of wanted) await claim.stake(folder);
        const others = (await benchesInAll(wanted)).filter(({ id }) => id !== claim.id);
        rival = await firstAtWork(others);
        if (!rival && (await recover(others, wanted))) return await work(claim);
      } finally {
        await claim.withdraw();
      }
    }
    if (rival) await wait(rival);
  }
}

const settling = new Map<string, Promise<void>>();

/** For a reader: waits while files of the folder are being replaced, and takes back a change that was cut off. */
export function settle(folder: string): Promise<void> {
  const settled = settling.get(folder) ?? settleAlone(folder).finally(() => settling.delete(folder));
  settling.set(folder, settled);
  return settled;
}

async function settleAlone(folder: string, wait = waiting()): Promise<void> {
  const benches = await benchesInAll([folder]);
  if (benches.length === 0) return;
  const replacing = [];
  for (const bench of benches) if (await hasJournal(bench)) replacing.push(bench);
  const rival = await firstAtWork(benches);
  if (rival && replacing.length > 0) return wait(rival).then(() => settleAlone(folder, wait));
  if (rival) return;
  await inTurn([await canonicalPath(folder)], () => Promise.resolve()).catch((error: unknown) => {
    // Drafts alone do no harm, and a folder that may only be read keeps them.
    if (replacing.length > 0) throw error;
  });
}

/** Resolves to false, having added to `held`, if a change reached into folders that must be claimed first. */
async function recover(abandoned: readonly Bench[], held: Set<string>): Promise<boolean> {
  for (const id of new Set(abandoned.map((bench) => bench.id))) {
    const benches = abandoned.filter((bench) => bench.id === id);
    const journals = await Promise.all(benches.map(readJournal));
    const count = held.size;
    for (const bench of await benchesInAll(new Set(journals.flatMap(({ folders }) => folders)))) {
      if (bench.id === id) held.add(await canonicalPath(bench.folder));
    }
    if (held.size > count) return false;

    const steps = journals.flatMap((journal) => journal.steps);
    if (!(await isFinished(steps))) announce(steps, await takeBack(steps));
    for (const bench of benches) await about(bench.folder, () => clearBench(bench));
  }
  return true;
}

function announce(steps: readonly Step[], left: readonly Step[]): void {
  for (const folder of new Set(steps.map((step) => step.folder))) {
    const names = left.flatMap((step) => (step.folder === folder ? step.name : [])).join(', ');
    warn({
      key: names ? 'notice.partlyTakenBack' : 'notice.takenBack',
      params: { folder, names },
    });
  }
}

async function benchesInAll(folders: Iterable<string>): Promise<Bench[]> {
  const lists = [...folders].map((folder) => about(folder, () => benchesIn(folder)));
  return (await Promise.all(lists)).flat();
}

async function firstAtWork(benches: readonly Bench[]): Promise<Bench | undefined> {
  for (const bench of benches) if (!(await isAbandoned(bench))) return bench;
  return undefined;
}

/** The pauses are uneven and grow, so that runs which have stepped back do not meet again. */
function waiting(signal?: AbortSignal): (rival: Bench) => Promise<void> {
  const start = Date.now();
  return async ({ folder }) => {
    const waited = Date.now() - start;
    if (waited > PATIENCE_MS) throw Fault.of('fault.otherRun', {}, { file: folder });
    await sleep(Math.random() * Math.min(20 + waited / 2, LONGEST_PAUSE_MS));
    signal?.throwIfAborted();
  };
}
