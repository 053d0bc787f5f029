// What other programs do to open files: an editor, a git checkout, `keyreel edit`, the artist's export.
import { writeAnimation } from '#shared/animation/write';
import type { Events, LoadedFile } from '#shared/bridge';
import { firstSnapshot, hasEdits, type OpenDocument } from '#shared/editing/document';
import { record } from '#shared/editing/history';
import { selectionOf } from '#shared/editing/selection';
import { Fault } from '#shared/basics/fault';
import { fileNameOf, folderOf, isImageName, isXmlName } from '#shared/basics/paths';
import { FOLDER_SETTINGS_FILE } from '#shared/project/folder-settings';
import { pathOfSheetKey } from '../canvas/sheet-image';
import { updateDocument } from '../animation/editing';
import type { Editor } from '../core/editor';
import { documentAt, documentById, type EditorState } from '../core/state';
import { refreshFolder } from './folders';
import { lookUpSheet } from '../animation/sheets';

export function watchFolders(editor: Editor): void {
  editor.observe(
    ({ folders, documents, followers }) => {
      const sheets = documents.flatMap(({ sheet }) => (sheet && 'path' in sheet ? folderOf(sheet.path) : []));
      return new Set([...Object.keys(folders), ...sheets, ...[...followers.keys()].map(folderOf)]);
    },
    (folders) =>
      void editor
        .call('watch', { folders: [...folders] })
        .then((watcherCount) => editor.set({ watcherCount })),
  );
}

export async function onFolderChanged(editor: Editor, { folder, paths }: Events['changed']): Promise<void> {
  const changed = new Set(paths);
  const hasChanged = (path: string) => (changed.size > 0 ? changed.has(path) : folderOf(path) === folder);
  const sheetsMayDiffer =
    changed.size === 0 ||
    paths.some((path) => isImageName(path) || fileNameOf(path) === FOLDER_SETTINGS_FILE);

  for (const [image, follower] of editor.state.followers) if (hasChanged(image)) follower.compare();
  for (const key of editor.sheets.keys) if (hasChanged(pathOfSheetKey(key))) void editor.sheets.reload(key);
  if (sheetsMayDiffer) {
    // Listing a folder is what makes its settings follow a renamed image.
    for (const other of foldersRemembering(editor.state, hasChanged))
      if (other !== folder) void refreshFolder(editor, other);
    for (const document of editor.state.documents) void lookUpSheet(editor, document);
  }
  if (editor.state.folders[folder] && (sheetsMayDiffer || paths.some(isXmlName))) {
    const known = new Set(editor.state.folders[folder].files);
    await refreshFolder(editor, folder, (file) => sheetsMayDiffer || changed.has(file));
    followRenames(
      editor,
      folder,
      paths.filter((path) => !known.has(path)),
    );
  }
  for (const { id, path } of editor.state.documents) {
    if (path && (hasChanged(path) || documentById(editor.state, id)?.conflict))
      await compareWithDisk(editor, id);
  }
}

const foldersRemembering = ({ documents }: EditorState, isWanted: (image: string) => boolean): Set<string> =>
  new Set(
    documents.flatMap(({ path, sheet }) =>
      path && sheet?.status === 'found' && sheet.via === 'remembered' && isWanted(sheet.path)
        ? folderOf(path)
        : [],
    ),
  );

/** Reloads a clean document whose file has changed, and marks any other as in conflict. */
export function compareWithDisk(editor: Editor, id: string): Promise<void> {
  return editor.inTurn(async () => {
    const { path, revision } = documentById(editor.state, id) ?? {};
    if (!path) return;
    const onDisk = await editor.call('revisionOf', { path }).catch(() => 'unreadable');
    if (onDisk === revision) return updateDocument(editor, id, () => ({ conflict: undefined }));
    if (onDisk === undefined) return updateDocument(editor, id, () => ({ conflict: 'deleted' }));

    const [file] = await editor.call('loadFiles', { paths: [path] });
    updateDocument(editor, id, (document) => {
      if (!file || 'fault' in file) return { conflict: 'changed' };
      const { animation } = document.history.present;
      if (writeAnimation(animation) === writeAnimation(file.animation)) {
        return { saved: animation, revision: file.revision, conflict: undefined };
      }
      return hasEdits(document) || document.draft ? { conflict: 'changed' } : reloaded(document, file);
    });
  });
}

/** A file that has gone while its content appeared under another name was renamed, and its tab follows. */
function followRenames(editor: Editor, folder: string, appeared: readonly string[]): void {
  const { files = [], entries } = editor.state.folders[folder] ?? {};
  for (const path of appeared) {
    const entry = entries?.get(path);
    if (!entry || 'fault' in entry || documentAt(editor.state, path)) continue;
    const renamed = editor.state.documents.find(
      (each) =>
        each.revision === entry.revision &&
        each.path &&
        folderOf(each.path) === folder &&
        !files.includes(each.path),
    );
    if (renamed) updateDocument(editor, renamed.id, () => ({ path, conflict: undefined }));
  }
}

/** A reload is a step like any other, so that it can be undone. */
function reloaded({ history }: OpenDocument, { animation, revision }: LoadedFile): Partial<OpenDocument> {
  const { animation: before, selection } = history.present;
  const kept = animation.keyframes.filter((_, index) => selection.ids.has(before.keyframes[index]?.id ?? -1));
  const snapshot =
    kept.length > 0
      ? { animation, selection: selectionOf(kept.map(({ id }) => id)) }
      : firstSnapshot(animation);
  return {
    history: record(history, snapshot, { label: { key: 'step.reload' } }),
    saved: animation,
    revision,
    conflict: undefined,
  };
}

export function reloadFromDisk(editor: Editor, id: string): Promise<void> {
  return editor.inTurn(async () => {
    const path = documentById(editor.state, id)?.path;
    const [file] = path ? await editor.call('loadFiles', { paths: [path] }) : [];
    if (file && 'fault' in file) throw new Fault(file.fault);
    if (file) updateDocument(editor, id, (document) => reloaded(document, file));
  });
}

/** The designer has seen that the file holds `revision`, and the next save may replace it. */
export const keepMine = (editor: Editor, id: string, revision: string | undefined): void =>
  updateDocument(editor, id, () => ({ revision, saved: undefined, conflict: undefined }));
