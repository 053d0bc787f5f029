import { allIds, duplicate, remove } from '#shared/animation/edits';
import type { Direction } from '#shared/editing/history';
import { selectionOf } from '#shared/editing/selection';
import { activeSnapshot, hasDocument, hasSelection } from '../../animation/active';
import { edit, select } from '../../animation/editing';
import type { Handler, SomeHandlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { isInLibrary, library, listedFiles } from '../../workspace/library';
import { nextStep, undoOrRedo } from '../../workspace/steps';
import { duplicateFiles, trashFiles } from '../library/files';
import { leavePlaytest } from '../playtest/entering';
import { copyKeyframes, pasteKeyframes } from './clipboard';

const travel = (direction: Direction): Handler => ({
  run: (editor) => undoOrRedo(editor, direction),
  isEnabled: (state) => nextStep(state, direction) !== undefined,
});

const hasFocusedSelection = (state: EditorState) =>
  state.focus === 'library' ? isInLibrary(state) : hasSelection(state);

export const editHandlers = {
  undo: travel('past'),
  redo: travel('future'),
  cut: {
    run(editor) {
      const copying = copyKeyframes(editor);
      edit(editor, 'command.cut', remove);
      return copying;
    },
    isEnabled: hasSelection,
  },
  copy: { run: copyKeyframes, isEnabled: hasSelection },
  paste: { run: pasteKeyframes, isEnabled: hasDocument },
  duplicate: {
    run: (editor) =>
      isInLibrary(editor.state) ? duplicateFiles(editor) : edit(editor, 'command.duplicate', duplicate),
    isEnabled: hasFocusedSelection,
  },
  delete: {
    run: (editor) =>
      isInLibrary(editor.state) ? trashFiles(editor) : edit(editor, 'command.delete', remove),
    isEnabled: hasFocusedSelection,
  },
  selectAll: {
    run(editor) {
      const { state } = editor;
      const animation = activeSnapshot(state)?.content;
      if (state.focus === 'library') library.set(editor, { selection: selectionOf(listedFiles(state)) });
      else if (animation) select(editor, selectionOf(allIds(animation)));
    },
  },
  cancel: {
    run(editor) {
      if (editor.state.notices.length > 0) editor.set({ notices: [] });
      else if (editor.state.playtest) leavePlaytest(editor);
      else if (editor.state.tool !== 'select') editor.set({ tool: 'select' });
      else select(editor, selectionOf());
    },
  },
} satisfies SomeHandlers;
