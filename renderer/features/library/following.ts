import { folderOf } from '#shared/basics/paths';
import { ifAnimation } from '#shared/editing/animation-document';
import { historyRewritten, isUnsaved } from '#shared/editing/document';
import { castAround, type Cast } from '#shared/project/cast';
import { afterRenaming } from '#shared/project/followed-names';
import { allAnimations, animationDocuments, documentOf } from '#shared/project/project';
import type { Editor } from '../../core/editor';
import { notify } from '../../core/notices';
import type { EditorState } from '../../core/state';
import { dropDocuments, openDocuments, updateDocument } from '../../workspace/documents';
import { refreshFolder } from '../../workspace/folders';
import { save } from '../../workspace/saving';
import { readEverything } from '../../workspace/surveys';

export function castWith(state: EditorState, path: string): Cast | undefined {
  const folder = state.folders[folderOf(path)];
  return folder && castAround(state, folder, path);
}

/**
 * Makes the effects and cancels that named a file follow it. Its new name cannot be undone, so they change in every
 * step. They are saved too, unless other edits would go with them.
 */
export async function followInAnimations(
  editor: Editor,
  from: string,
  to: string,
  before?: Cast,
): Promise<void> {
  await readEverything(editor);
  const renaming = {
    from,
    to,
    kin: [...(before?.members.values() ?? [])].map(({ path }) => (path === from ? to : path)),
    movesBefore: before?.character.moves ?? [],
    movesAfter: castWith(editor.state, to)?.character.moves ?? [],
  };
  const users = allAnimations(editor.state).filter(
    ({ animation, path }) => path && afterRenaming(animation, path, renaming) !== animation,
  );
  if (users.length === 0) return;
  const wasOpen = new Set(animationDocuments(editor.state).map(({ id }) => id));
  const paths = users.flatMap(({ path }) => path ?? []);
  for (const opened of await openDocuments(editor, paths)) {
    const document = ifAnimation(opened);
    if (!document?.path) continue;
    const { id, path } = document;
    const wasSaved = !isUnsaved(documentOf(editor.state, document) ?? document);
    updateDocument(editor, document, (now) => ({
      history: historyRewritten(now, (animation) => afterRenaming(animation, path, renaming)),
    }));
    if (!wasSaved || !(await save(editor, id)) || wasOpen.has(id)) continue;
    await refreshFolder(editor, folderOf(path), (file) => file === path);
    dropDocuments(editor, [id]);
  }
  notify(editor, { key: 'effects.followed', params: { count: users.length } });
}
