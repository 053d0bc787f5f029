// Keeps the folders that are in use listed and read, in the background and the visible files first.
import { shallow } from 'zustand/shallow';
import { patched } from '#shared/basics/patched';
import { folderOf } from '#shared/basics/paths';
import { Queue } from '#shared/basics/queue';
import { NO_FOLDER_SETTINGS } from '#shared/project/folder-settings';
import type { Folder, LoadedFile } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { ExtensionPoint, service } from '../core/extending';
import type { EditorState } from '../core/state';
import { tabsOf } from './documents';
import { afterForeground } from './foreground';
import { activeFolder, libraryPath } from './library';

/** Enough to fill the library's first screen, and few enough not to hold up a frame. */
const FILES_A_BATCH = 24;
const FOLDERS_A_BATCH = 16;

const UNLISTED = {
  files: [],
  settings: NO_FOLDER_SETTINGS,
  settingsRevision: undefined,
  settingsFault: undefined,
  characterFiles: undefined,
};

const blankFolder = (path: string, files: readonly string[] = []): Folder => ({
  ...UNLISTED,
  path,
  files,
  entries: new Map(),
});

class FolderReader {
  /** Files that have been read, and must be again. */
  readonly stale = new Set<string>();
  /** Folders that are in view. */
  readonly urgent = new Set<string>();
  /** One batch at a time, so that an old reading never lands on a newer one. */
  private readonly reading = new Queue();
  private running: Promise<void> | undefined;

  constructor(private readonly editor: Editor) {}

  /** Settles once nothing is left to read. */
  readOn(): Promise<void> {
    return (this.running ??= this.readAll().finally(() => (this.running = undefined)));
  }

  async list(paths: readonly string[]): Promise<void> {
    const { editor } = this;
    const list = (folder: string) => editor.call('listFolder', { folder }).catch(() => UNLISTED);
    const listings = await editor.inTurn(() => Promise.all(paths.map(list)));
    this.update(paths, ({ entries }, index) => {
      const listing = listings[index] ?? UNLISTED;
      const listed = new Set<string>(listing.files);
      return {
        ...listing,
        isListed: true,
        entries: new Map([...entries].filter(([file]) => listed.has(file))),
      };
    });
  }

  /** Reads some of the files that these folders lack. */
  readBatch(folders: readonly string[], size = FILES_A_BATCH): Promise<void> {
    return this.reading.add(async () => {
      const paths: string[] = [];
      for (const folder of folders)
        if (paths.length < size) paths.push(...this.unreadIn(folder).slice(0, size));
      if (paths.length === 0) return;
      for (const path of paths) this.stale.delete(path);
      const read = new Map((await this.editor.call('loadFiles', { paths })).map((file) => [file.path, file]));
      this.update(folders, ({ files, entries }) => {
        const own = files.flatMap((path) => read.get(path) ?? []);
        return own.length > 0
          ? { entries: new Map([...entries, ...own.map((file) => [file.path, file] as const)]) }
          : {};
      });
    });
  }

  private async readAll(): Promise<void> {
    await afterForeground(this.editor);
    for (let waiting = this.waiting(); waiting.length > 0; waiting = this.waiting()) {
      const unlisted = waiting.filter((path) => !this.editor.state.folders[path]?.isListed);
      await (unlisted[0] === waiting[0] ? this.list(unlisted) : this.readBatch(waiting, 2 * FILES_A_BATCH));
    }
    this.urgent.clear();
  }

  private waiting(): string[] {
    const { state } = this.editor;
    const first = [...state.surveys.map(({ root }) => root), activeFolder(state)?.path ?? '', ...this.urgent];
    const waiting: string[] = [];
    for (const path of new Set([...first, ...Object.keys(state.folders)])) {
      const folder = state.folders[path];
      if (folder && (!folder.isListed || this.unreadIn(path).length > 0)) waiting.push(path);
      if (waiting.length === FOLDERS_A_BATCH) break;
    }
    return waiting;
  }

  private unreadIn(path: string): string[] {
    const { files = [], entries, isListed } = this.editor.state.folders[path] ?? {};
    return isListed ? files.filter((file) => !entries?.has(file) || this.stale.has(file)) : [];
  }

  private update(paths: readonly string[], change: (folder: Folder, index: number) => Partial<Folder>): void {
    const folders = { ...this.editor.state.folders };
    paths.forEach((path, index) => {
      const folder = folders[path];
      if (folder) folders[path] = patched(folder, change(folder, index));
    });
    this.editor.set({ folders });
  }
}

const readerOf = service((editor) => new FolderReader(editor));

/** Who needs folders read besides those of the projects that are in use. */
export const moreFolders = new ExtensionPoint<(state: EditorState) => readonly string[]>();

const foldersToRead = (state: EditorState): string[] => [
  ...foldersInUse(state),
  ...moreFolders.of(state).flatMap((foldersIn) => foldersIn(state)),
];

/** Keeps in memory the folders that are in use, and no others. */
export function followFolders(editor: Editor): void {
  editor.observe(
    (state) => [state.surveys, ...new Set(foldersToRead(state))],
    () => {
      const { state } = editor;
      const needed = new Map<string, readonly string[] | undefined>([
        ...[...foldersToRead(state), ...state.surveys.map(({ root }) => root)].map(
          (path) => [path, undefined] as const,
        ),
        ...state.surveys.flatMap(({ animations }) => Object.entries(animations)),
      ]);
      const folders = [...needed].map(
        ([path, files]) => [path, state.folders[path] ?? blankFolder(path, files)] as const,
      );
      if (!shallow(new Set(needed.keys()), new Set(Object.keys(state.folders))))
        editor.set({ folders: Object.fromEntries(folders) });
      void readerOf(editor).readOn();
    },
  );
}

/** The library's, and those of the tabs. */
export const foldersInUse = (state: EditorState): string[] =>
  [libraryPath(state), ...tabsOf(state).map(({ path }) => path && folderOf(path))].filter(
    (path) => path !== undefined,
  );

/**
 * Lists a folder again, and reads the files that are new or `isStale`.
 * It returns once the first of them are read; the rest follow in the background.
 */
export async function refreshFolder(
  editor: Editor,
  path: string,
  isStale: (file: string) => boolean = () => false,
): Promise<void> {
  const reader = readerOf(editor);
  if (!editor.state.folders[path])
    editor.set({ folders: { ...editor.state.folders, [path]: blankFolder(path) } });
  await reader.list([path]);
  for (const file of editor.state.folders[path]?.files.filter(isStale) ?? []) reader.stale.add(file);
  await reader.readBatch([path]);
  void reader.readOn();
}

/** Reads again, in the background, the files of any folder that have become stale. */
export function readAgain(editor: Editor, isStale: (file: LoadedFile) => boolean): void {
  const reader = readerOf(editor);
  for (const { entries } of Object.values(editor.state.folders)) {
    for (const entry of entries.values())
      if ('animation' in entry && isStale(entry)) reader.stale.add(entry.path);
  }
  void reader.readOn();
}

export const readSoon = (editor: Editor, folder: string): void => void readerOf(editor).urgent.add(folder);

/** Settles once the folders that are known now have been read. */
export const readKnownFolders = (editor: Editor): Promise<void> => readerOf(editor).readOn();
