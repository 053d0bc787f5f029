// Where each open project's source names its files, kept up to date in the background.
import { Queue } from '#shared/basics/queue';
import { animationAt, animationDocuments, animationsOfGame, gameOfFile } from '#shared/project/project';
import type { Survey } from '#shared/project/survey';
import { NO_USES, usesOf, type Use, type Uses } from '#shared/project/uses';
import type { Editor } from '../core/editor';
import { service, Slice } from '../core/extending';
import type { EditorState } from '../core/state';
import { readEverything } from './surveys';

const SETTLE_MS = 200;

export const sourceUses = new Slice<{ byRoot: ReadonlyMap<string, Uses> }>({ byRoot: new Map() });

export const usesIn = (state: EditorState, survey: Survey | undefined): Uses =>
  sourceUses.of(state).byRoot.get(survey?.root ?? '') ?? NO_USES;

export const usesOfFile = (state: EditorState, path: string): Use[] =>
  usesOf(usesIn(state, gameOfFile(state, path)), path, animationAt(state, path)?.animation.name);

const searchOf = service(() => ({ queue: new Queue(), timer: undefined as number | undefined }));

/** Settles once they are those of the files and names as they are now. */
export const findUsesNow = (editor: Editor): Promise<void> =>
  searchOf(editor).queue.add(async () => {
    await readEverything(editor);
    const byRoot = new Map<string, Uses>();
    for (const survey of editor.state.surveys) {
      const { root, kind, sources } = survey;
      const names = [
        ...new Set(animationsOfGame(editor.state, survey).map(({ animation }) => animation.name)),
      ];
      const hasSource = sources.length > 0 && kind !== 'folder';
      byRoot.set(root, hasSource ? await editor.call('findUses', { root, names }) : NO_USES);
    }
    if (JSON.stringify([...byRoot]) !== JSON.stringify([...sourceUses.of(editor.state).byRoot]))
      sourceUses.set(editor, { byRoot });
  });

export function findUsesSoon(editor: Editor): void {
  const search = searchOf(editor);
  clearTimeout(search.timer);
  search.timer = setTimeout(() => void findUsesNow(editor), SETTLE_MS);
}

export function followSourceUses(editor: Editor): void {
  editor.observe(
    (state) => [
      state.surveys,
      state.folders,
      ...animationDocuments(state).map(({ history }) => history.present.content.name),
    ],
    () => findUsesSoon(editor),
  );
}
