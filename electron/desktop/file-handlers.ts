import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { reportOf } from '#shared/basics/fault';
import { isAnimationName } from '#shared/basics/paths';
import type { FileToSave } from '#shared/bridge';
import { isAnimation, kindOf } from '#shared/project/kinds';
import { listXmlFiles } from '../files/animations';
import { loadCharacterFiles } from '../files/character-files';
import { about, canonicalPath, revisionOf } from '../files/disk';
import { documentToSave, loadDocument } from '../files/documents';
import { freePlaces, renameFile } from '../files/library';
import { OpenFolders } from '../files/open-folders';
import { noteWritten } from '../files/placed/noting';
import { revisionOnDisk } from '../files/reading';
import { setAside } from '../files/stored-json';
import { placedAfter, writeAndBake } from './baking';
import { gamesOf, type Desktop, type Handlers } from './desktop';

/** Calls about documents and their folders. */
export function fileHandlers(desktop: Desktop) {
  const { access, opener } = desktop;
  const openFolders = new OpenFolders();

  async function loadAnimations(paths: readonly string[]) {
    const games = gamesOf(access);
    const files = await Promise.all(paths.map((path) => games.tryToLoad(access.file(path))));
    for (const file of files) {
      if ('sheet' in file) access.allowSheet(file.sheet);
      if ('sheet' in file && file.sourceSheet) access.allowSheet(file.sourceSheet);
    }
    return files;
  }

  return {
    async listFolder({ folder }) {
      const listed = await listXmlFiles(access.folder(folder));
      // One file is one tab, so a link is listed as the file it leads to.
      const files = [...new Set(await Promise.all(listed.map(canonicalPath)))].filter(isAnimationName);
      for (const file of files) if (dirname(file) !== folder) access.allowFile(file);
      return {
        files,
        characterFiles: await loadCharacterFiles(folder),
        ...(await openFolders.load(folder, listed)),
      };
    },

    loadFiles: ({ paths }) => loadAnimations(paths),

    async loadDocuments({ paths }) {
      const animations = (await loadAnimations(paths.filter((path) => isAnimation(path)))).map((file) => {
        if ('fault' in file) return file;
        const { animation: content, ...rest } = file;
        return { ...rest, content };
      });
      const others = paths
        .filter((path) => !isAnimation(path))
        .map((path) =>
          loadDocument(kindOf(path), access.document(path)).catch((error: unknown) => ({
            path,
            fault: reportOf(error),
            isOtherXml: false,
          })),
        );
      return [...animations, ...(await Promise.all(others))];
    },

    async save({ files }) {
      const checked: FileToSave[] = [];
      for (const file of files) {
        if (isAnimation(access.document(file.path))) access.file(await canonicalPath(file.path));
        checked.push(isAnimation(file.path) ? file : await documentToSave(file));
      }
      // A folder that has gone may have been moved, so it is not made again unasked.
      for (const { path } of files) await about(path, () => stat(dirname(path)));
      const saved = await writeAndBake(desktop, checked);
      await noteWritten(placedAfter(files, saved), gamesOf(access));
      for (const { path, revision } of files)
        if (revision === undefined && isAnimation(path)) await opener.remember(path);
      for (const folder of new Set(files.map(({ path }) => dirname(path))))
        await openFolders.noteSaveIn(folder);
      // Of the texts as they came, not as written: the window then takes in what was added, like any change on disk.
      return { ...saved, revisions: files.map(({ text }) => revisionOf(text)) };
    },

    async createFiles({ folder, files }) {
      for (const { path } of files) access.file(path);
      // Unlike a save, this makes the folder of a new character.
      const saved = await writeAndBake(desktop, files);
      const created = files.map(({ path }) => ({ path, placed: 'anew' as const }));
      await noteWritten(created, gamesOf(access));
      await opener.remember((await gamesOf(access).around(access.folder(folder))).root);
      return saved;
    },

    revisionOf: ({ path }) => revisionOnDisk(access.document(path)),
    freePlaces: ({ folder, wanted, taken }) => freePlaces(access.folder(folder), wanted, taken),
    rename: ({ path, name }) => renameFile(access.file(path), name),
    async setAside({ path }) {
      await setAside(access.document(path));
    },
  } satisfies Partial<Handlers>;
}
