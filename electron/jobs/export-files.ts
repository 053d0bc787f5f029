// Puts an export on disk, in place of nothing that someone needs.
import { dirname, join } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { groupBy } from '#shared/basics/group-by';
import { leftoverFrames } from '#shared/formats/png-frames';
import type { ExportResult } from '#shared/formats/requests';
import { canonicalPath, revisionOf } from '../files/disk';
import { namesIn, revisionOnDisk } from '../files/reading';
import { SheetUsers } from '../files/sheet-users';
import { writeFiles, type FileChange } from '../files/writer/write';
import type { ExportRequest } from './export';

export interface Export extends Pick<ExportResult, 'losses'> {
  readonly files: readonly { readonly path: string; readonly content: string | Uint8Array }[];
}

export async function writeExport(
  { files, losses }: Export,
  request: ExportRequest,
  signal?: AbortSignal,
): Promise<ExportResult> {
  const { format, replace = false } = request;
  const change = (path: string, content: FileChange['content']): FileChange => {
    const agreed = typeof replace === 'object' && replace[path];
    return { path, content, replaces: replace === true ? 'anything' : agreed ? [agreed] : [] };
  };
  const paths = files.map(({ path }) => path);
  const changes = files.map(({ path, content }) => change(path, content));
  const [removed, kept]: [string[], string[]] = [[], []];

  const review = async () => {
    await refuseToOverwrite(changes, request);
    if (format !== 'png') return [];
    for (const [folder, frames] of groupBy(paths, dirname)) {
      const { tail, strays } = leftoverFrames(frames, await namesIn(folder));
      for (const name of tail) {
        const path = join(folder, name);
        if (await isInTheWay(change(path, undefined))) kept.push(name);
        else removed.push(path);
      }
      kept.push(...strays);
    }
    const removals = removed.map((path) => change(path, undefined));
    await refuseToOverwrite(removals, request);
    return removals;
  };
  await writeFiles(changes, { review, signal });
  return {
    files: paths,
    revisions: Object.fromEntries(files.map(({ path, content }) => [path, revisionOf(content)])),
    removed,
    losses: [...losses, ...kept.map((name) => ({ key: 'export.strayFrame' as const, params: { name } }))],
  };
}

async function isInTheWay({ path, replaces }: FileChange): Promise<boolean> {
  if (replaces === 'anything') return false;
  const present = await revisionOnDisk(path);
  return present !== undefined && !replaces.includes(present);
}

/** The writer would name only the first file in the way. The designer is asked about all at once. */
async function refuseToOverwrite(changes: readonly FileChange[], { items }: ExportRequest): Promise<void> {
  const inputs = new Set(items.flatMap(({ path, sheet }) => [path ?? [], sheet ?? []].flat()));
  const spared = new Set(await Promise.all([...inputs].map(canonicalPath)));
  const inTheWay: FileChange[] = [];
  for (const change of changes) {
    const { path: file } = change;
    if (spared.has(await canonicalPath(file))) throw Fault.of('export.overInput', {}, { file });
    if (await isInTheWay(change)) inTheWay.push(change);
  }
  const documents = items.flatMap(({ path }) => path ?? []);
  await new SheetUsers(
    documents,
    changes.map(({ path }) => path),
  ).refuseToReplace(changes);

  const edited = inTheWay.find(({ replaces }) => replaces.length > 0);
  const file = (edited ?? inTheWay[0])?.path;
  if (file)
    throw Fault.of(edited ? 'fault.changedOnDisk' : 'fault.exists', { count: inTheWay.length }, { file });
}
