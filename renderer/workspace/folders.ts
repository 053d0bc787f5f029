import { folderOf } from '#shared/basics/paths';
import { NO_FOLDER_SETTINGS } from '#shared/project/folder-settings';
import type { Folder } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { tabsOf } from './documents';
import { libraryPath } from './library';

/** Enough to fill the library's first screen, and few enough not to hold up a frame. */
const FILES_A_BATCH = 24;

function updateFolder(editor: Editor, path: string, change: (folder: Folder) => Partial<Folder>): void {
  const folder = editor.state.folders[path];
  if (folder) editor.set({ folders: { ...editor.state.folders, [path]: { ...folder, ...change(folder) } } });
}

/** Keeps in memory the folders that are in use, and no others. */
export function followFolders(editor: Editor): void {
  editor.observe(
    (state) =>
      new Set(
        [libraryPath(state), ...tabsOf(state).map(({ path }) => path && folderOf(path))].filter(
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
  const empty = {
    files: [],
    settings: NO_FOLDER_SETTINGS,
    settingsRevision: undefined,
    settingsFault: undefined,
  };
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
