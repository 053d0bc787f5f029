// The animations that effect events name. Their folders are kept read, wherever they lie.
import { effectPathsIn } from '#shared/character/clips';
import { animationsIn, isRead, type ProjectAnimation } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { service, Slice } from '../core/extending';
import { moreFolders } from '../workspace/folders';
import { activeFolder } from '../workspace/library';
import { folderWatchers } from '../workspace/outside-changes';
import { activeDocument } from './active';
import { answersHeard, FolderAnswers } from './folder-answers';

export const effectFolders = new Slice<{ paths: readonly string[] }>({ paths: [] });

const reachedOf = service(
  (editor) =>
    new FolderAnswers<{ folder?: string }>(editor, async (folder, values) =>
      folder ? editor.call('reachEffects', { folder, values }) : [],
    ),
);

/** Has the folders of these animations' effects read. Gives whether they all are by now. */
export function reachEffects(
  editor: Editor,
  folder: string,
  animations: readonly Pick<ProjectAnimation, 'animation'>[],
  state = editor.state,
): boolean {
  return effectPathsIn(animations.map(({ animation }) => animation))
    .filter((path) => path.includes('/'))
    .map((path) => reachedOf(editor).get(folder, path))
    .every((answer) => {
      const home = state.folders[answer?.folder ?? ''];
      return answer && (answer.folder === undefined || (home && isRead(home)));
    });
}

export function followEffects(editor: Editor): void {
  const reached = reachedOf(editor);
  moreFolders.add(editor, (state) => effectFolders.of(state).paths);
  editor.observe(
    (state) => [activeFolder(state), activeDocument(state)?.history.present.content] as const,
    ([folder, animation]) => {
      const animations = [...animationsIn(editor.state, folder), ...(animation ? [{ animation }] : [])];
      if (folder) reachEffects(editor, folder.path, animations);
    },
  );
  editor.observe(answersHeard.of, () =>
    effectFolders.set(editor, { paths: [...new Set(reached.all.flatMap(({ folder }) => folder ?? []))] }),
  );
  folderWatchers.add(editor, {
    foldersIn: () => [],
    onChange: () => reached.all.some(({ folder }) => !folder) && reached.askAgain(),
  });
}
