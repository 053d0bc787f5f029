// The folder that is showing, and the files chosen in it, which commands on files are about.
import { folderOf, stemOf } from '#shared/basics/paths';
import { selectionOf, type Selection } from '#shared/editing/selection';
import type { Folder } from '#shared/project/project';
import { Slice } from '../core/extending';
import type { EditorState } from '../core/state';
import { activeTab } from './documents';

interface LibraryState {
  readonly folder?: string;
  readonly selection: Selection<string>;
  readonly search: string;
}

export const library = new Slice<LibraryState>({ selection: selectionOf(), search: '' });

export const libraryPath = (state: EditorState): string | undefined => library.of(state).folder;

export const hasFolder = (state: EditorState): boolean => libraryPath(state) !== undefined;

export const libraryFolder = (state: EditorState): Folder | undefined =>
  state.folders[libraryPath(state) ?? ''];

/** The folder of the active tab; for an untitled one, the library's. */
export function activeFolder(state: EditorState): Folder | undefined {
  const path = activeTab(state)?.path;
  return path ? state.folders[folderOf(path)] : libraryFolder(state);
}

export const isInLibrary = (state: EditorState): boolean =>
  state.focus === 'library' && library.of(state).selection.ids.size > 0;

/** The files that the library lists: animations and broken ones, as far as they match the search. */
export function listedFiles(state: EditorState): string[] {
  const folder = libraryFolder(state);
  const query = library.of(state).search.trim().toLowerCase();
  return (folder?.files ?? []).filter((path) => {
    const entry = folder?.entries.get(path);
    if (entry && 'fault' in entry && entry.isOtherXml) return false;
    const name = entry && 'animation' in entry ? entry.animation.name : '';
    return !query || `${stemOf(path)}\n${name}`.toLowerCase().includes(query);
  });
}

/** The files that a command is about: the library's selection while it has the focus, else the active tab's. */
export function targetFiles(state: EditorState): string[] {
  if (state.focus === 'library')
    return listedFiles(state).filter((path) => library.of(state).selection.ids.has(path));
  const path = activeTab(state)?.path;
  return path ? [path] : [];
}
