// Which images must not be replaced, because an animation would then show the wrong art.
import { dirname, join } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { isImageName } from '#shared/basics/paths';
import type { Warn } from '#shared/formats/source';
import type { ProjectAnimation } from '#shared/project/project';
import { animationsOn } from '#shared/project/references';
import { readableAnimations } from './animations';
import { canonicalPath, exists } from './disk';
import { lookUpSheet } from './sheets';
import type { FileChange } from './writer/write';

/** Looks in the folders of what a job reads and writes, and in their direct subfolders. */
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
    for (const folder of new Set([...this.inputs, ...this.outputs].map((path) => dirname(path)))) {
      for await (const { path, animation } of readableAnimations(folder, 1)) {
        const sheet = await lookUpSheet(path, animation.texturePath);
        if (!replaced.has(await canonicalPath(path))) users.push({ path, animation, sheet });
      }
    }
    return users;
  }
}
