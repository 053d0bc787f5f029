import { isDeepStrictEqual } from 'node:util';
import { Queue } from '#shared/basics/queue';
import type { FolderSettings } from '#shared/project/folder-settings';
import type { FolderListing } from '#shared/project/project';
import { loadFolderSettings, saveFolderSettings } from './folder-settings';
import { followRenames, withKnownBy } from './remembered-sheets';

/** The settings of the folders that the window has open, kept in step with files that are renamed outside. */
export class OpenFolders {
  /** For a `keyreel.json` that has no `knownBy` yet, and does not get one for merely being looked at. */
  private readonly lastSeen = new Map<string, FolderSettings['knownBy']>();
  /** Each call reads the file and may write it. */
  private readonly queue = new Queue();

  load(folder: string, files: readonly string[]): Promise<Omit<FolderListing, 'files'>> {
    return this.queue.add(async () => {
      const { settings: stored, revision, fault } = await loadFolderSettings(folder);
      if (!stored.sheets) return { settings: stored, settingsRevision: revision, settingsFault: fault };
      const seen = { ...stored, knownBy: stored.knownBy ?? this.lastSeen.get(folder) };
      const followed = await followRenames(folder, files, seen);
      const settings = await withKnownBy(folder, followed);
      this.lastSeen.set(folder, settings.knownBy);
      const hasNews =
        followed !== seen || (seen.knownBy && !isDeepStrictEqual(seen.knownBy, settings.knownBy));
      // A folder that may only be read still opens.
      if (hasNews) await saveFolderSettings(folder, settings, revision).catch(console.error);
      return { settings, settingsRevision: revision };
    });
  }

  /** Never fails: the animations are saved, whatever becomes of this. */
  noteSaveIn(folder: string): Promise<void> {
    return this.queue.add(async () => {
      const { settings: stored, revision } = await loadFolderSettings(folder);
      const settings = await withKnownBy(folder, stored);
      if (isDeepStrictEqual(stored.knownBy, settings.knownBy)) return;
      await saveFolderSettings(folder, settings, revision).catch(console.error);
    });
  }
}
