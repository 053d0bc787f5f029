import { reportOf } from '#shared/basics/fault';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import type { FileToSave, Saved } from '#shared/bridge';
import { isUnsaved, type DocumentKind, type OpenDocument } from '#shared/editing/document';
import { documentById } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { ExtensionPoint } from '../core/extending';
import { reportError } from '../core/notices';
import type { EditorState } from '../core/state';
import { ask } from '../ui/ask';
import { updateDocument } from './documents';
import { keepMine, reloadFromDisk } from './outside-changes';

/** How a kind of document gets a file under a new name, since what it refers to may have to be carried along. */
export const savesAs = new ExtensionPoint<{ kind: DocumentKind; saveAs(id: string): Promise<boolean> }>();

/** What main must be told of content that is being saved, besides its text. */
export const savedWith = new ExtensionPoint<
  (document: OpenDocument, content: unknown) => Partial<FileToSave>
>();

/** Who takes in what a save has changed besides, once its documents count as saved. */
export const afterSaves = new ExtensionPoint<(saved: Saved) => Promise<void>>();

/** The ids of the documents that are saved whenever one is. */
export const savedAlong = new ExtensionPoint<(document: OpenDocument) => string[]>();

export const notesOn = (state: EditorState, document: OpenDocument, content: unknown): Partial<FileToSave> =>
  savedWith.of(state).reduce((notes, note) => ({ ...notes, ...note(document, content) }), {});

export const saveAsFor = (state: EditorState, id: string | undefined) =>
  savesAs.of(state).find(({ kind }) => kind === documentById(state, id)?.kind);

export const saveAs = async (editor: Editor, id: string): Promise<boolean> =>
  (await saveAsFor(editor.state, id)?.saveAs(id)) ?? false;

/** Whether it is for the designer to save. A companion saves itself, unless it is in conflict. */
export const awaitsSave = (document: OpenDocument): boolean =>
  isUnsaved(document) && (!document.kind.companion || document.conflict !== undefined);

/** Resolves to whether the work is now on disk. */
export function save(editor: Editor, id: string): Promise<boolean> {
  const document = documentById(editor.state, id);
  if (!document?.path) return saveAs(editor, id);
  return saveTogether(editor, [id, ...savedAlong.of(editor.state).flatMap((find) => find(document))]);
}

/** Those that have a file are saved all or none. It stops at the first question that the designer cancels. */
export async function saveAll(editor: Editor, documents = editor.state.documents): Promise<boolean> {
  const unsaved = documents.filter(awaitsSave);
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
export function writeTogether(editor: Editor, ids: readonly string[]): Promise<void> {
  const asked = new Map(documentsWith(editor, ids).map(({ id, history }) => [id, history.present.content]));
  return editor.inTurn(async () => {
    const saving = documentsWith(editor, ids).map((each) => ({
      ...each,
      saved: asked.get(each.id) ?? each.history.present.content,
    }));
    const { revisions, ...besides } = await editor.call('save', {
      files: saving.map((document) => ({
        ...notesOn(editor.state, document, document.saved),
        path: document.path ?? '',
        text: document.kind.write(document.saved),
        revision: document.revision,
      })),
    });
    saving.forEach((document, index) =>
      updateDocument<OpenDocument>(editor, document, () => ({
        saved: document.saved,
        revision: revisions[index],
        conflict: undefined,
        refused: undefined,
      })),
    );
    for (const takeIn of afterSaves.of(editor.state)) await takeIn(besides);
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
  // A baked sheet, or another file on it, may have changed too. That is no conflict of this document.
  if (['fault.changedOnDisk', 'fault.exists'].includes(cause.key) && documents.some(isAtFault)) {
    return { id, way: await askAboutConflict(editor, id, path, note) };
  }
  return { id, way: (await offerSaveAs(editor, id, path, error, note)) ? 'savedElsewhere' : 'cancel' };
}

export async function offerSaveAs(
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
  updateDocument(editor, documentById(editor.state, id), () => ({ conflict: 'changed' }));
  const seen = await editor.call('revisionOf', { path });
  const answer = await ask(editor, {
    title: editor.translate('conflict.changed', { name: fileNameOf(path) }),
    body: `${editor.translate('conflict.changedBody')} ${note}`.trim(),
    choices: [
      ...(saveAsFor(editor.state, id) ? (['conflict.saveCopy'] as const) : []),
      'conflict.reload',
      'conflict.overwrite',
    ],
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
