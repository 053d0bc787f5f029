import { dirname } from 'node:path';
import { readAnimation } from '#shared/animation/read';
import { Fault } from '#shared/basics/fault';
import { safeStem } from '#shared/basics/paths';
import { exportsOneFile } from '#shared/formats/export-list';
import { canonicalPath } from '../files/disk';
import { revisionOnDisk } from '../files/reading';
import { gamesOf, type Desktop, type Handlers } from './desktop';
import { chooseExportPath, chooseToOpen } from './dialogs';

/** The window may export only to where the designer has said. */
export function exportHandlers(desktop: Desktop) {
  const { access, jobs } = desktop;
  const exportPlaces = new Set<string>();

  async function chooseFolder({ near }: { near?: string }): Promise<string | undefined> {
    const [chosen] = await chooseToOpen(desktop, 'folder', near);
    const folder = chosen && (await canonicalPath(chosen));
    if (folder) access.allowFolder(folder);
    return folder;
  }

  return {
    chooseFolder,

    async chooseExportPlace({ format, count, name, near }) {
      const isOneFile = exportsOneFile(format, count);
      const { path, isConfirmed = false } = isOneFile
        ? ((await chooseExportPath(desktop, format, safeStem(name), near)) ?? {})
        : { path: await chooseFolder({ near }) };
      if (!path) return undefined;
      exportPlaces.add(path);
      // The next dialog starts there.
      if (isOneFile) access.allowFolder(dirname(path));
      return { path, isFolder: !isOneFile, revision: isConfirmed ? await revisionOnDisk(path) : undefined };
    },

    async runExport({
      job,
      items,
      unreadable,
      options: { backdrop, color, ...options },
      out,
      root,
      replace,
    }) {
      if (!exportPlaces.has(out)) throw Fault.of('fault.notOpened', {}, { file: out });
      const games = gamesOf(access);
      const read = items.map(async ({ text, path, sheet, source }) => ({
        animation: path ? await games.read(text, access.file(path)) : readAnimation(text),
        path,
        sheet: sheet && access.image(sheet),
        source: source && access.image(source),
      }));
      return jobs.run(job, 'runExport', {
        ...options,
        items: await Promise.all(read),
        unreadable: unreadable.map((path) => access.file(path)),
        language: desktop.language.language,
        background: backdrop === 'color' ? color : undefined,
        hideBackground: backdrop !== 'sheet',
        out,
        root: root && access.folder(root),
        replace,
      });
    },
  } satisfies Partial<Handlers>;
}
