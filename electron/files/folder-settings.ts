import { join } from 'node:path';
import { reportOf, type FaultReport } from '#shared/basics/fault';
import { writeJson } from '#shared/basics/versioned-json';
import {
  FOLDER_SETTINGS,
  FOLDER_SETTINGS_FILE,
  NO_FOLDER_SETTINGS,
  type FolderSettings,
} from '#shared/project/folder-settings';
import { loadDocument, refuseTooLong } from './documents';
import { writeFiles } from './writer/write';

export const folderSettingsPath = (folder: string): string => join(folder, FOLDER_SETTINGS_FILE);

/** A file that is absent or broken gives the defaults; a broken one also says why. */
export async function loadFolderSettings(
  folder: string,
): Promise<{ settings: FolderSettings; revision?: string; fault?: FaultReport }> {
  try {
    const { content, revision } = await loadDocument(FOLDER_SETTINGS, folderSettingsPath(folder));
    return { settings: content, revision };
  } catch (error) {
    return { settings: NO_FOLDER_SETTINGS, fault: reportOf(error) };
  }
}

/** Replaces only the `revision` that was loaded. */
export async function saveFolderSettings(
  folder: string,
  settings: FolderSettings,
  revision?: string,
): Promise<void> {
  const path = folderSettingsPath(folder);
  await writeFiles([
    { path, content: refuseTooLong(path, writeJson(settings)), replaces: revision ? [revision] : [] },
  ]);
}
