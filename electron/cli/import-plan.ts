// How the console carries out the plan of an import.
import { Fault, reportOf, type FaultReport } from '#shared/basics/fault';
import { reviewOfPlanned, type ImportPlan } from '#shared/formats/plan';
import { Games } from '../files/game/games';
import { asWritten, noteWritten } from '../files/placed/noting';
import type { FileChange } from '../files/writer/write';
import { bakeFiles } from '../jobs/bake/bake';
import { changesOf } from '../jobs/import';
import { writeOutputs } from './outputs';

export const describeUpdates = ({ animations }: ImportPlan): FaultReport[] =>
  animations.flatMap(
    (each) => reviewOfPlanned(each)?.changes.map((cause) => ({ file: each.path, cause })) ?? [],
  );

/** Gives the files written. A steadied animation is baked from its sheet, which must therefore be written before it. */
export async function writePlan(plan: ImportPlan, force?: boolean): Promise<string[]> {
  const losing = plan.animations.find(({ update }) =>
    update?.doubts.some(({ key }) => key === 'again.marksLost'),
  );
  if (losing && !force) throw Fault.of('again.useForce', {}, { file: losing.path });
  const due = plan.animations.flatMap(({ path, animation, update }) =>
    update && animation.isBakeDue
      ? { path, animation, replaces: [update.revision], placed: 'anew' as const }
      : [],
  );
  const others = changesOf(plan, force).filter((change) => !due.some(({ path }) => path === change.path));
  const anew = new Set(
    plan.animations.flatMap(({ path, update }) => (update && 'rows' in update ? [] : path)),
  );
  const noteOf = (written: readonly FileChange[]) => () =>
    noteWritten(
      written.map((change) => (anew.has(change.path) ? { ...change, placed: 'anew' } : asWritten(change))),
    );

  await writeOutputs(others, [], noteOf(others)).catch((error: unknown) => {
    const isInTheWay =
      reportOf(error).cause.key === 'fault.existsUseForce' &&
      plan.animations.some(({ animation, update }) => animation.origin && !update);
    throw isInTheWay ? new Fault({ ...reportOf(error), cause: { key: 'again.exists' } }) : error;
  });
  const baked = due.length > 0 ? (await bakeFiles(new Games(), due)).changes : [];
  if (baked.length > 0) await writeOutputs(baked, [], noteOf(baked));
  return [...new Set([...others, ...baked].map(({ path }) => path))];
}
