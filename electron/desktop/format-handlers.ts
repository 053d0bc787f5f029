import { dirname, join } from 'node:path';
import { readAnimation } from '#shared/animation/read';
import { Fault } from '#shared/basics/fault';
import { isImageName, safeStem, stemOf } from '#shared/basics/paths';
import { exportsOneFile } from '#shared/formats/export-list';
import { importFormatOf } from '#shared/formats/import-list';
import { isUnchanged } from '#shared/formats/plan';
import { animationChange } from '../files/animations';
import { canonicalPath, foldersAbove, isFolder } from '../files/disk';
import { asWritten, noteWritten } from '../files/placed/noting';
import { revisionOnDisk } from '../files/reading';
import { writeFiles } from '../files/writer/write';
import { gamesOf, type Desktop, type Handlers } from './desktop';
import { chooseExportPath, chooseToOpen } from './dialogs';

/** Calls about other tools' formats. The window may write only where a plan or the designer has said. */
export function formatHandlers(desktop: Desktop) {
  const { access, jobs, opener } = desktop;
  /** The folder that each planned file is imported into. */
  const planned = new Map<string, string>();
  const exportPlaces = new Set<string>();

  async function chooseFolder({ near }: { near?: string }): Promise<string | undefined> {
    const [chosen] = await chooseToOpen(desktop, 'folder', near);
    const folder = chosen && (await canonicalPath(chosen));
    if (folder) access.allowFolder(folder);
    return folder;
  }

  return {
    chooseFolder,

    async planImport({ job, unsaved, ...asked }) {
      const files = asked.files.map((file) => opener.importable(file));
      const isChosen = asked.folder && !asked.isSuggestion;
      const texture = asked.texture && access.image(asked.texture);
      const plan = await jobs.run(job, 'planImport', {
        files,
        folder: asked.folder ? access.folder(asked.folder) : await folderBeside(files),
        homes: isChosen ? undefined : await Promise.all(foldersNear(files).map(canonicalPath)),
        texture,
        unsaved,
        keepsExisting: true,
        bringsImages: true,
      });

      const { folder } = plan;
      const baked = new Set(plan.sheets.map(({ path }) => path));
      for (const path of baked) planned.set(path, folder);
      for (const { path } of plan.followers) access.allowFile(path);
      const animations = [];
      for (const each of plan.animations) {
        if (isUnchanged(each)) continue;
        const path = await canonicalPath(each.path);
        if (each.update) access.allowFile(path);
        else planned.set(path, folder);
        if (each.sheet && !baked.has(each.sheet)) access.allowImage(each.sheet);
        animations.push({ ...each, path });
      }
      return { ...plan, animations, unchanged: plan.animations.length - animations.length };
    },

    async writeImport({ files }) {
      for (const { path: file } of files) {
        if (!planned.has(file)) throw Fault.of('fault.notOpened', {}, { file });
      }
      const changes = files.map(({ path, content }) =>
        typeof content === 'string' ? animationChange(path, content, []) : { path, content, replaces: [] },
      );
      await writeFiles(changes);
      await noteWritten(changes.map(asWritten), gamesOf(access));
      for (const { path } of files) {
        access.allowFolder(dirname(path));
        if (isImageName(path)) access.allowImage(path);
      }
      const folder = planned.get(files[0]?.path ?? '');
      if (folder) await opener.remember((await gamesOf(access).around(folder)).root);
    },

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

const mainSourceOf = (files: readonly string[]): string =>
  files.find((file) => importFormatOf(file) !== 'images') ?? files[0] ?? '';

/** The one that is named after the source, the source's own, and the two above that. */
function foldersNear(files: readonly string[]): [string, string, ...string[]] {
  const source = mainSourceOf(files);
  const beside = dirname(source);
  return [join(beside, safeStem(stemOf(source))), beside, ...foldersAbove(beside).slice(1, 3)];
}

/** A character gets a folder named after its source. Loose images and tables stay where they are, unless there is one. */
async function folderBeside(files: readonly string[]): Promise<string> {
  const [own, beside] = foldersNear(files);
  const isLoose = ['images', 'csv'].includes(importFormatOf(mainSourceOf(files)) ?? '');
  return canonicalPath(isLoose && !(await isFolder(own)) ? beside : own);
}
