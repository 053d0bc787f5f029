// Documents with no tab, such as `keyreel.json`. They are opened when first changed, and save themselves.
import { Fault, reportOf } from '#shared/basics/fault';
import { folderOf, pathIn } from '#shared/basics/paths';
import { Queue } from '#shared/basics/queue';
import {
  hasEdits,
  historyRewritten,
  ifKind,
  type DocumentKind,
  type OpenDocument,
} from '#shared/editing/document';
import type { MessageKey } from '#shared/locales/message';
import { FOLDER_SETTINGS, FOLDER_SETTINGS_FILE, type FolderSettings } from '#shared/project/folder-settings';
import { documentAt, documentById } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { service } from '../core/extending';
import { notify } from '../core/notices';
import { addDocuments, documentOfFile, dropDocuments, updateDocument } from './documents';
import { compareWithDisk } from './outside-changes';
import { writeTogether } from './saving';
import { contentChangeOf, makeStep } from './steps';

const savesOf = service(() => new Queue());

const isDue = ({ kind, path, conflict, refused, history, saved }: OpenDocument): boolean =>
  Boolean(kind.companion && path && !conflict) && ![saved, refused].includes(history.present.content);

/** Work that its file would not take. */
export const isHeldBack = (document: OpenDocument): boolean =>
  document.kind.companion?.holdsWork === true && document.refused !== undefined && hasEdits(document);

/** A damaged one opens blank. Changes to it then hold in the window, and the file is left alone. */
export async function loadCompanion(
  editor: Editor,
  kind: DocumentKind,
  path: string,
  onFault?: (fault: Fault) => void,
): Promise<OpenDocument> {
  const [file] = await editor.inTurn(() => editor.call('loadDocuments', { paths: [path] }));
  if (file && 'fault' in file) onFault?.(new Fault(file.fault));
  return documentOfFile(file && 'content' in file ? file : { path, content: kind.companion?.blank });
}

/**
 * Changes a companion, and settles once that is saved or could not be. With a `step` it can be undone. Without, it
 * is made in every step of the history, for what Undo must not take back, such as a file's new name.
 */
export async function changeCompanion<Content, Chosen>(
  editor: Editor,
  kind: DocumentKind<Content, Chosen>,
  path: string,
  change: (content: Content) => Content,
  step?: MessageKey,
): Promise<void> {
  const loaded = documentAt(editor.state, path) ?? (await loadCompanion(editor, kind, path));
  if (!documentAt(editor.state, path)) addDocuments(editor, [loaded]);
  const document = ifKind(kind, documentAt(editor.state, path));
  if (step) makeStep(editor, step, contentChangeOf(document, change));
  else updateDocument(editor, document, (present) => ({ history: historyRewritten(present, change) }));
  await saveCompanions(editor);
}

/** A folder that has been listed has its settings at hand, so the change holds from the very next key on. */
export function changeFolderSettings(
  editor: Editor,
  folder: string,
  change: (settings: FolderSettings) => FolderSettings,
  step?: MessageKey,
): Promise<void> {
  const path = pathIn(folder, FOLDER_SETTINGS_FILE);
  const { isListed, settings: content, settingsRevision: revision } = editor.state.folders[folder] ?? {};
  if (isListed && !documentAt(editor.state, path))
    addDocuments(editor, [documentOfFile({ path, content, revision })]);
  return changeCompanion(editor, FOLDER_SETTINGS, path, change, step);
}

/** Saves those that have changed, and then closes those of folders that are no longer in use. */
export const saveCompanions = (editor: Editor): Promise<void> =>
  savesOf(editor).add(async () => {
    const next = () => editor.state.documents.find(isDue);
    for (let document = next(); document; document = next()) await saveCompanion(editor, document);
    const { documents, folders } = editor.state;
    const unused = documents
      .filter((document) => !isHeldBack(document))
      .filter(
        ({ kind, path, conflict }) =>
          kind.companion && !kind.companion.hasView && path && !conflict && !folders[folderOf(path)],
      );
    if (unused.length > 0)
      dropDocuments(
        editor,
        unused.map(({ id }) => id),
      );
  });

async function saveCompanion(editor: Editor, document: OpenDocument): Promise<void> {
  try {
    await writeTogether(editor, [document.id]);
  } catch (error) {
    // If another program was quicker, the next try is on top of what that wrote.
    await compareWithDisk(editor, document.id);
    const now = documentById(editor.state, document.id);
    if (now?.revision !== document.revision || now?.conflict) return;
    updateDocument(editor, document, () => ({ refused: document.history.present.content }));
    notify(editor, { key: 'sheet.notRemembered', params: { cause: reportOf(error).cause } });
  }
}

export function keepCompanionsSaved(editor: Editor): void {
  editor.observe(
    ({ documents, folders }) => [documents.some(isDue), ...Object.keys(folders)],
    () => void saveCompanions(editor),
  );
}
