import { setTexture } from '#shared/animation/edits';
import type { Animation } from '#shared/animation/model';
import { writeAnimation } from '#shared/animation/write';
import { isUnsaved, type OpenDocument } from '#shared/editing/document';
import { animationsIn, rewriteHistory } from '#shared/editing/history';
import { Fault, reportOf } from '#shared/basics/fault';
import { fileNameOf, folderOf, stemOf } from '#shared/basics/paths';
import { updateDocument } from '../animation/editing';
import type { Editor } from '../core/editor';
import { reportError } from '../core/notices';
import { documentAt, documentById } from '../core/state';
import { ask } from '../ui/ask';
import { keepMine, reloadFromDisk } from './outside-changes';
import { foundSheet, rememberSheet } from '../animation/sheets';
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

/** What the designer did about a file that could not be saved. */
type Way = 'overwrite' | 'savedElsewhere' | 'reload' | 'cancel';

/** A file that fails is asked about, and then the rest are tried again. */
async function saveTogether(editor: Editor, ids: readonly string[]): Promise<boolean> {
  try {
    await writeTogether(editor, ids);
    return true;
  } catch (error) {
    const { id, way } = await askAboutFailure(editor, ids, error);
    if (way === 'cancel') return false;
    const rest = way === 'overwrite' ? ids : ids.filter((other) => other !== id);
    const isRestSaved = rest.length === 0 || (await saveTogether(editor, rest));
    return isRestSaved && way !== 'reload';
  }
}

const documentsWith = (editor: Editor, ids: readonly string[]): OpenDocument[] =>
  ids.flatMap((id) => documentById(editor.state, id) ?? []);

/** Edits made while it saves stay unsaved. */
function writeTogether(editor: Editor, ids: readonly string[]): Promise<void> {
  const asked = new Map(documentsWith(editor, ids).map(({ id, history }) => [id, history.present.animation]));
  return editor.inTurn(async () => {
    const saving = documentsWith(editor, ids).map((each) => ({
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
}

async function askAboutFailure(
  editor: Editor,
  ids: readonly string[],
  error: unknown,
): Promise<{ id: string; way: Way }> {
  const { file, cause } = reportOf(error);
  const documents = documentsWith(editor, ids);
  const isAtFault = ({ path = '' }: OpenDocument) => path === file || folderOf(path) === file;
  const { id = '', path = '' } = documents.find(isAtFault) ?? documents[0] ?? {};
  const note = ids.length > 1 ? editor.translate('saving.noneSaved') : undefined;
  if (['fault.changedOnDisk', 'fault.exists'].includes(cause.key)) {
    return { id, way: await askAboutConflict(editor, id, path, note) };
  }
  return { id, way: (await offerSaveAs(editor, id, path, error, note)) ? 'savedElsewhere' : 'cancel' };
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

async function askAboutConflict(editor: Editor, id: string, path: string, note = ''): Promise<Way> {
  updateDocument(editor, id, () => ({ conflict: 'changed' }));
  const seen = await editor.call('revisionOf', { path });
  const answer = await ask(editor, {
    title: editor.translate('conflict.changed', { name: fileNameOf(path) }),
    body: `${editor.translate('conflict.changedBody')} ${note}`.trim(),
    choices: ['conflict.saveCopy', 'conflict.reload', 'conflict.overwrite'],
  });
  if (answer === undefined) return 'cancel';
  if (answer === 'conflict.saveCopy') return (await saveAs(editor, id)) ? 'savedElsewhere' : 'cancel';
  if (answer === 'conflict.reload') {
    await reloadFromDisk(editor, id).catch((error: unknown) => reportError(editor, error));
    return 'reload';
  }
  keepMine(editor, id, seen);
  return 'overwrite';
}
