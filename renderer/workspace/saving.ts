import { setTexture } from '#shared/animation/edits';
import type { Animation } from '#shared/animation/model';
import { writeAnimation } from '#shared/animation/write';
import { isUnsaved, type OpenDocument } from '#shared/editing/document';
import { animationsIn, rewriteHistory } from '#shared/editing/history';
import { Fault, reportOf } from '#shared/fault';
import { fileNameOf, stemOf } from '#shared/folder/names';
import { updateDocument } from '../editor/editing';
import type { Editor } from '../editor/editor';
import { documentAt, documentById } from '../editor/state';
import { ask } from '../ui/ask';
import { keepMine, reloadFromDisk } from './outside-changes';
import { foundSheet, rememberSheet } from './sheets';
import { activate } from './tabs';

/** Resolves to whether the work is now on disk. Edits made while it saves stay unsaved. */
export async function save(editor: Editor, id: string): Promise<boolean> {
  const document = documentById(editor.state, id);
  if (!document?.path) return saveAs(editor, id);
  const { animation } = document.history.present;
  try {
    await editor.inTurn(async () => {
      const { path, revision: seen } = documentById(editor.state, id) ?? document;
      const revision = await editor.call('save', {
        path: path ?? '',
        text: writeAnimation(animation),
        revision: seen,
      });
      updateDocument(editor, id, () => ({ saved: animation, revision, conflict: undefined }));
    });
    return true;
  } catch (error) {
    const isConflict = ['fault.changedOnDisk', 'fault.exists'].includes(reportOf(error).cause.key);
    return isConflict
      ? askAboutConflict(editor, id, document.path)
      : offerSaveAs(editor, id, document.path, error);
  }
}

export async function saveAs(editor: Editor, id: string): Promise<boolean> {
  const document = documentById(editor.state, id);
  if (!document) return false;
  const target = await editor.call('chooseSavePath', {
    name: document.path ? stemOf(document.path) : document.history.present.animation.name,
    near: document.path ?? editor.state.libraryFolder ?? foundSheet(document)?.path,
  });
  if (!target) return false;
  try {
    if ((documentAt(editor.state, target.path) ?? document).id !== id) throw Fault.of('fault.alreadyOpen');
    await editor.inTurn(() => writeTo(editor, documentById(editor.state, id) ?? document, target));
  } catch (error) {
    return offerSaveAs(editor, id, target.path, error);
  }

  const [moved, sheet] = [documentById(editor.state, id), foundSheet(document)];
  if (moved && sheet?.via === 'remembered') await rememberSheet(editor, moved, sheet.path);
  if (editor.state.activeId === id) activate(editor, id);
  return true;
}

/** The sheet's path is carried over in every step of the history, so that undoing cannot lose the sheet. */
async function writeTo(editor: Editor, document: OpenDocument, target: { path: string; revision?: string }) {
  const { path } = target;
  const carried = new Map<string, string>();
  for (const texturePath of new Set(animationsIn(document.history).map((each) => each.texturePath))) {
    carried.set(
      texturePath,
      await editor.call('carryTexturePath', { texturePath, from: document.path, to: path }),
    );
  }
  const placeholder = document.path ? undefined : editor.translate('app.untitled');
  const carry = (animation: Animation): Animation => {
    const moved = setTexture(animation, carried.get(animation.texturePath) ?? animation.texturePath);
    return moved.name === placeholder ? { ...moved, name: stemOf(path) } : moved;
  };

  const original = document.history.present.animation;
  const saved = carry(original);
  const revision = await editor.call('save', { ...target, text: writeAnimation(saved) });
  updateDocument(editor, document.id, ({ history }) => ({
    history: rewriteHistory(history, (animation) => (animation === original ? saved : carry(animation))),
    path,
    saved,
    revision,
    conflict: undefined,
  }));
}

async function offerSaveAs(editor: Editor, id: string, path: string, error: unknown): Promise<boolean> {
  const { translate } = editor;
  const answer = await ask(editor, {
    title: translate('saving.failed', { name: fileNameOf(path) }),
    body: translate(reportOf(error).cause),
    choices: ['command.saveAs'],
  });
  return answer !== undefined && saveAs(editor, id);
}

async function askAboutConflict(editor: Editor, id: string, path: string): Promise<boolean> {
  updateDocument(editor, id, () => ({ conflict: 'changed' }));
  const seen = await editor.call('revisionOf', { path });
  const answer = await ask(editor, {
    title: editor.translate('conflict.changed', { name: fileNameOf(path) }),
    body: editor.translate('conflict.changedBody'),
    choices: ['conflict.saveCopy', 'conflict.reload', 'conflict.overwrite'],
  });
  if (answer === 'conflict.saveCopy') return saveAs(editor, id);
  if (answer === 'conflict.reload') await reloadFromDisk(editor, id);
  if (answer !== 'conflict.overwrite') return false;
  keepMine(editor, id, seen);
  return save(editor, id);
}

/** Stops at the first that the designer cancels. */
export async function saveAll(editor: Editor, documents = editor.state.documents): Promise<boolean> {
  for (const { id } of documents.filter(isUnsaved)) if (!(await save(editor, id))) return false;
  return true;
}
