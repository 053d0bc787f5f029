// Work on the animations of one folder, for the window.
import { readdir, rename } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { namesNoSheet } from '#shared/animation/model';
import type { SheetLookup } from '#shared/animation/sheet-lookup';
import type { FailedFile, LoadedFile } from '#shared/bridge';
import { Fault, reportOf } from '#shared/fault';
import { isXmlName, safeStem, stemOf, uniqueName } from '#shared/folder/names';
import { LIMITS } from '#shared/limits';
import { isOtherXml, loadAnimation, revisionOf, saveText } from './animations';
import { about, canonicalPath, exists, readBytes } from './disk';
import { loadFolderSettings } from './folder-settings';
import { outlastLocks } from './locks';
import { lookUpSheet } from './sheets';

function once<Value>(memory: Map<string, Value>, key: string, make: () => Value): Value {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}

export async function loadFiles(paths: readonly string[]): Promise<(LoadedFile | FailedFile)[]> {
  // A character's files share their settings and, mostly, their sheet.
  const settingsByFolder = new Map<string, ReturnType<typeof loadFolderSettings>>();
  const sheets = new Map<string, Promise<SheetLookup>>();
  const load = async (path: string): Promise<LoadedFile | FailedFile> => {
    try {
      const file = await loadAnimation(path);
      const [folder, { texturePath }] = [dirname(path), file.animation];
      const { settings } = await once(settingsByFolder, folder, () => loadFolderSettings(folder));
      const key = namesNoSheet(texturePath) ? path : `${folder}\0${texturePath}`;
      return { ...file, sheet: await once(sheets, key, () => lookUpSheet(path, texturePath, settings)) };
    } catch (error) {
      return { path, fault: reportOf(error), isOtherXml: await isOtherXml(path) };
    }
  };
  return Promise.all(paths.map(load));
}

/** Undefined when there is no such file. */
export async function revisionOnDisk(path: string): Promise<string | undefined> {
  return (await exists(path)) ? revisionOf(await readBytes(path, LIMITS.xmlMegabytes)) : undefined;
}

/** Saves, unless that would replace content that the designer has not seen. */
export async function saveOver(path: string, text: string, seen: string | undefined): Promise<string> {
  const present = await revisionOnDisk(path);
  if (present !== undefined && present !== seen && present !== revisionOf(text)) {
    throw Fault.of(seen === undefined ? 'fault.exists' : 'fault.changedOnDisk', {}, { file: path });
  }
  return saveText(path, text);
}

async function xmlStemsIn(folder: string): Promise<string[]> {
  return (await about(folder, () => readdir(folder))).filter(isXmlName).map(stemOf);
}

export async function freePaths(folder: string, names: readonly string[]): Promise<string[]> {
  const taken = await xmlStemsIn(folder);
  return names.map((name) => {
    const stem = uniqueName(safeStem(name), taken);
    taken.push(stem);
    return join(folder, `${stem}.xml`);
  });
}

/** Never replaces another file. Returns the new path. */
export async function renameFile(path: string, name: string): Promise<string> {
  const stem = safeStem(name.replace(/\.xml$/i, ''));
  const renamed = join(dirname(path), stem + extname(path));
  const others = (await xmlStemsIn(dirname(path))).filter((other) => other !== stemOf(basename(path)));
  if (uniqueName(stem, others) !== stem) throw Fault.of('fault.exists', {}, { file: renamed });
  await about(path, () => outlastLocks(() => rename(path, renamed)));
  return canonicalPath(renamed);
}
