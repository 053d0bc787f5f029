import { isUnsaved, type OpenDocument } from '#shared/editing/document';
import { folderOf } from '#shared/basics/paths';
import { reportLeaks } from '../features/console/debugging';
import type { Editor } from '../core/editor';
import { ask } from '../ui/ask';
import type { Backups } from './backups';
import { saveAll } from './saving';
import { removeTabs, titleOf } from './tabs';

const MOST_NAMES = 8;

/** Asks about unsaved work. Resolves to whether all of it was saved or given up. */
async function mayClose(editor: Editor, isClosing: (document: OpenDocument) => boolean): Promise<boolean> {
  editor.finishTyping?.();
  editor.cancelDrag?.();
  // A save under way may be all that is missing.
  await editor.inTurn(() => Promise.resolve());
  const unsaved = editor.state.documents.filter(isClosing).filter(isUnsaved);
  if (unsaved.length === 0) return true;

  const { translate } = editor;
  const names = unsaved.map((document) => titleOf(editor, document));
  const listed = names.slice(0, MOST_NAMES).join(', ') + (names.length > MOST_NAMES ? ', …' : '');
  const answer = await ask(editor, {
    title: translate('closing.title', { count: names.length, name: listed }),
    body: translate(names.length > 1 ? 'closing.list' : 'closing.body', { names: listed }),
    choices: [names.length > 1 ? 'command.saveAll' : 'command.save', 'closing.discard'],
  });
  if (answer === undefined || answer === 'closing.discard') return answer !== undefined;
  // Asked again if anything was edited while the others were being saved.
  return (await saveAll(editor, unsaved)) && mayClose(editor, isClosing);
}

export async function closeTabs(editor: Editor, ids: readonly string[]): Promise<boolean> {
  const isAgreed = await mayClose(editor, ({ id }) => ids.includes(id));
  if (isAgreed) removeTabs(editor, ids);
  return isAgreed;
}

export async function closeFolder(editor: Editor): Promise<void> {
  const { documents, libraryFolder } = editor.state;
  const ids = documents.filter(({ path }) => path && folderOf(path) === libraryFolder).map(({ id }) => id);
  if ((await closeTabs(editor, ids)) && editor.state.libraryFolder === libraryFolder) {
    editor.set({ libraryFolder: undefined });
  }
}

export async function closeWindow(editor: Editor, backups: Backups): Promise<void> {
  if (editor.state.isClosing) return;
  editor.set({ isClosing: true });
  try {
    if (!(await mayClose(editor, () => true))) return;
    await backups.discardAll();
    if (editor.state.isDebugging) await reportLeaks(editor);
    await editor.call('close', {});
  } finally {
    editor.set({ isClosing: false });
  }
}
