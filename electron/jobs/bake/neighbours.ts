// The animations that a bake may concern: those that are being written, and those on disk around them.
import { dirname } from 'node:path';
import { artistSheetOf, isOnProduct, type SheetOwner } from '#shared/animation/baked';
import type { Animation, Keyframe } from '#shared/animation/model';
import type { LoadedFile } from '#shared/project/project';
import { canonicalPath } from '../../files/disk';
import type { Games } from '../../files/game/games';
import type { WrittenFile } from '../../files/placed/noting';
import { filesNear } from '../../files/sheet-users';
import type { FileChange } from '../../files/writer/write';

export interface FileToBake extends WrittenFile {
  /** It names its sheet and its source as seen from `path`. */
  readonly animation: Animation;
  readonly replaces: FileChange['replaces'];
  /** `keep` writes it as it is. `stand` first stands a new move's poses on the ground. By default it is baked. */
  readonly work?: 'keep' | 'bake' | 'stand';
  /** The file that it is a copy of. */
  readonly from?: string;
}

export interface Member extends SheetOwner, Omit<FileToBake, 'animation'> {
  readonly realPath: string;
  /** What is to be written. */
  animation: Animation;
  /** What its file holds now. */
  readonly onDisk?: LoadedFile;
  readonly isGiven: boolean;
  /** Set while its cells have only changed in size, so that its pictures are copied and not cut again: as it was before. */
  beforeResizing?: Animation;
  /** For each keyframe whose art has changed and is not relinked yet, by its id: its cell in `onDisk`. */
  keptCells?: ReadonlyMap<Keyframe['id'], Keyframe>;
}

export const sourceOf = (member: Member): string | undefined => artistSheetOf(member, member.animation)?.path;

export class Neighbours {
  private readonly members = new Map<string, Member>();

  constructor(private readonly games: Games) {}

  get all(): Member[] {
    return [...this.members.values()];
  }

  async add(file: FileToBake): Promise<Member> {
    const { path, animation } = file;
    const [realPath, loaded] = [await canonicalPath(path), await this.games.tryToLoad(path)];
    const source = isOnProduct(animation) ? animation.bakedFrom?.path : undefined;
    const member = {
      ...file,
      realPath,
      onDisk: 'animation' in loaded ? loaded : undefined,
      isGiven: true,
      sheet: await this.games.sheetOf(path, animation.texturePath),
      sourceSheet: source === undefined ? undefined : await this.games.sheetOf(path, source),
    };
    this.members.set(realPath, member);
    return member;
  }

  /** Takes in the animations of the games or folders that these files lie in. */
  async lookAround(files: readonly string[]): Promise<void> {
    for (const path of await filesNear(this.games, files.map(dirname))) {
      const realPath = await canonicalPath(path);
      const file = this.members.has(realPath) ? undefined : await this.games.tryToLoad(path);
      if (file && 'animation' in file)
        this.members.set(realPath, {
          ...file,
          realPath,
          onDisk: file,
          replaces: [file.revision],
          isGiven: false,
        });
    }
  }
}
