// Work on the animations of one folder, for the window.
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { namesNoSheet } from '#shared/animation/model';
import type { SheetLookup } from '#shared/animation/sheet-lookup';
import { Fault, reportOf } from '#shared/basics/fault';
import { isXmlName, safeStem, stemOf, uniqueName } from '#shared/basics/paths';
import { remembered } from '#shared/basics/remembered';
import type { FileToSave, FreePlace } from '#shared/bridge';
import { createNamer } from '#shared/formats/namer';
import type { FailedFile, LoadedFile } from '#shared/project/project';
import { animationChange, animationNamesIn, isOtherXml, loadAnimation } from './animations';
import { about, canonicalPath, revisionOf } from './disk';
import { loadFolderSettings } from './folder-settings';
import { namesIn } from './reading';
import { lookUpSheet } from './sheets';
import { renameInTurn, writeFiles } from './writer/write';

export async function loadFiles(paths: readonly string[]): Promise<(LoadedFile | FailedFile)[]> {
  // A character's files share their settings and, mostly, their sheet.
  const settingsByFolder = new Map<string, ReturnType<typeof loadFolderSettings>>();
  const sheets = new Map<string, Promise<SheetLookup>>();
  const load = async (path: string): Promise<LoadedFile | FailedFile> => {
    try {
      const file = await loadAnimation(path);
      const [folder, { texturePath }] = [dirname(path), file.animation];
      const { settings } = await remembered(settingsByFolder, folder, () => loadFolderSettings(folder));
      const key = namesNoSheet(texturePath) ? path : `${folder}\0${texturePath}`;
      return {
        ...file,
        sheet: await remembered(sheets, key, () => lookUpSheet(path, texturePath, settings)),
      };
    } catch (error) {
      return { path, fault: reportOf(error), isOtherXml: await isOtherXml(path) };
    }
  };
  return Promise.all(paths.map(load));
}

/** Saves all or none, and replaces no content that the designer has not seen. */
export async function saveOver(files: readonly FileToSave[]): Promise<void> {
  // A folder that has gone may have been moved, so it is not made again unasked.
  for (const { path } of files) await about(path, () => stat(dirname(path)));
  await writeFiles(
    files.map(({ path, text, revision }) =>
      animationChange(path, text, revision ? [revision, revisionOf(text)] : []),
    ),
  );
}

/** For each new animation, a path and a `Name` that no other of the folder has. `taken` are more such names. */
export async function freePlaces(
  folder: string,
  wanted: readonly { stem: string; name: string }[],
  taken: readonly string[],
): Promise<FreePlace[]> {
  const freeStem = createNamer((await namesIn(folder)).filter(isXmlName).map(stemOf));
  const freeName = createNamer([...taken, ...(await animationNamesIn(folder))]);
  return wanted.map(({ stem, name }) => {
    const free = freeStem(safeStem(stem));
    const withSameNumber = name + free.slice(safeStem(stem).length);
    return { path: join(folder, `${free}.xml`), name: freeName(name, withSameNumber) };
  });
}

/** Never replaces another file. Returns the new path. */
export async function renameFile(path: string, name: string): Promise<string> {
  const stem = safeStem(name.replace(/\.xml$/i, ''));
  const renamed = join(dirname(path), stem + extname(path));
  await renameInTurn(path, async () => {
    const others = (await readdir(dirname(path))).filter(
      (other) => isXmlName(other) && other !== basename(path),
    );
    if (uniqueName(stem, others.map(stemOf)) !== stem) throw Fault.of('fault.exists', {}, { file: renamed });
    return renamed;
  });
  return canonicalPath(renamed);
}
