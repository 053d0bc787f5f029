import { statSync, watch, type FSWatcher } from 'node:fs';
import { join } from 'node:path';

/** A save by another program is a burst of events. They are gathered for this long. */
const GATHER_MS = 100;
const RECHECK_MS = 500;

/** Which folder stands at a path. One that was removed and made again, as git does, is another. */
function identityOf(folder: string): string | undefined {
  try {
    const { ino, birthtimeMs } = statSync(folder);
    return `${ino}:${birthtimeMs}`;
  } catch {
    return undefined;
  }
}

/**
 * Reports changes in one folder. The folder is watched, not its files: that costs one handle
 * however many there are, and still works when a file is replaced by a rename.
 */
export class FolderWatcher {
  private watcher: FSWatcher | undefined;
  private identity: string | undefined;
  private changed: Set<string> | 'everything' = new Set();
  private report: NodeJS.Timeout | undefined;
  private readonly recheck = setInterval(() => this.attach() && this.note(), RECHECK_MS).unref();

  /** `onChange` gets no paths when it is not known which have changed. */
  constructor(
    private readonly folder: string,
    private readonly onChange: (paths: string[]) => void,
  ) {
    this.attach();
  }

  close(): void {
    this.watcher?.close();
    clearInterval(this.recheck);
    clearTimeout(this.report);
  }

  /** Whether the folder has come, gone or been replaced. */
  private attach(): boolean {
    const identity = identityOf(this.folder);
    if (identity === this.identity) return false;
    this.identity = identity;
    this.watcher?.close();
    try {
      this.watcher = watch(this.folder, (_event, name) => this.note(name)).on('error', () => this.note());
    } catch {
      // Gone, or out of the system's watches. Saving checks the content anyway, so nothing can be lost.
      this.watcher = undefined;
    }
    return true;
  }

  private note(name?: string | null): void {
    if (!name) this.changed = 'everything';
    else if (this.changed !== 'everything') this.changed.add(join(this.folder, name));
    this.report ??= setTimeout(() => {
      const { changed } = this;
      this.changed = new Set();
      this.report = undefined;
      this.onChange(changed === 'everything' ? [] : [...changed]);
    }, GATHER_MS);
  }
}
