// Which images must not be replaced, because an animation would then show the wrong art.
import { dirname, join } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { isImageName } from '#shared/basics/paths';
import type { Warn } from '#shared/formats/source';
import type { LoadedFile } from '#shared/project/project';
import { imagesOf } from '#shared/project/references';
import { listXmlFiles } from './animations';
import { canonicalPath, exists } from './disk';
import { Games } from './game/games';
import type { FileChange } from './writer/write';

/** A baked sheet, on which every animation keeps its art. */
export type ProductChange = FileChange & { readonly isProduct: true };

/** The XML files of the games that these folders lie in. Outside any, those in them and in their direct subfolders. */
export async function filesNear(games: Games, folders: readonly string[]): Promise<Set<string>> {
  const near = new Set<string>();
  for (const folder of new Set(folders)) {
    const { animations } = await games.around(folder);
    const below = await listXmlFiles(folder, { depth: 1, onUnreadable: () => undefined }).catch(() => []);
    for (const path of [...Object.values(animations).flat(), ...below]) near.add(path);
  }
  return near;
}

/** Looks near what a job reads and writes. */
export class SheetUsers {
  private users: Promise<LoadedFile[]> | undefined;

  /** An animation among the `outputs` is about to be replaced, and so needs no image. */
  constructor(
    private readonly inputs: readonly string[],
    private readonly outputs: readonly string[],
  ) {}

  async refuseToReplace(changes: readonly FileChange[]): Promise<void> {
    for (const { path: file } of changes.filter((change) => !('isProduct' in change))) {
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

  async userOf(image: string): Promise<string | undefined> {
    return (await this.usersOf(image)).at(-1)?.path;
  }

  async usersOf(image: string): Promise<LoadedFile[]> {
    if (!isImageName(image) || !(await exists(image))) return [];
    const [users, path] = [await (this.users ??= this.findUsers()), await canonicalPath(image)];
    return users.filter((user) => imagesOf(user).includes(path));
  }

  private async findUsers(): Promise<LoadedFile[]> {
    const replaced = new Set(await Promise.all(this.outputs.map(canonicalPath)));
    const users: LoadedFile[] = [];
    const games = new Games();
    for (const path of await filesNear(games, [...this.inputs, ...this.outputs].map(dirname))) {
      const file = await games.tryToLoad(path);
      if ('animation' in file && !replaced.has(await canonicalPath(path))) users.push(file);
    }
    return users;
  }
}
