import { setTexture } from '#shared/animation/edits';
import type { Animation } from '#shared/animation/model';
import { writeAnimation } from '#shared/animation/write';
import { isUnsaved, type OpenDocument } from '#shared/editing/document';
import { animationsIn, rewriteHistory } from '#shared/editing/history';
import { Fault, reportOf } from '#shared/fault';
import { fileNameOf, folderOf, stemOf } from '#shared/folder/names';
import { updateDocument } from '../editor/editing';
import type { Editor } from '../editor/editor';
import { documentAt, documentById } from '../editor/state';
import { ask } from '../ui/ask';
import { keepMine, reloadFromDisk } from './outside-changes';
import { foundSheet, rememberSheet } from './sheets';
import { activate } from './tabs';

/** Resolves to whether the work is now on disk. */
export const save = (editor: Editor, id: string): Promise<boolean> =>
  documentById(editor.state, id)?.path ? saveTogether(editor, [id]) : saveAs(editor, id);

/** Those that have a file are saved all or none. It stops at the first question that the designer cancels. */
export async function saveAll(editor: Editor, documents = editor.state.documents): Promise<boolean> {
  const unsaved = documents.filter(isUnsaved);
  const withFiles = unsaved.flatMap(({ id, path }) => (path ? id : []));
  if (withFiles.length > 0 && !(await saveTogether(editor, withFiles))) return false;
  for (const { id, path } of unsaved) if (!path && !(await saveAs(editor, id))) return false;
  return true;
}

/** Edits made while it saves stay unsaved. */
async function saveTogether(editor: Editor, ids: readonly string[]): Promise<boolean> {
  const current = () => ids.flatMap((id) => documentById(editor.state, id) ?? []);
  const asked = new Map(current().map(({ id, history }) => [id, history.present.animation]));
  try {
    await editor.inTurn(async () => {
      const saving = current().map((each) => ({
        ...each,
        saved: asked.get(each.id) ?? each.history.present.animation,
      }));
      const revisions = await editor.call('save', {
        files: saving.map(({ path = '', saved, revision }) => ({
          path,
          text: writeAnimation(saved),
          revision,
        })),
      });
      saving.forEach(({ id, saved }, index) =>
        updateDocument(editor, id, () => ({ saved, revision: revisions[index], conflict: undefined })),
      );
    });
    return true;
  } catch (error) {
    const { file, cause } = reportOf(error);
    const isAtFault = ({ path = '' }: OpenDocument) => path === file || folderOf(path) === file;
    const { id = '', path = '' } = current().find(isAtFault) ?? current()[0] ?? {};
    const others = ids.filter((other) => other !== id);
    const note = others.length > 0 ? editor.translate('saving.noneSaved') : undefined;
    const isConflict = ['fault.changedOnDisk', 'fault.exists'].includes(cause.key);
    const outcome = isConflict
      ? await askAboutConflict(editor, id, path, note)
      : await offerSaveAs(editor, id, path, error, note);
    if (outcome === 'overwrite') return saveTogether(editor, ids);
    if (outcome === false) return false;
    return (others.length === 0 || (await saveTogether(editor, others))) && outcome === true;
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
  const [revision] = await editor.call('save', { files: [{ ...target, text: writeAnimation(saved) }] });
  updateDocument(editor, document.id, ({ history }) => ({
    history: rewriteHistory(history, (animation) => (animation === original ? saved : carry(animation))),
    path,
    saved,
    revision,
    conflict: undefined,
  }));
}

async function offerSaveAs(
  editor: Editor,
  id: string,
  path: string,
  error: unknown,
  note = '',
): Promise<boolean> {
  const { translate } = editor;
  const answer = await ask(editor, {
    title: translate('saving.failed', { name: fileNameOf(path) }),
    body: `${translate(reportOf(error).cause)} ${note}`.trim(),
    choices: ['command.saveAs'],
  });
  return answer !== undefined && saveAs(editor, id);
}

/** A boolean says whether the work is now in a copy. */
async function askAboutConflict(
  editor: Editor,
  id: string,
  path: string,
  note = '',
): Promise<boolean | 'reload' | 'overwrite'> {
  updateDocument(editor, id, () => ({ conflict: 'changed' }));
  const seen = await editor.call('revisionOf', { path });
  const answer = await ask(editor, {
    title: editor.translate('conflict.changed', { name: fileNameOf(path) }),
    body: `${editor.translate('conflict.changedBody')} ${note}`.trim(),
    choices: ['conflict.saveCopy', 'conflict.reload', 'conflict.overwrite'],
  });
  if (answer === 'conflict.saveCopy') return saveAs(editor, id);
  if (answer === 'conflict.reload') return reloadFromDisk(editor, id).then(() => 'reload');
  if (answer === undefined) return false;
  keepMine(editor, id, seen);
  return 'overwrite';
}
