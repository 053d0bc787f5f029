import type { FolderListing } from '#shared/bridge';
import { Fault } from '#shared/fault';
import type { FolderSettings } from '#shared/folder/settings';
import { loadFolderSettings, saveFolderSettings } from './folder-settings';
import { followRenames, withKnownBy } from './remembered-sheets';

/** The settings of the folders that the window has open, kept in step with files that are renamed outside. */
export class OpenFolders {
  /** Newer than what `keyreel.json` says, which is not written for merely looking at a folder. */
  private readonly lastSeen = new Map<string, FolderSettings['knownBy']>();

  async load(folder: string, files: readonly string[]): Promise<Omit<FolderListing, 'files'>> {
    const { settings: stored, fault } = await loadFolderSettings(folder);
    if (!stored.sheets) return { settings: stored, settingsFault: fault };
    const seen = { ...stored, knownBy: { ...stored.knownBy, ...this.lastSeen.get(folder) } };
    const followed = await followRenames(folder, files, seen);
    const settings = await withKnownBy(folder, followed);
    this.lastSeen.set(folder, settings.knownBy);
    // A folder that may only be read still opens.
    if (followed !== seen) await saveFolderSettings(folder, settings).catch(console.error);
    return { settings };
  }

  /** A damaged file is not replaced. */
  async save(folder: string, settings: FolderSettings): Promise<void> {
    const { fault } = await loadFolderSettings(folder);
    if (fault) throw new Fault(fault);
    await saveFolderSettings(folder, await withKnownBy(folder, settings));
  }
}
