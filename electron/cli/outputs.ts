// How the console modes write.
import { Fault } from '#shared/basics/fault';
import type { AnimationFile } from '../files/animations';
import { canonicalPath } from '../files/disk';
import { asWritten, noteWritten } from '../files/placed/noting';
import { SheetUsers } from '../files/sheet-users';
import { writeFiles, type FileChange } from '../files/writer/write';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Ctrl+C takes the change back before it ends the process. If it comes too late for that, the run ends as usual. */
export async function writeInterruptibly<Result>(
  write: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController();
  const onSignal = (name: NodeJS.Signals) => stop.abort(name);
  // Not `once`: under npx, one Ctrl+C arrives twice.
  for (const name of STOP_SIGNALS) process.on(name, onSignal);
  try {
    return await write(stop.signal).finally(() =>
      STOP_SIGNALS.forEach((name) => process.off(name, onSignal)),
    );
  } catch (error) {
    if (error === stop.signal.reason) process.kill(process.pid, error as NodeJS.Signals);
    const isInTheWay = error instanceof Fault && error.report.cause.key === 'fault.exists';
    throw isInTheWay ? new Fault({ ...error.report, cause: { key: 'fault.existsUseForce' } }) : error;
  }
}

/** For a mode that places no keyframes, and so leaves `keyreel.json` alone. */
export const NOTHING_PLACED = (): Promise<void> => Promise.resolve();

/**
 * Writes all or none, and then has it noted what the keyframes were placed on.
 * Not even `--force` replaces the sheet of an animation near the outputs or the `inputs`.
 */
export function writeOutputs(
  changes: readonly FileChange[],
  inputs: readonly string[] = [],
  note = () => noteWritten(changes.map(asWritten)),
): Promise<void> {
  const users = new SheetUsers(
    inputs,
    changes.map(({ path }) => path),
  );
  const review = () => users.refuseToReplace(changes).then(() => []);
  return writeInterruptibly((signal) => writeFiles(changes, { signal, review }).then(note));
}

/** What an `--out` file may replace. Where it is its own `source`, only what was read: another run may be editing it. */
export async function replaceable(
  path: string,
  force = false,
  source?: AnimationFile,
): Promise<FileChange['replaces']> {
  if (!force) return [];
  const isSource = source && (await canonicalPath(source.path)) === (await canonicalPath(path));
  return isSource ? [source.revision] : 'anything';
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
