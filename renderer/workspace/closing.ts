import { folderOf } from '#shared/basics/paths';
import type { OpenDocument } from '#shared/editing/document';
import { holds } from '#shared/project/survey';
import type { Editor } from '../core/editor';
import { ExtensionPoint, Slice } from '../core/extending';
import { ask } from '../ui/ask';
import type { Backups } from './backups';
import { isHeldBack, saveCompanions } from './companions';
import { titleOf, updateDocument } from './documents';
import { library, libraryGame, libraryPath } from './library';
import { awaitsSave, saveAll } from './saving';
import { removeTabs } from './tabs';

const MOST_NAMES = 8;

/** With `hasEnded` it is closing for good, and what happens to its tabs from here on is not to be remembered. */
export const closing = new Slice({ isAsking: false, hasEnded: false });

/** What to do once the window is sure to close. */
export const lastWords = new ExtensionPoint<() => Promise<void>>();

/** Asks about unsaved work. Resolves to whether all of it was saved or given up. */
async function mayClose(editor: Editor, isClosing: (document: OpenDocument) => boolean): Promise<boolean> {
  editor.finishTyping?.();
  editor.cancelDrag?.();
  // What a file would not take before, it may take now.
  for (const document of editor.state.documents.filter(isClosing).filter(isHeldBack))
    updateDocument(editor, document, () => ({ refused: undefined }));
  // A save under way may be all that is missing.
  await saveCompanions(editor);
  await editor.inTurn(() => Promise.resolve());
  const unsaved = editor.state.documents.filter(isClosing).filter(awaitsSave);
  if (unsaved.length === 0) return mayGiveUp(editor, isClosing);

  const { translate } = editor;
  const names = unsaved.map((document) => titleOf(editor, document));
  const listed = names.slice(0, MOST_NAMES).join(', ') + (names.length > MOST_NAMES ? ', …' : '');
  const answer = await ask(editor, {
    title: translate('closing.title', { count: names.length, name: listed }),
    body: translate(names.length > 1 ? 'closing.list' : 'closing.body', { names: listed }),
    choices: [names.length > 1 ? 'command.saveAll' : 'command.save', 'closing.discard'],
  });
  if (answer === undefined) return false;
  if (answer === 'closing.discard') return mayGiveUp(editor, isClosing);
  // Asked again if anything was edited while the others were being saved.
  return (await saveAll(editor, unsaved)) && mayClose(editor, isClosing);
}

async function mayGiveUp(editor: Editor, isClosing: (document: OpenDocument) => boolean): Promise<boolean> {
  const held = editor.state.documents.filter(isClosing).filter(isHeldBack);
  if (held.length === 0) return true;
  const answer = await ask(editor, {
    title: editor.translate('saving.failed', { name: held.map((each) => titleOf(editor, each)).join(', ') }),
    body: editor.translate('closing.heldBack'),
    choices: ['command.save', 'closing.discard'],
  });
  return answer === 'command.save' ? mayClose(editor, isClosing) : answer !== undefined;
}

export async function closeTabs(editor: Editor, ids: readonly string[]): Promise<boolean> {
  const isAgreed = await mayClose(editor, ({ id }) => ids.includes(id));
  if (isAgreed) removeTabs(editor, ids);
  return isAgreed;
}

export async function closeFolder(editor: Editor): Promise<void> {
  const [folder = '', game] = [libraryPath(editor.state), libraryGame(editor.state)];
  const isClosing = (each = '') => each === folder || (game !== undefined && holds(game, each));
  const ids = editor.state.documents
    .filter(({ path }) => path && isClosing(folderOf(path)))
    .map(({ id }) => id);
  if ((await closeTabs(editor, ids)) && isClosing(libraryPath(editor.state))) {
    library.set(editor, { folder: undefined, root: undefined });
  }
}

export async function closeWindow(editor: Editor, backups: Backups): Promise<void> {
  if (closing.of(editor.state).isAsking) return;
  closing.set(editor, { isAsking: true });
  try {
    if (!(await mayClose(editor, () => true))) return;
    await backups.discardAll();
    for (const say of lastWords.of(editor.state)) await say();
    await editor.call('close', {});
  } finally {
    closing.set(editor, { isAsking: false });
  }
}
