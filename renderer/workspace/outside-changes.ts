// What other programs do to open files: an editor, a git checkout, `keyreel edit`, the artist's export.
import { Fault } from '#shared/basics/fault';
import { fileNameOf, folderOf, isImageName, isSoundName, isXmlName } from '#shared/basics/paths';
import type { Events } from '#shared/bridge';
import type { OpenDocument } from '#shared/editing/document';
import { afterOutsideChange, reloaded } from '#shared/editing/outside-change';
import { FOLDER_SETTINGS } from '#shared/project/folder-settings';
import { documentAt, documentById } from '#shared/project/project';
import { imagesOf, referencesTo } from '#shared/project/references';
import type { Editor } from '../core/editor';
import { ExtensionPoint, Slice } from '../core/extending';
import type { EditorState } from '../core/state';
import { updateDocument } from './documents';
import { readAgain, refreshFolder } from './folders';
import { afterForeground } from './foreground';
import { findUsesSoon } from './source-uses';
import { surveySoon } from './surveys';

export interface FolderChange {
  readonly folder: string;
  hasChanged(path: string): boolean;
  /** An image or the folder's settings may have, and so which sheet an animation has. */
  readonly concernsSheets: boolean;
  /** A sound may have, or a folder that holds some. */
  readonly concernsSounds: boolean;
}

/** Who needs folders watched besides those in use, and hears of every change. */
export const folderWatchers = new ExtensionPoint<{
  foldersIn(state: EditorState): string[];
  onChange(change: FolderChange): void;
}>();

export const watching = new Slice({ count: 0 });

export function watchFolders(editor: Editor): void {
  const foldersIn = (state: EditorState) => [
    ...Object.keys(state.folders),
    ...folderWatchers.of(state).flatMap((each) => each.foldersIn(state)),
  ];
  const watch = async () => {
    const roots = editor.state.surveys.map(({ root }) => root);
    watching.set(editor, { count: await editor.call('watch', { folders: foldersIn(editor.state), roots }) });
  };
  editor.observe(
    (state) => new Set([...state.surveys, ...foldersIn(state)]),
    () => void afterForeground(editor).then(watch),
  );
}

export async function onFolderChanged(
  editor: Editor,
  { folder, paths, isRearranged }: Events['changed'],
): Promise<void> {
  const changed = new Set(paths);
  const isOnlyHidden = paths.length > 0 && paths.every((path) => fileNameOf(path).startsWith('.'));
  if ((isRearranged && !isOnlyHidden) || paths.some(isXmlName)) surveySoon(editor, folder);
  if (editor.state.surveys.some(({ sources }) => sources.some((path) => changed.has(path))))
    findUsesSoon(editor);
  if (paths.some(isImageName)) readAgain(editor, (file) => imagesOf(file).some((path) => changed.has(path)));
  const hasChanged = (path: string) => (changed.size > 0 ? changed.has(path) : folderOf(path) === folder);
  const concernsSheets =
    changed.size === 0 || paths.some((path) => isImageName(path) || FOLDER_SETTINGS.isKindOf(path));
  const concernsSounds =
    changed.size === 0 || paths.some((path) => isSoundName(path) || !fileNameOf(path).includes('.'));

  for (const watcher of folderWatchers.of(editor.state))
    watcher.onChange({ folder, hasChanged, concernsSheets, concernsSounds });
  // Listing a folder is what makes its settings follow a renamed image.
  for (const other of new Set(
    paths.filter(isImageName).flatMap((path) => referencesTo(editor.state, path).folders),
  ))
    if (other !== folder) void refreshFolder(editor, other);
  if (editor.state.folders[folder] && (concernsSheets || paths.some(isXmlName))) {
    const known = new Set(editor.state.folders[folder].files);
    await refreshFolder(editor, folder, (file) => concernsSheets || changed.has(file));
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

export function compareWithDisk(editor: Editor, id: string): Promise<void> {
  return editor.inTurn(async () => {
    const document = documentById(editor.state, id);
    if (!document?.path) return;
    const { path, revision, kind } = document;
    const update = (change: (now: OpenDocument) => Partial<OpenDocument>) =>
      updateDocument(editor, document, (now) => ({ ...change(now), refused: undefined }));
    const onDisk = await editor.call('revisionOf', { path }).catch(() => 'unreadable');
    if (onDisk === revision) return update(() => ({ conflict: undefined }));
    if (onDisk === undefined && !kind.companion) return update(() => ({ conflict: 'deleted' }));

    const [file] = await editor.call('loadDocuments', { paths: [path] });
    if (file && 'content' in file) update((now) => afterOutsideChange(now, file));
    // A damaged companion is a problem of its folder, and is never written over.
    else if (!kind.companion) update(() => ({ conflict: 'changed' }));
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
    if (renamed) updateDocument(editor, renamed, () => ({ path, conflict: undefined }));
  }
}

export function reloadFromDisk(editor: Editor, id: string): Promise<void> {
  return editor.inTurn(async () => {
    const document = documentById(editor.state, id);
    const [file] = document?.path ? await editor.call('loadDocuments', { paths: [document.path] }) : [];
    if (file && 'fault' in file) throw new Fault(file.fault);
    if (file) updateDocument(editor, document, (now) => reloaded(now, file));
  });
}

/** The designer has seen that the file holds `revision`, and the next save may replace it. */
export const keepMine = (editor: Editor, id: string, revision: string | undefined): void =>
  updateDocument(editor, documentById(editor.state, id), () => ({
    revision,
    saved: undefined,
    conflict: undefined,
  }));
