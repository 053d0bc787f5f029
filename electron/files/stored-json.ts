import type * as z from 'zod/mini';
import { reportOf, type FaultReport } from '#shared/basics/fault';
import { readVersionedJson } from '#shared/basics/versioned-json';
import { exists } from './disk';
import { readText } from './reading';
import { renameInTurn } from './writer/write';

/** A backup holds the largest animation, escaped. */
const LIMIT_IN_MEGABYTES = 128;

/** Renames a file that cannot be used, so that it is out of the way and not lost. Returns its new path. */
export const setAside = (path: string): Promise<string> =>
  renameInTurn(path, async () => {
    let aside = `${path}.damaged`;
    for (let number = 2; await exists(aside); number++) aside = `${path}.damaged-${number}`;
    return aside;
  });

/** Reads a file of Keyreel's own. One that is damaged is set aside and reported, and counts as absent. */
export async function loadStored<Value, Result>(
  path: string,
  schema: z.ZodMiniType<Value>,
  use: (value: Value) => Result | Promise<Result>,
  onSetAside: (report: FaultReport) => void,
): Promise<Result | undefined> {
  if (!(await exists(path))) return undefined;
  try {
    return await use(readVersionedJson(await readText(path, LIMIT_IN_MEGABYTES), schema));
  } catch (error) {
    onSetAside({ cause: reportOf(error).cause, file: await setAside(path).catch(() => path) });
    return undefined;
  }
}
