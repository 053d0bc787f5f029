import type { Animation } from '#shared/animation/model';
import type { SheetLookup } from '#shared/animation/sheet-lookup';
import type { FreePlace } from '#shared/bridge';
import { animationOf } from '#shared/editing/document';
import { reportOf } from '#shared/basics/fault';
import { folderOf } from '#shared/basics/paths';
import { NO_FOLDER_SETTINGS, type FolderSettings } from '#shared/project/folder-settings';
import type { Editor } from '../core/editor';
import { notify } from '../core/notices';
import type { EditorState, Folder } from '../core/state';

/** Enough to fill the library's first screen, and few enough not to hold up a frame. */
const FILES_A_BATCH = 24;

/** An animation of a folder as the designer sees it: with its unsaved edits, if it is open. */
export interface FolderAnimation {
  readonly path: string;
  readonly animation: Animation;
  readonly sheet?: SheetLookup;
}

export function animationsOf(state: EditorState, folder: Folder | undefined): FolderAnimation[] {
  const open = new Map(state.documents.map((document) => [document.path, document]));
  return (folder?.files ?? []).flatMap((path): FolderAnimation[] => {
    const [document, entry] = [open.get(path), folder?.entries.get(path)];
    if (document) return [{ path, animation: animationOf(document), sheet: document.sheet }];
    return entry && 'animation' in entry ? [entry] : [];
  });
}

function updateFolder(editor: Editor, path: string, change: (folder: Folder) => Partial<Folder>): void {
  const folder = editor.state.folders[path];
  if (folder) editor.set({ folders: { ...editor.state.folders, [path]: { ...folder, ...change(folder) } } });
}

/** Keeps in memory the folders that are in use, and no others. */
export function followFolders(editor: Editor): void {
  editor.observe(
    ({ documents, libraryFolder }) =>
      new Set(
        [libraryFolder, ...documents.map(({ path }) => path && folderOf(path))].filter(
          (path) => path !== undefined,
        ),
      ),
    (needed) => {
      const { folders } = editor.state;
      editor.set({
        folders: Object.fromEntries(Object.entries(folders).filter(([path]) => needed.has(path))),
      });
      for (const path of needed) if (!folders[path]) void refreshFolder(editor, path);
    },
  );
}

/**
 * Lists a folder again, and reads the files that are new or `isStale`.
 * It returns once the first of them are read; the rest follow in the background.
 */
export async function refreshFolder(
  editor: Editor,
  path: string,
  isStale: (file: string) => boolean = () => false,
): Promise<void> {
  const empty = { files: [], settings: NO_FOLDER_SETTINGS, settingsFault: undefined };
  editor.set({ folders: { [path]: { path, entries: new Map(), ...empty }, ...editor.state.folders } });
  const listing = await editor.inTurn(() => editor.call('listFolder', { folder: path })).catch(() => empty);
  const listed = new Set(listing.files);
  updateFolder(editor, path, ({ entries }) => ({
    ...listing,
    entries: new Map([...entries].filter(([file]) => listed.has(file))),
  }));

  const known = editor.state.folders[path]?.entries;
  const unread = listing.files.filter((file) => !known?.has(file) || isStale(file));
  const readBatch = async (): Promise<void> => {
    const paths = unread.splice(0, FILES_A_BATCH);
    if (paths.length === 0 || !editor.state.folders[path]) return;
    const files = await editor.call('loadFiles', { paths });
    updateFolder(editor, path, ({ entries }) => ({
      entries: new Map([...entries, ...files.map((file) => [file.path, file] as const)]),
    }));
    void readBatch();
  };
  await readBatch();
}

/** Changes `keyreel.json`. Where that cannot be written, the change still holds in the window, and it gives false. */
export async function changeFolderSettings(
  editor: Editor,
  path: string,
  change: (settings: FolderSettings) => Partial<FolderSettings>,
): Promise<boolean> {
  const apply = () =>
    updateFolder(editor, path, ({ settings }) => ({ settings: { ...settings, ...change(settings) } }));
  try {
    await editor.inTurn(async () => {
      // From the file as it is now, which another program may have changed.
      const stored = await editor.call('listFolder', { folder: path });
      apply();
      await editor.call('saveFolderSettings', {
        folder: path,
        settings: { ...stored.settings, ...change(stored.settings) },
      });
    });
    return true;
  } catch (error) {
    notify(editor, { key: 'sheet.notRemembered', params: { cause: reportOf(error).cause } });
    return false;
  }
}

/** For each new animation, a file and a `Name` that no other of the folder has, on disk or in a tab. */
export function freePlaces(
  editor: Editor,
  folder: string,
  wanted: { stem: string; name: string }[],
): Promise<FreePlace[]> {
  const inFolder = editor.state.documents.filter(({ path }) => path && folderOf(path) === folder);
  return editor.call('freePlaces', { folder, wanted, taken: inFolder.map((each) => animationOf(each).name) });
}
