// What the mouse and the keys do to the library's rows.
import { folderOf } from '#shared/basics/paths';
import { rememberingLast } from '#shared/basics/remembered';
import { cursorOf, selectByClick, type SelectionKeys } from '#shared/editing/selection';
import type { Branch } from '#shared/project/tree';
import { openFiles, openTargets } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';
import { activeTab } from '../../workspace/documents';
import { library, libraryGame } from '../../workspace/library';
import { libraryRows, libraryTree, type Row } from '../../workspace/library-rows';
import { hideWall } from './wall-state';

const idsOf = (state: EditorState): string[] => libraryRows(state).map(({ id }) => id);

export const cursorIndexOf = (state: EditorState): number =>
  cursorOf(library.of(state).selection, idsOf(state));
export const cursorRow = (state: EditorState): Row | undefined => libraryRows(state)[cursorIndexOf(state)];

/** New files go to the folder of the row that was chosen last. */
export function selectRow(
  editor: Editor,
  row: Row,
  keys: SelectionKeys = { range: false, toggle: false },
): void {
  const { selection, folder } = library.of(editor.state);
  library.set(editor, {
    selection: selectByClick(selection, idsOf(editor.state), row.id, keys),
    root: libraryGame(editor.state)?.root,
    folder:
      row.kind === 'branch'
        ? row.branch.folder
        : row.kind === 'file' && editor.state.folders[folderOf(row.id)]
          ? folderOf(row.id)
          : folder,
  });
}

export function setOpen(editor: Editor, ids: readonly string[], isOpen: boolean): void {
  const changed = ids.map((id) => [id, isOpen] as const);
  library.set(editor, { isOpen: new Map([...library.of(editor.state).isOpen, ...changed]) });
}

export async function openRow(editor: Editor, row: Row): Promise<void> {
  if ('isOpen' in row) setOpen(editor, [row.id], !row.isOpen);
  else if (row.kind === 'file') await openFiles(editor, [row.id]).then(() => hideWall(editor));
  else await openTargets(editor, [{ kind: 'image', path: row.id }]);
}

/** Opens the branches that lead to the active tab's file, whenever that is another. */
export function revealActiveFile(editor: Editor): void {
  const trailTo = rememberingLast((tree: Branch, path: string | undefined): string[] => {
    const trail = (branch: Branch): string[] | undefined => {
      const rest = branch.files.includes(path ?? '') ? [] : branch.branches.map(trail).find(Boolean);
      return rest && [branch.id, ...rest];
    };
    return trail(tree)?.slice(1) ?? [];
  });
  editor.observe(
    (state) => [state.activeId, ...trailTo(libraryTree(state), activeTab(state)?.path)],
    ([, ...trail]) => trail.length > 0 && setOpen(editor, trail as string[], true),
  );
}
