import { CopyPlus, Pencil, Plus, Trash2 } from 'lucide-react';
import { clamp } from '#shared/basics/geometry';
import { HOME_PANEL } from '#shared/commands/contexts';
import { cursorOf, selectByClick, selectionOf } from '#shared/editing/selection';
import { activeDocument } from '../../animation/active';
import { openFiles } from '../../animation/opening';
import type { Context } from '../../core/contexts';
import { focusPanel } from '../../core/focus';
import type { Handler, Handlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { hasFolder, isInLibrary, library, listedFiles, targetFiles } from '../../workspace/library';
import { duplicateFiles, newInFolder, renameFile, trashFiles } from './files';

const hasFile = (state: EditorState) =>
  state.focus === 'library' ? isInLibrary(state) : activeDocument(state)?.path !== undefined;

const stepFile = (by: 1 | -1): Handler => ({
  run(editor, { shift }) {
    const files = listedFiles(editor.state);
    const { selection } = library.of(editor.state);
    const file = files[clamp(cursorOf(selection, files) + by, 0, files.length - 1)];
    if (!file) return;
    library.set(editor, {
      selection: selectByClick(selection, files, file, { range: shift, toggle: false }),
    });
  },
});

export const libraryCommands = {
  newInFolder: { icon: Plus, run: newInFolder, isEnabled: hasFolder },
  rename: { icon: Pencil, run: renameFile, isEnabled: hasFile },
  duplicateFile: { icon: CopyPlus, run: duplicateFiles, isEnabled: hasFile },
  trash: { icon: Trash2, run: trashFiles, isEnabled: hasFile },
  reveal: {
    run: (editor) => editor.call('reveal', { path: targetFiles(editor.state)[0] ?? '' }),
    isEnabled: hasFile,
  },
  searchLibrary: {
    run: () => document.querySelector<HTMLInputElement>('.library input')?.focus(),
    isEnabled: hasFolder,
  },
  previousFile: stepFile(-1),
  nextFile: stepFile(1),
  openSelected: {
    async run(editor) {
      await openFiles(editor, targetFiles(editor.state));
      focusPanel(editor, HOME_PANEL);
    },
    isEnabled: isInLibrary,
  },
} satisfies Handlers;

export const onFiles: Context = {
  id: 'library',
  commands: {
    duplicate: { run: duplicateFiles, isEnabled: isInLibrary },
    delete: { run: trashFiles, isEnabled: isInLibrary },
    selectAll: {
      run: (editor) => library.set(editor, { selection: selectionOf(listedFiles(editor.state)) }),
    },
  },
};
