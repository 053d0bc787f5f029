// Which images must not be replaced, because an animation would then show the wrong art.
import { dirname, join } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { isImageName } from '#shared/basics/paths';
import type { Warn } from '#shared/formats/source';
import type { ProjectAnimation } from '#shared/project/project';
import { animationsOn } from '#shared/project/references';
import { listXmlFiles } from './animations';
import { canonicalPath, exists } from './disk';
import { Games } from './game/games';
import type { FileChange } from './writer/write';

/** Looks in the games of what a job reads and writes. Outside any, in those folders and their direct subfolders. */
export class SheetUsers {
  private users: Promise<ProjectAnimation[]> | undefined;

  /** An animation among the `outputs` is about to be replaced, and so needs no image. */
  constructor(
    private readonly inputs: readonly string[],
    private readonly outputs: readonly string[],
  ) {}

  async refuseToReplace(changes: readonly FileChange[]): Promise<void> {
    for (const { path: file } of changes) {
      const user = await this.userOf(file);
      if (user) throw Fault.of('fault.sheetInUse', { user }, { file });
    }
  }

  /** The first stem from `nextStem` whose PNG in `folder` nobody needs. */
  async freeStem(folder: string, nextStem: () => string, warn: Warn): Promise<string> {
    const userOfStem = (stem: string) => this.userOf(join(folder, `${stem}.png`));
    const usual = nextStem();
    const user = await userOfStem(usual);
    if (!user) return usual;
    let stem = nextStem();
    while (await userOfStem(stem)) stem = nextStem();
    warn({ key: 'export.otherSheetName', params: { usual: `${usual}.png`, user, name: `${stem}.png` } });
    return stem;
  }

  private async userOf(image: string): Promise<string | undefined> {
    if (!isImageName(image) || !(await exists(image))) return undefined;
    return animationsOn(await (this.users ??= this.findUsers()), await canonicalPath(image)).at(-1)?.path;
  }

  private async findUsers(): Promise<ProjectAnimation[]> {
    const replaced = new Set(await Promise.all(this.outputs.map(canonicalPath)));
    const users: ProjectAnimation[] = [];
    const games = new Games();
    const near = new Set<string>();
    for (const folder of new Set([...this.inputs, ...this.outputs].map((path) => dirname(path)))) {
      const { animations } = await games.around(folder);
      const below = await listXmlFiles(folder, { depth: 1, onUnreadable: () => undefined }).catch(() => []);
      for (const path of [...Object.values(animations).flat(), ...below]) near.add(path);
    }
    for (const path of near) {
      const file = await games.tryToLoad(path);
      if ('animation' in file && !replaced.has(await canonicalPath(path))) users.push(file);
    }
    return users;
  }
}
