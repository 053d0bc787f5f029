import { CopyPlus, LayoutGrid, Pencil, Plus, Trash2, Users } from 'lucide-react';
import { setProperties } from '#shared/animation/edits';
import { clamp } from '#shared/basics/geometry';
import { HOME_PANEL } from '#shared/commands/contexts';
import { animationOf, type Edit } from '#shared/editing/animation-document';
import { selectionOf } from '#shared/editing/selection';
import { animationAt } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import { editTogether } from '../../animation/editing';
import { openFiles, openTogether } from '../../animation/opening';
import type { Context } from '../../core/contexts';
import type { Editor } from '../../core/editor';
import { focusPanel } from '../../core/focus';
import { toggleIn, type Handler, type Handlers, type Invocation } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { unfoldNow } from '../../ui/folding';
import { hasFolder, library } from '../../workspace/library';
import {
  isInLibrary,
  libraryRows,
  listedFiles,
  selectedFiles,
  targetFiles,
} from '../../workspace/library-rows';
import { duplicateFiles, newInFolder, trashFiles } from './files';
import { askForCharacter, renameFile } from './renaming';
import { cursorIndexOf, cursorRow, openRow, selectRow, setOpen } from './rows';
import { wall } from './wall-state';

const hasFile = (state: EditorState) =>
  state.focus === 'library' ? isInLibrary(state) : activeDocument(state)?.path !== undefined;

/** Only a file's own row: a branch stands for too many. */
const hasFileRows = (state: EditorState) =>
  hasFile(state) &&
  (state.focus !== 'library' ||
    selectedFiles(state).every((path) => library.of(state).selection.ids.has(path)));

const stepRow = (by: 1 | -1): Handler => ({
  run(editor, { shift }) {
    const rows = libraryRows(editor.state);
    const row = rows[clamp(cursorIndexOf(editor.state) + by, 0, rows.length - 1)];
    if (row) selectRow(editor, row, { range: shift, toggle: false });
  },
});

function closeBranch(editor: Editor): void {
  const [row, above] = [
    cursorRow(editor.state),
    libraryRows(editor.state).slice(0, cursorIndexOf(editor.state)),
  ];
  if (row && 'isOpen' in row && row.isOpen) return setOpen(editor, [row.id], false);
  const parent = row && above.findLast(({ depth }) => depth < row.depth);
  if (parent) selectRow(editor, parent);
}

function openBranch(editor: Editor, invocation: Invocation): void {
  const row = cursorRow(editor.state);
  if (row && 'isOpen' in row)
    return row.isOpen ? void stepRow(1).run(editor, invocation) : setOpen(editor, [row.id], true);
}

export const libraryCommands = {
  newInFolder: { icon: Plus, run: newInFolder, isEnabled: hasFolder },
  rename: {
    icon: Pencil,
    run: (editor) => (hasFileRows(editor.state) ? renameFile(editor) : askForCharacter(editor)),
    isEnabled: hasFile,
  },
  duplicateFile: { icon: CopyPlus, run: duplicateFiles, isEnabled: hasFileRows },
  setCharacter: { icon: Users, run: askForCharacter, isEnabled: hasFile },
  showWall: { icon: LayoutGrid, ...toggleIn(wall, 'isShown'), isEnabled: hasFolder },
  trash: { icon: Trash2, run: trashFiles, isEnabled: hasFile },
  reveal: {
    run: (editor) => editor.call('reveal', { path: targetFiles(editor.state)[0] ?? '' }),
    isEnabled: hasFile,
  },
  searchLibrary: {
    run(editor) {
      unfoldNow(editor, 'library');
      document.querySelector<HTMLInputElement>('.library input')?.focus();
    },
    isEnabled: hasFolder,
  },
  previousFile: stepRow(-1),
  nextFile: stepRow(1),
  closeBranch: { run: closeBranch },
  openBranch: { run: openBranch },
  openSelected: {
    async run(editor) {
      const row = cursorRow(editor.state);
      if (row && row.kind !== 'file') return openRow(editor, row);
      await openFiles(editor, targetFiles(editor.state));
      focusPanel(editor, HOME_PANEL);
    },
    isEnabled: (state) => cursorRow(state) !== undefined,
  },
} satisfies Handlers;

const allLoop = (state: EditorState): boolean =>
  isInLibrary(state) && targetFiles(state).every((path) => animationAt(state, path)?.animation.loop);

/** All of them loop afterwards, unless all did before. */
async function loopFiles(editor: Editor): Promise<void> {
  const documents = await openTogether(editor, targetFiles(editor.state));
  const loop = !documents.every((document) => animationOf(document).loop);
  const change: Edit = (animation) => setProperties(animation, { loop });
  editTogether(editor, 'command.toggleLoop', new Map(documents.map(({ id }) => [id, change])));
}

export const onFiles: Context = {
  id: 'library',
  commands: {
    duplicate: { run: duplicateFiles, isEnabled: hasFileRows },
    toggleLoop: {
      run: loopFiles,
      isEnabled: isInLibrary,
      isChecked: allLoop,
    },
    delete: { run: trashFiles, isEnabled: isInLibrary },
    selectAll: {
      run: (editor) => library.set(editor, { selection: selectionOf(listedFiles(editor.state)) }),
    },
  },
};
