// Before a change replaces anything, each of its folders gets a record of how to take it back. A record names only
// files of its own folder, so one that came with a stranger's files cannot reach any other.
import { readFile, rename, rm } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import * as z from 'zod/mini';
import { Fault, reportOf } from '#shared/basics/fault';
import { readVersionedJson, writeJson } from '#shared/basics/versioned-json';
import { about, exists, isNetworkPath, revisionOf, statOf } from '../disk';
import { contentAt, create, flushFolder, overwrite } from './bytes';
import { BENCHES, benchPath, type Bench } from './claim';
import { outlastLocks } from './windows-locks';

const JOURNAL = 'journal.json';

const stepSchema = z.object({
  name: z.string().check(z.refine((name) => name === basename(name) && !/^\.{0,2}$/.test(name))),
  /** The bench holds its draft as `NUMBER.new`, and the file as it was as `NUMBER.old`. */
  number: z.int(),
  /** Revisions. One that is absent means no file. */
  before: z.optional(z.string()),
  after: z.optional(z.string()),
  isInPlace: z.boolean(),
});

const journalSchema = z.object({
  version: z.literal(1),
  /** All the folders of the change, from this one. */
  folders: z.array(z.string()),
  steps: z.array(stepSchema),
});

/** What a change does to one file. */
export type Step = z.infer<typeof stepSchema> & Bench;

export const targetOf = ({ folder, name }: Step): string => join(folder, name);
export const draftOf = (step: Step): string => benchPath(step, `${step.number}.new`);
export const formerOf = (step: Step): string => benchPath(step, `${step.number}.old`);

export const hasJournal = (bench: Bench): Promise<boolean> => exists(benchPath(bench, JOURNAL));

export async function writeJournals(steps: readonly Step[]): Promise<void> {
  const benches = new Map(steps.map((step) => [step.folder, step]));
  for (const [folder, bench] of benches) {
    const journal = writeJson({
      version: 1,
      folders: [...benches.keys()].map((other) => relative(folder, other)),
      steps: steps.filter((step) => step.folder === folder).map((step) => stepSchema.parse(step)),
    });
    await about(folder, async () => {
      const draft = benchPath(bench, 'journal.new');
      await create(draft, Buffer.from(journal));
      await outlastLocks(() => rename(draft, benchPath(bench, JOURNAL)));
      await flushFolder(benchPath(bench));
    });
  }
}

/** A bench with no journal has replaced nothing. */
export async function readJournal(bench: Bench): Promise<{ folders: string[]; steps: Step[] }> {
  if (!(await hasJournal(bench))) return { folders: [], steps: [] };
  return asTakingBack(bench.folder, async () => {
    const { folders, steps } = readVersionedJson(
      String(await fileAt(benchPath(bench, JOURNAL))),
      journalSchema,
    );
    return {
      folders: folders.filter((other) => !isNetworkPath(other)).map((other) => resolve(bench.folder, other)),
      steps: steps.map((step) => ({ ...step, ...bench })),
    };
  });
}

/** Whether a change that was cut off had left nothing to do. */
export async function isFinished(steps: readonly Step[]): Promise<boolean> {
  for (const step of steps) {
    const state = await asTakingBack(step.folder, () => stateOf(step));
    if (state === 'old' || state === 'torn') return false;
  }
  return true;
}

/**
 * Puts every file back as it was, and resolves to those that it has left because somebody has changed them since.
 * It can be cut off and run again.
 */
export async function takeBack(steps: readonly Step[]): Promise<Step[]> {
  const left: Step[] = [];
  for (const step of steps.filter(({ before, after }) => before !== after)) {
    await asTakingBack(step.folder, async () => {
      const state = await stateOf(step);
      if (state === 'new' || state === 'torn') await restore(step);
      if (state === 'other') left.push(step);
    });
  }
  for (const folder of new Set(steps.map(({ folder }) => folder))) await flushFolder(folder);
  return left;
}

async function restore(step: Step): Promise<void> {
  const target = targetOf(step);
  if (step.before === undefined) return outlastLocks(() => rm(target));
  if (!step.isInPlace) return outlastLocks(() => rename(formerOf(step), target));
  const former = await readFile(formerOf(step));
  if (revisionOf(former) !== step.before) throw Fault.of('fault.notStored');
  return outlastLocks(() => overwrite(target, former));
}

async function stateOf(step: Step): Promise<'old' | 'new' | 'torn' | 'other'> {
  if (step.before === step.after) return 'other';
  const present = await fileAt(targetOf(step));
  const revision = present && revisionOf(present);
  if (revision === step.before) return 'old';
  if (revision === step.after) return 'new';
  if (!present || !step.isInPlace) return 'other';
  const [former, draft] = [await fileAt(formerOf(step)), await fileAt(draftOf(step))];
  const isMixture = present.every((byte, at) => byte === former?.[at] || byte === draft?.[at]);
  return isMixture ? 'torn' : 'other';
}

/** Whatever else stands at the path is not read: that might never end. */
const fileAt = async (path: string) => ((await statOf(path))?.isFile() ? contentAt(path) : undefined);

const asTakingBack = <Result>(folder: string, work: () => Promise<Result>): Promise<Result> =>
  about(folder, work).catch((error: unknown) => {
    throw Fault.of(
      'fault.notTakenBack',
      { cause: reportOf(error).cause, benches: BENCHES },
      { file: folder },
    );
  });
