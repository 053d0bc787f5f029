import { statSync, watch, type FSWatcher } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWithin } from '#shared/basics/paths';
import { remembered } from '#shared/basics/remembered';
import type { Events } from '#shared/bridge';
import { foldersAbove } from './disk';

/** A save by another program is a burst of events. They are gathered for this long. */
const GATHER_MS = 100;

/** Which folder stands at a path. One that was removed and made again, as git does, is another. */
function identityOf(folder: string): string | undefined {
  try {
    const { ino, birthtimeMs } = statSync(folder);
    return `${ino}:${birthtimeMs}`;
  } catch {
    return undefined;
  }
}

type Change = Events['changed'];

interface Post {
  readonly identity: string | undefined;
  /** It has no handle where a folder above reports for it. */
  readonly reach: 'folder' | 'tree' | 'none';
  readonly handle?: FSWatcher;
}

/**
 * Reports changes in some folders, and never polls. Folders are watched, not their files: that still works when a
 * file is replaced by a rename. So are the folders above them, which tell when one is removed, moved or made again.
 */
export class Watcher {
  private wanted = new Set<string>();
  private readonly posts = new Map<string, Post>();
  private changes = new Map<string, { paths: Set<string> | 'everything'; isRearranged: boolean }>();
  private report: NodeJS.Timeout | undefined;

  /**
   * Windows and macOS watch a whole tree with one handle. Windows also needs that, since it does not let a folder
   * be renamed while one below it is held.
   */
  constructor(
    private readonly onChange: (change: Change) => void,
    private readonly watchesTrees = process.platform !== 'linux',
  ) {}

  /** Replaces the folders. `roots` are those among them whose whole tree is wanted. */
  follow(folders: Iterable<string>, roots: readonly string[] = []): void {
    this.wanted = new Set(folders);
    const trees = this.watchesTrees ? roots : [];
    const needed = new Set([...this.wanted].flatMap((folder) => foldersAbove(folder).reverse()));
    for (const [folder, { handle }] of this.posts) {
      if (needed.has(folder)) continue;
      handle?.close();
      this.posts.delete(folder);
    }
    for (const folder of needed) {
      const isCovered = trees.some((root) => root !== folder && isWithin(root, folder));
      const reach = isCovered ? 'none' : trees.includes(folder) ? 'tree' : 'folder';
      if (this.posts.get(folder)?.reach !== reach) this.attach(folder, reach);
    }
  }

  private attach(folder: string, reach: Post['reach']): void {
    this.posts.get(folder)?.handle?.close();
    const identity = identityOf(folder);
    let handle: FSWatcher | undefined;
    try {
      if (reach !== 'none') {
        handle = watch(folder, { recursive: reach === 'tree' }, (event, name) =>
          this.hear(folder, event, name),
        );
        handle.on('error', () => this.hear(folder, 'rename', null)).unref();
      }
    } catch {
      // Gone, or out of the system's watches. Saving checks the content anyway, so nothing can be lost.
    }
    this.posts.set(folder, { identity, reach, handle });
  }

  /** With no name, it is not known what has changed. */
  private hear(watched: string, event: string, name: string | null): void {
    const path = name ? join(watched, name) : watched;
    const isRearranged = event === 'rename';
    if (name) this.note(dirname(path), isRearranged, path);
    if (name && !(isRearranged && this.posts.has(path))) return;

    for (const [folder, { identity, reach }] of this.posts) {
      if (!isWithin(path, folder)) continue;
      const isAnother = identityOf(folder) !== identity;
      if (isAnother) this.attach(folder, reach);
      if (isAnother || !name) this.note(folder, true);
    }
  }

  private note(folder: string, isRearranged: boolean, path?: string): void {
    if (!this.wanted.has(folder)) return;
    const change = remembered(this.changes, folder, () => ({ paths: new Set<string>(), isRearranged }));
    change.isRearranged ||= isRearranged;
    if (!path) change.paths = 'everything';
    else if (change.paths !== 'everything') change.paths.add(path);
    this.report ??= setTimeout(() => {
      const { changes } = this;
      this.changes = new Map();
      this.report = undefined;
      for (const [each, { paths, ...rest }] of changes)
        this.onChange({ folder: each, paths: paths === 'everything' ? [] : [...paths], ...rest });
    }, GATHER_MS);
  }
}
