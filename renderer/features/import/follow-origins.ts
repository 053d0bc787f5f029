// Looks at the source of each animation that the designer has open, and again whenever the artist saves it.
import { shallow } from 'zustand/shallow';
import { Queue } from '#shared/basics/queue';
import { animationDocuments } from '#shared/project/project';
import { importedWith, originKeyOf, origins, type KnownOrigin } from '../../animation/origins';
import type { Editor } from '../../core/editor';
import { service } from '../../core/extending';
import { folderWatchers } from '../../workspace/outside-changes';
import { readEverything } from '../../workspace/surveys';

/** An export is a burst of writes. A source is looked at once it has been quiet for this long. */
const QUIET_MS = 300;

const followerOf = service((editor) => new OriginFollower(editor));

export const followOrigins = (editor: Editor): void => followerOf(editor).catchUp();

export const lookAgain = (editor: Editor, key: string): Promise<KnownOrigin | undefined> =>
  followerOf(editor).look(key);

class OriginFollower {
  private readonly timers = new Map<string, number>();
  /** One at a time, since each takes a process. */
  private readonly looks = new Queue();

  constructor(private readonly editor: Editor) {
    folderWatchers.add(editor, {
      foldersIn: (state) => [...origins.of(state).known.values()].flatMap(({ folders }) => folders),
      onChange: (change) => {
        for (const [key = '', { path, inputs }] of origins.of(editor.state).known)
          if (change.folder === path || inputs.some((input) => change.hasChanged(input))) this.lookSoon(key);
      },
    });
  }

  catchUp(): void {
    const wanted = new Set(animationDocuments(this.editor.state).flatMap((each) => originKeyOf(each) ?? []));
    for (const key of wanted) if (!this.timers.has(key)) this.lookSoon(key);
    for (const [key, timer] of this.timers) {
      if (wanted.has(key)) continue;
      clearTimeout(timer);
      this.timers.delete(key);
      noteOrigin(this.editor, key, undefined);
    }
  }

  look(key: string): Promise<KnownOrigin | undefined> {
    return this.looks.add(async () => {
      await readEverything(this.editor);
      const document = animationDocuments(this.editor.state).find((each) => originKeyOf(each) === key);
      if (!document?.path) return undefined;
      const imported = importedWith(this.editor.state, document).flatMap(({ origin }) => origin ?? []);
      const [path, names] = [imported[0]?.path ?? '', imported.map(({ name }) => name)];
      const found = await this.editor.call('lookAtOrigin', {
        job: crypto.randomUUID(),
        file: document.path,
        path,
        names,
      });
      const before = origins.of(this.editor.state).known.get(key);
      const known = {
        ...found,
        // One that cannot be read does not say what it is made of, and may be fixed by any of that.
        ...(!found.revisions && before?.path && { inputs: before.inputs, folders: before.folders }),
        isPutOff: before?.isPutOff && shallow(before.revisions, found.revisions),
      };
      if (this.timers.has(key)) noteOrigin(this.editor, key, known);
      return known;
    });
  }

  private lookSoon(key: string): void {
    clearTimeout(this.timers.get(key));
    this.timers.set(
      key,
      setTimeout(() => void this.look(key).catch(() => undefined), QUIET_MS),
    );
  }
}

export function noteOrigin(editor: Editor, key: string | undefined, origin: KnownOrigin | undefined): void {
  const known = new Map(origins.of(editor.state).known);
  if (origin) known.set(key, origin);
  else known.delete(key);
  origins.set(editor, { known });
}
