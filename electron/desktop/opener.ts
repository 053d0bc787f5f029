import { app } from 'electron';
import type { Target } from '#shared/bridge';
import { Fault } from '#shared/basics/fault';
import type { Access } from '../files/access';
import { exists, isFolder } from '../files/disk';
import { findImports } from '../files/importable';
import type { SettingsStore } from '../files/settings-store';
import type { Gateway } from './gateway';

const MOST_RECENT = 10;

/** Lets the window reach what the designer opens, by whatever way, and keeps the list of recent files. */
export class Opener {
  /** What was opened before the page could listen. */
  private early: Promise<Target[]>[] | undefined = [];
  private readonly imports = new Set<string>();

  constructor(
    private readonly access: Access,
    private readonly settings: SettingsStore,
    private readonly gateway: Gateway,
    private readonly onRecentChange: () => void,
  ) {}

  async admit(paths: readonly string[]): Promise<Target[]> {
    const imports = await findImports(paths);
    const others = paths.filter((path) => !imports.has(path));
    const targets = await Promise.all(others.map((path) => this.access.open(path)));
    for (const { kind, path } of targets) if (kind !== 'sound') await this.remember(path);
    for (const given of imports) {
      // A folder of frames may also have been chosen as a place to save in.
      const path = (await isFolder(given)) ? (await this.access.open(given)).path : given;
      this.imports.add(path);
      targets.push({ kind: 'import', path });
    }
    return targets;
  }

  /** Refuses a path that the designer has not given to be imported. */
  importable(path: string): string {
    if (!this.imports.has(path)) throw Fault.of('fault.notOpened', {}, { file: path });
    return path;
  }

  /** Opens in the window, now or as soon as it has started. */
  open(paths: readonly string[], isPlayed = false): void {
    const targets = this.admit(paths).then((admitted) => admitted.map((each) => ({ ...each, isPlayed })));
    if (this.early) this.early.push(targets);
    else void targets.then((admitted) => this.gateway.send('open', admitted));
  }

  async takeEarly(): Promise<Target[]> {
    const early = this.early ?? [];
    this.early = undefined;
    return (await Promise.all(early)).flat();
  }

  /** Puts the path first among the recent ones, or takes it off the list if it is gone. */
  async remember(path: string): Promise<void> {
    const isThere = await exists(path);
    const others = this.settings.current.recent.filter((recent) => recent !== path);
    const recent = (isThere ? [path, ...others] : others).slice(0, MOST_RECENT);
    if (recent.join() === this.settings.current.recent.join()) return;
    if (isThere) app.addRecentDocument(path);
    this.settings.update({ recent });
    this.gateway.send('recent', recent);
    this.onRecentChange();
  }
}
