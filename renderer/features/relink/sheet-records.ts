import { shallow } from 'zustand/shallow';
import type { Animation } from '#shared/animation/model';
import { rectOf } from '#shared/basics/geometry';
import { folderOf } from '#shared/basics/paths';
import { remembered } from '#shared/basics/remembered';
import { framesOnArt } from '#shared/project/followed-art';
import type { Placed } from '#shared/project/placed';
import { documentById, documentOf, settingsDocumentOf, type ProjectAnimation } from '#shared/project/project';
import type { Editor } from '../../core/editor';
import { KeyframeMemory } from './keyframe-memory';

const keyOf = ({ id, path }: ProjectAnimation): string => id ?? path ?? '';

/** What the animations on one sheet were placed on: their files' records, and their edits since. */
export class SheetRecords {
  /** By document, or by path for a file that is not open. */
  private readonly memories = new Map<string, KeyframeMemory>();
  /** What each record was read for, to tell when it must be again. */
  private readonly readFor = new Map<string, unknown[]>();

  constructor(
    private readonly editor: Editor,
    private readonly image: string,
  ) {}

  /** Undefined until its file's record has been read. */
  memoryOf(user: ProjectAnimation): KeyframeMemory | undefined {
    return user.path ? this.memories.get(keyOf(user)) : this.memoryFor(user);
  }

  /** The animation that its record is of. After a crash, that is the recovered work. */
  onDisk(user: ProjectAnimation): Animation {
    const document = user.id === undefined ? undefined : documentOf(this.editor.state, user);
    const [first = user.animation] = (this.readFor.get(keyOf(user)) ?? []) as [Animation?];
    return document ? (document.saved ?? first) : user.animation;
  }

  isOutdated = (user: ProjectAnimation): boolean =>
    user.path !== undefined && !shallow(this.readFor.get(keyOf(user)), this.signOf(user));

  /** Reads the records that may have changed. Gives the checksum of the sheet, if it can be read. */
  async read(users: readonly ProjectAnimation[]): Promise<string | undefined> {
    const { editor, image } = this;
    const asked = users
      .filter(this.isOutdated)
      .map((user) => ({ user, sign: this.signOf(user), frames: framesOnArt(this.onDisk(user)) }));
    const files = asked.map(({ user, frames }) => ({ path: user.path ?? '', frames: frames.map(rectOf) }));
    const { picture, placed } = await editor.call('lookAtSheet', { image, files });
    // A save under way may have written a record of other keyframes than were asked about.
    await editor.inTurn(() => Promise.resolve());
    asked.forEach(({ user, sign, frames }, index) => {
      if (this.onDisk(user) !== sign[0]) return;
      if (user.id === undefined) this.memories.delete(keyOf(user));
      this.memoryFor(user).learn(frames, placed[index] ?? [], picture);
      this.readFor.set(keyOf(user), sign);
    });
    return picture;
  }

  /** For each animation that has a file, its record as the memory now has it. */
  recordsOf(users: Iterable<ProjectAnimation>): { path: string; placed: Placed[] }[] {
    return [...new Set(users)].flatMap((user) => {
      const frames = framesOnArt(this.onDisk(user));
      const placed = frames.flatMap((frame) => this.memoryOf(user)?.recall(frame) ?? []);
      return user.path && placed.length === frames.length ? { path: user.path, placed } : [];
    });
  }

  /** Keeps only these, and the tabs: one may come back to this sheet by Undo. Gives whether any is left. */
  keepOnly(users: readonly ProjectAnimation[]): boolean {
    const keys = new Set(users.map(keyOf));
    for (const key of this.memories.keys()) {
      if (keys.has(key) || documentById(this.editor.state, key)) continue;
      this.memories.delete(key);
      this.readFor.delete(key);
    }
    return this.memories.size > 0;
  }

  private memoryFor(user: ProjectAnimation): KeyframeMemory {
    return remembered(this.memories, keyOf(user), () => new KeyframeMemory());
  }

  private signOf(user: ProjectAnimation): unknown[] {
    const [{ state }, folder] = [this.editor, folderOf(user.path ?? '')];
    const revisions = [state.folders[folder]?.settingsRevision, settingsDocumentOf(state, folder)?.revision];
    return [this.onDisk(user), user.path, ...revisions];
  }
}
