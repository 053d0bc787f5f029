// Copies of the sheets that keyframes were placed on, in the data folder. Their names say all that is known of them.
import { rm, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '#shared/basics/limits';
import { dataFolder } from '../data-folder';
import { statOf } from '../disk';
import { namesIn } from '../reading';
import { writeFiles } from '../writer/write';

/** Three checksums: of its pixels, of its bytes, and of the path of the sheet that it was. */
export interface SheetVersion {
  readonly picture: string;
  readonly bytes: string;
  readonly sheet: string;
}

export type KeptSheet = SheetVersion & { readonly path: string };

export const keptFolder = (): string => join(dataFolder(), 'sheets');

export async function listKeptSheets(): Promise<KeptSheet[]> {
  const folder = keptFolder();
  return (await namesIn(folder).catch(() => [])).flatMap((name) => {
    const [, picture, bytes, sheet] = /^(\w+)-(\w+)-(\w+)\.\w+$/.exec(name) ?? [];
    return picture && bytes && sheet ? { picture, bytes, sheet, path: join(folder, name) } : [];
  });
}

/** Says that a file of the store is still in use, and gives whether it is there. */
export const touch = (path: string): Promise<boolean> =>
  utimes(path, new Date(), new Date()).then(
    () => true,
    () => false,
  );

/** Never fails: without the copy, a change is still noticed. */
export async function keepSheet(
  { picture, bytes, sheet }: SheetVersion,
  image: { readonly type: string; readonly bytes: Uint8Array },
  mostBytes = LIMITS.keptSheetsMegabytes * 2 ** 20,
): Promise<void> {
  const path = join(keptFolder(), `${picture}-${bytes}-${sheet}.${image.type}`);
  if (image.bytes.length > mostBytes / 2 || (await touch(path))) return;
  await writeFiles([{ path, content: image.bytes, replaces: 'anything' }])
    .then(() => dropLeastUsed(image.bytes.length, mostBytes))
    .catch(() => undefined);
}

/** By when they were last used. What has gone, or is no file, is left out. */
export async function latestFirst<File extends { readonly path: string }>(files: readonly File[]) {
  const measured = await Promise.all(files.map(async (file) => ({ file, stats: await statOf(file.path) })));
  return measured
    .flatMap(({ file, stats }) => (stats?.isFile() ? { ...file, size: stats.size, used: stats.mtimeMs } : []))
    .sort((a, b) => b.used - a.used);
}

/** What this process believes each store to hold, so that it does not measure every file for every new one. */
const totals = new Map<string, number>();

async function dropLeastUsed(added: number, mostBytes: number): Promise<void> {
  const folder = keptFolder();
  let total = (totals.get(folder) ?? Infinity) + added;
  if (total > mostBytes) {
    total = 0;
    const files = (await namesIn(folder)).map((name) => ({ path: join(folder, name) }));
    for (const { path, size } of await latestFirst(files)) {
      if (total + size <= mostBytes) total += size;
      else await rm(path, { force: true });
    }
  }
  totals.set(folder, total);
}
