import { dirname, join } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { isImageName, safeStem, stemOf } from '#shared/basics/paths';
import { importFormatOf } from '#shared/formats/import-list';
import { isUnchanged } from '#shared/formats/plan';
import { animationChange } from '../files/animations';
import { canonicalPath, exists, foldersAbove, isFolder } from '../files/disk';
import { locateOrigin } from '../files/origins';
import { asWritten, noteWritten } from '../files/placed/noting';
import { writeFiles } from '../files/writer/write';
import { gamesOf, type Desktop, type Handlers } from './desktop';

/** The window may write only the files that a plan has named. */
export function importHandlers({ access, jobs, opener }: Desktop) {
  /** The folder that each planned file is imported into. */
  const planned = new Map<string, string>();
  /** The revision of each sheet that a plan adds to. */
  const growing = new Map<string, string>();
  /** What animations were imported from, which may be imported again. */
  const origins = new Set<string>();

  return {
    async planImport({ job, unsaved, inUse, ...asked }) {
      const files = asked.files.map((file) => (origins.has(file) ? file : opener.importable(file)));
      const isChosen = asked.folder && !asked.isSuggestion;
      const texture = asked.texture && access.image(asked.texture);
      const plan = await jobs.run(job, 'planImport', {
        files,
        folder: asked.folder ? access.folder(asked.folder) : await folderBeside(files),
        homes: isChosen ? undefined : await Promise.all(foldersNear(files).map(canonicalPath)),
        texture,
        unsaved,
        inUse,
        again: true,
        keepsExisting: true,
        bringsImages: true,
      });

      const { folder } = plan;
      const baked = new Set(plan.sheets.map(({ path }) => path));
      for (const { path, revision } of plan.sheets) {
        planned.set(path, folder);
        if (revision) growing.set(path, revision);
        else growing.delete(path);
      }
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

    async lookAtOrigin({ job, file, path: written, names }) {
      const path = await locateOrigin(access.file(file), written);
      if (!path) return { files: [], inputs: [], folders: [] };
      const found = (await exists(path)) ? await jobs.run(job, 'lookAtOrigin', { path, names }) : undefined;
      const { files = [], revisions } = found ?? {};
      const inputs = [path, ...files, ...(found?.inputs ?? [])];
      const folders = [...new Set(inputs.map(dirname))];
      for (const each of files) origins.add(each);
      for (const folder of folders) access.allowWatching(folder);
      return { path: files.length > 0 ? path : undefined, files, revisions, inputs, folders };
    },

    async writeImport({ files }) {
      for (const { path: file } of files) {
        if (!planned.has(file)) throw Fault.of('fault.notOpened', {}, { file });
      }
      const changes = files.map(({ path, content }) =>
        typeof content === 'string'
          ? animationChange(path, content, [])
          : { path, content, replaces: [growing.get(path) ?? []].flat() },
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
