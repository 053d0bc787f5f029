import { join } from 'node:path';
import type { FaultReport } from '#shared/basics/fault';
import { settingsSchema, type Settings } from '#shared/settings';
import { writeJson } from '#shared/basics/versioned-json';
import { loadStored } from './stored-json';
import { writeFiles } from './writer/write';

/** The user's settings, written out as they change. */
export class SettingsStore {
  private written: Promise<void> = Promise.resolve();
  private isWriteWaiting = false;

  private constructor(
    private readonly path: string,
    private settings: Settings,
  ) {}

  static async open(folder: string, onSetAside: (report: FaultReport) => void): Promise<SettingsStore> {
    const path = join(folder, 'settings.json');
    const stored = await loadStored(path, settingsSchema, (settings) => settings, onSetAside);
    return new SettingsStore(path, stored ?? settingsSchema.parse({ version: 1 }));
  }

  get current(): Settings {
    return this.settings;
  }

  update(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    if (this.isWriteWaiting) return;
    this.isWriteWaiting = true;
    this.written = this.written.then(() => {
      this.isWriteWaiting = false;
      const content = writeJson(this.settings);
      // Settings that cannot be stored are no reason to interrupt the work.
      return writeFiles([{ path: this.path, content, replaces: 'anything' }]).catch(console.error);
    });
  }

  /** Resolves when all changes so far are on disk. */
  flush(): Promise<void> {
    return this.written;
  }
}
