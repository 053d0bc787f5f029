import type { OpenDocument } from '#shared/editing/document';
import { selectionOf } from '#shared/editing/selection';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import type { Editor } from '../core/editor';
import { documentById, libraryFolder } from '../core/state';

export const titleOf = (editor: Editor, { path }: OpenDocument): string =>
  path ? fileNameOf(path) : editor.translate('app.untitled');

/** The library follows the active tab to its folder. */
export function activate(editor: Editor, id: string | undefined): void {
  editor.finishTyping?.();
  editor.cancelDrag?.();
  const path = documentById(editor.state, id)?.path;
  editor.set({ activeId: id });
  if (!path) return;
  const isListed = libraryFolder(editor.state)?.files.includes(path);
  editor.set({
    libraryFolder: isListed ? editor.state.libraryFolder : folderOf(path),
    librarySelection: selectionOf([path]),
  });
}

export function cycleTabs(editor: Editor, step: 1 | -1): void {
  const { documents, activeId } = editor.state;
  const index = documents.findIndex(({ id }) => id === activeId);
  activate(editor, documents.at((index + step) % documents.length)?.id);
}

/** Closes tabs without asking. */
export function removeTabs(editor: Editor, ids: readonly string[]): void {
  const { documents, activeId } = editor.state;
  const remaining = documents.filter(({ id }) => !ids.includes(id));
  if (activeId !== undefined && ids.includes(activeId)) {
    const place = documents.findIndex(({ id }) => id === activeId);
    activate(editor, (remaining[place] ?? remaining.at(-1))?.id);
  }
  editor.set({ documents: editor.state.documents.filter(({ id }) => !ids.includes(id)) });
}
