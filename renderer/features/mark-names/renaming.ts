import type { Edit } from '#shared/editing/animation-document';
import { renameMarks, type MarkName } from '#shared/project/mark-names';
import {
  animationDocuments,
  animationsIn,
  documentOf,
  projectAnimationOf,
  type ProjectAnimation,
} from '#shared/project/project';
import { editTogether } from '../../animation/editing';
import { openAnimations } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { notify } from '../../core/notices';
import type { EditorState } from '../../core/state';
import { libraryFolders } from '../../workspace/library';

/** The project's animations, and those that have no file yet. */
export const searchedAnimations = (state: EditorState): ProjectAnimation[] => [
  ...libraryFolders(state).flatMap((folder) => animationsIn(state, folder)),
  ...animationDocuments(state)
    .filter(({ path }) => !path)
    .map(projectAnimationOf),
];

/** The files open as unsaved tabs, and one undo from any of them takes it all back. */
export async function renameEverywhere(
  editor: Editor,
  { kind, name, places }: MarkName,
  to: string,
): Promise<void> {
  const users = places.map(({ user }) => user);
  await openAnimations(editor, users);
  const change: Edit = (animation) => renameMarks(animation, kind, name, to);
  const ids = users.flatMap((user) => documentOf(editor.state, user)?.id ?? []);
  editTogether(editor, 'step.renameMarks', new Map(ids.map((id) => [id, change])));
  notify(editor, { key: 'names.renamed', params: { count: ids.length, from: name, to } });
}
