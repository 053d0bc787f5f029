// Plans the import of a CSV, whose file column says which animation each row belongs to.
import { join } from 'node:path';
import { setTexture } from '#shared/animation/edits';
import { createAnimation, namesNoSheet } from '#shared/animation/model';
import { Fault, type FaultReport } from '#shared/basics/fault';
import { LIMITS } from '#shared/basics/limits';
import { isXmlName, safeStem, stemOf } from '#shared/basics/paths';
import type { PlannedAnimation } from '#shared/formats/plan';
import { applyRows, type FileRows } from '#shared/formats/table/apply';
import { readCsv } from '#shared/formats/table/csv';
import { findDoubts } from '#shared/formats/table/doubts';
import { cellFault } from '#shared/formats/table/rows';
import { about } from '../files/disk';
import type { Games } from '../files/game/games';
import { LoosePaths } from '../files/loose-paths';
import { readText } from '../files/reading';
import type { ImportRequest } from './import';
import { latestOf } from './latest';
import { warnerFor } from './read-sources';

export const planTable = (
  table: string,
  { folder, texture, unsaved }: ImportRequest,
  warnings: FaultReport[],
  games: Games,
): Promise<PlannedAnimation[]> =>
  about(table, async () => {
    const files = readCsv(await readText(table, LIMITS.xmlMegabytes), warnerFor(warnings, table));
    if (files.length === 0) throw Fault.of('format.noAnimations');
    const planned: PlannedAnimation[] = [];
    for (const rows of files) {
      const { path, isNew } = await locate(rows, folder);
      const latest = isNew ? undefined : await latestOf(games, path, unsaved);
      const before =
        latest?.animation ?? (await games.asNewFile(createAnimation({ name: stemOf(path) }), path));
      let animation = applyRows(before, rows);
      const doubts = findDoubts(before, animation, rows.frames);
      if (texture && namesNoSheet(animation.texturePath))
        animation = await games.withSheet(animation, path, texture);
      const sheet = await games.sheetOf(path, animation.texturePath);
      if (isNew && sheet.status === 'found')
        animation = setTexture(animation, sheet.pathForGame ?? animation.texturePath, sheet);
      if (sheet.status !== 'found' && sheet.status !== 'unnamed') {
        const params = {
          path: animation.texturePath,
          ...(sheet.status === 'unreadable' && { cause: sheet.cause }),
        };
        warnings.push({ file: path, cause: { key: `problem.${sheet.status}-texture`, params } });
      }
      const image = sheet.status === 'found' ? sheet.path : undefined;
      planned.push({
        path,
        animation,
        sheet: image,
        update: latest && { before, revision: latest.revision, rows, doubts },
      });
    }
    return planned;
  });

/** The one of the `folders` that has the most of the files that the table names, if any has one. */
export const homeOfTable = (table: string, folders: readonly string[]): Promise<string | undefined> =>
  about(table, async () => {
    const files = readCsv(await readText(table, LIMITS.xmlMegabytes), () => undefined);
    let best: { folder?: string; count: number } = { count: 0 };
    for (const folder of folders) {
      let count = 0;
      for (const rows of files) if (!(await locate(rows, folder)).isNew) count++;
      if (count > best.count) best = { folder, count };
    }
    return best.folder;
  });

/** An unsafe name is refused, not corrected: a corrected one could be another animation's. */
async function locate(
  { file, firstRow }: FileRows,
  folder: string,
): Promise<{ path: string; isNew: boolean }> {
  const name = isXmlName(file) ? file : `${file}.xml`;
  const parts = name.split(/[\\/]/).filter((part) => part !== '.');
  const refusal = cellFault('table.badFile', { number: firstRow, cells: { file } }, 'file');
  if (parts.some((part) => /^[. ]*$|^[a-z]:/i.test(part))) throw refusal;
  const present = await new LoosePaths().follow(folder, parts.join('/'));
  if (present) return { path: present, isNew: false };
  if (![...parts.slice(0, -1), stemOf(name)].every((part) => safeStem(part) === part)) throw refusal;
  return { path: join(folder, ...parts), isNew: true };
}
