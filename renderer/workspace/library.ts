// The project that is showing, and the place in it where the designer is.
import { folderOf } from '#shared/basics/paths';
import { selectionOf, type Selection } from '#shared/editing/selection';
import { foldersOf, gameAround, gameFrom, type Folder } from '#shared/project/project';
import { holds, type Game } from '#shared/project/survey';
import { Slice } from '../core/extending';
import type { EditorState } from '../core/state';
import { activeTab } from './documents';

interface LibraryState {
  /** Where a new file goes. */
  readonly folder?: string;
  /** The project that was opened as a whole. It stays while `folder` moves about in it. */
  readonly root?: string;
  /** Of rows: see `Row`. */
  readonly selection: Selection<string>;
  readonly search: string;
  /** The branches that have been opened or closed, by id. */
  readonly isOpen: ReadonlyMap<string, boolean>;
}

export const library = new Slice<LibraryState>({ selection: selectionOf(), search: '', isOpen: new Map() });

export const libraryPath = (state: EditorState): string | undefined => library.of(state).folder;
export const hasFolder = (state: EditorState): boolean => libraryPath(state) !== undefined;

export const libraryFolder = (state: EditorState): Folder | undefined =>
  state.folders[libraryPath(state) ?? ''];

/** Undefined until it has been surveyed. */
export function libraryGame(state: EditorState): Game | undefined {
  const { root, folder = '' } = library.of(state);
  const opened = state.surveys.find((survey) => survey.root === root && holds(survey, folder));
  return opened ? gameFrom(state, opened) : gameAround(state, libraryPath(state));
}

/** The folders whose animations it lists. */
export function libraryFolders(state: EditorState): Folder[] {
  const [game, folder] = [libraryGame(state), libraryFolder(state)];
  return game && game.kind !== 'folder' ? foldersOf(state, game) : folder ? [folder] : [];
}

/** The folder of the active tab; for an untitled one, the library's. */
export function activeFolder(state: EditorState): Folder | undefined {
  const path = activeTab(state)?.path;
  return path ? state.folders[folderOf(path)] : libraryFolder(state);
}

export const activeGame = (state: EditorState): Game | undefined =>
  gameAround(state, activeFolder(state)?.path);
