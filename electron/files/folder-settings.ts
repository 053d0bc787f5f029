import { join } from 'node:path';
import { reportOf, type FaultReport } from '#shared/basics/fault';
import {
  FOLDER_SETTINGS_FILE,
  folderSettingsSchema,
  NO_FOLDER_SETTINGS,
} from '#shared/project/folder-settings';
import type { FolderSettings } from '#shared/project/folder-settings';
import { readVersionedJson, writeJson } from '#shared/basics/versioned-json';
import { about, exists, revisionOf } from './disk';
import { readText } from './reading';
import { writeFiles } from './writer/write';

const LIMIT_IN_MEGABYTES = 4;

export const folderSettingsPath = (folder: string): string => join(folder, FOLDER_SETTINGS_FILE);

/** A file that is absent or broken gives the defaults; a broken one also says why. */
export async function loadFolderSettings(
  folder: string,
): Promise<{ settings: FolderSettings; revision?: string; fault?: FaultReport }> {
  const path = folderSettingsPath(folder);
  if (!(await exists(path))) return { settings: NO_FOLDER_SETTINGS };
  try {
    const text = await readText(path, LIMIT_IN_MEGABYTES);
    const settings = await about(path, () => readVersionedJson(text, folderSettingsSchema));
    return { settings, revision: revisionOf(text) };
  } catch (error) {
    return { settings: NO_FOLDER_SETTINGS, fault: reportOf(error) };
  }
}

/** Replaces only the `revision` that was loaded. */
export const saveFolderSettings = (
  folder: string,
  settings: FolderSettings,
  revision?: string,
): Promise<void> =>
  writeFiles([
    { path: folderSettingsPath(folder), content: writeJson(settings), replaces: revision ? [revision] : [] },
  ]);
