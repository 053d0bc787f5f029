// What the library lists, and the files chosen in it, which commands on files are about.
import { shallow } from 'zustand/shallow';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { fileNameOf, foldName, stemOf } from '#shared/basics/paths';
import { ifKind } from '#shared/editing/document';
import { FOLDER_SETTINGS } from '#shared/project/folder-settings';
import {
  allAnimations,
  animationAt,
  animationDocuments,
  charactersIn,
  isRead,
} from '#shared/project/project';
import { unusedAmong } from '#shared/project/references';
import { filesUnder, pruned, treeOf, type Branch } from '#shared/project/tree';
import type { EditorState } from '../core/state';
import { activeTab } from './documents';
import { library, libraryFolders, libraryGame, libraryPath } from './library';
import { sourceUses } from './source-uses';

/** The id of a file's or a sheet's row is its path. */
export type Row = { readonly id: string; readonly depth: number } & (
  | { readonly kind: 'file' | 'sheet' }
  | { readonly kind: 'branch'; readonly branch: Branch; readonly isOpen: boolean }
  | { readonly kind: 'unused'; readonly count: number; readonly isOpen: boolean }
);

const UNUSED_SHEETS = 'unused sheets';
/** With more rows than this, a list starts closed. */
const FEW = 12;

/** Selectors ask at every change of state, so each result is kept for as long as what it is made from stays. */
function derived<Result>(inputs: (state: EditorState) => unknown[], work: (state: EditorState) => Result) {
  let last: { inputs: unknown[]; result: Result } | undefined;
  return (state: EditorState): Result => {
    const now = inputs(state);
    if (!last || !shallow(last.inputs, now)) last = { inputs: now, result: work(state) };
    return last.result;
  };
}

/** Changes when a file is opened or gets another name or sheet, and not with every edit. */
const documentFacts = derived(
  ({ documents }) => [documents],
  (state) =>
    animationDocuments(state)
      .map(
        ({ path, sheet, history }) =>
          `${path} ${foundSheet({ sheet })?.path} ${history.present.content.name}`,
      )
      .join('\n'),
);

const placedCharacters = (state: EditorState) =>
  state.documents
    .map((each) => ifKind(FOLDER_SETTINGS, each)?.history.present.content.characters)
    .filter(Boolean);

/** All of the project, whatever is searched for. */
export const libraryTree = derived(
  (state) => [
    state.folders,
    libraryGame(state)?.root,
    libraryPath(state),
    state.surveys,
    ...placedCharacters(state),
  ],
  (state) =>
    treeOf(
      libraryGame(state)?.root ?? libraryPath(state) ?? '',
      libraryFolders(state).flatMap((folder) => charactersIn(state, folder)),
    ),
);

const termsOf = (state: EditorState): string[] =>
  foldName(library.of(state).search).split(/\s+/).filter(Boolean);
const matches = (terms: readonly string[], text: string): boolean =>
  terms.every((term) => foldName(text).includes(term));

/** As far as it matches the search. */
export const shownTree = derived(
  (state) => [libraryTree(state), library.of(state).search, documentFacts(state)],
  (state) => {
    const terms = termsOf(state);
    const isWanted = (path: string, trail: string) =>
      matches(terms, `${stemOf(path)}\n${animationAt(state, path)?.animation.name ?? ''}${trail}`);
    return terms.length > 0 ? pruned(libraryTree(state), isWanted) : libraryTree(state);
  },
);

/** Animations and broken ones, also those of closed branches. */
export const listedFiles = derived(
  (state) => [shownTree(state)],
  (state) => filesUnder(shownTree(state)),
);

/** None until every animation has been read, nor in a folder where only a file was opened. */
const unusedSheets = derived(
  (state) => [state.folders, libraryGame(state)?.images, sourceUses.of(state), documentFacts(state)],
  (state) => {
    const game = libraryGame(state);
    const uses = game && sourceUses.of(state).byRoot.get(game.root);
    if (!game || !uses || game.kind === 'folder' || !libraryFolders(state).every(isRead)) return [];
    return unusedAmong(game.images, allAnimations(state), uses);
  },
);

export const libraryRows = derived(
  (state) => [shownTree(state), unusedSheets(state), library.of(state).isOpen, library.of(state).search],
  (state): Row[] => {
    const terms = termsOf(state);
    const isOpen = (id: string, usually: boolean) =>
      terms.length > 0 || (library.of(state).isOpen.get(id) ?? usually);
    const top = shownTree(state);
    const rowsIn = ({ branches, files }: Branch, depth: number): Row[] => [
      ...branches.flatMap((branch): Row[] => {
        const isShortList =
          depth === 0 && branch.files.length === 0 && top.branches.length + branch.branches.length <= FEW;
        const row = {
          kind: 'branch',
          id: branch.id,
          depth,
          branch,
          isOpen: isOpen(branch.id, isShortList),
        } as const;
        return [row, ...(row.isOpen ? rowsIn(branch, depth + 1) : [])];
      }),
      ...files.map((id): Row => ({ kind: 'file', id, depth })),
    ];
    const sheets = unusedSheets(state).filter((path) => matches(terms, fileNameOf(path)));
    if (sheets.length === 0) return rowsIn(top, 0);
    const showsSheets = isOpen(UNUSED_SHEETS, sheets.length <= FEW);
    return [
      ...rowsIn(top, 0),
      { kind: 'unused', id: UNUSED_SHEETS, depth: 0, count: sheets.length, isOpen: showsSheets },
      ...(showsSheets ? sheets.map((id): Row => ({ kind: 'sheet', id, depth: 1 })) : []),
    ];
  },
);

/** A branch stands for all its files, unless something in it is selected too, as in a range. */
export const selectedFiles = derived(
  (state) => [shownTree(state), library.of(state).selection],
  (state) => {
    const { ids } = library.of(state).selection;
    const chosenIn = (branch: Branch): string[] => {
      const inner = [...branch.branches.flatMap(chosenIn), ...branch.files.filter((path) => ids.has(path))];
      return inner.length === 0 && ids.has(branch.id) ? filesUnder(branch) : inner;
    };
    return chosenIn(shownTree(state));
  },
);

export const isInLibrary = (state: EditorState): boolean =>
  state.focus === 'library' && selectedFiles(state).length > 0;

/** The files that a command is about: the library's selection while it has the focus, else the active tab's. */
export function targetFiles(state: EditorState): string[] {
  if (state.focus === 'library') return selectedFiles(state);
  const path = activeTab(state)?.path;
  return path ? [path] : [];
}
