import { hasShapes, PIVOT } from '#shared/animation/marks';
import { setPivotPreset, type PivotPreset } from '#shared/animation/marks-defaults';
import type { CommandId } from '#shared/commands/catalog';
import { activeKeyframes, hasDocument, hasSelection, selectedKeyframes } from '../../animation/active';
import type { Editor } from '../../core/editor';
import { focusPanel } from '../../core/focus';
import { togglePreference, type Handler, type SomeHandlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import {
  addShape,
  chooseNextShape,
  copyMarks,
  copyMarksToAll,
  copyMarksToNext,
  deleteMark,
  duplicateShape,
  editMarks,
  pasteMarks,
} from './actions';
import { addEvent, editMark } from './dialogs';
import { chosenShape, focusedMark, isInFrameView, type FrameTool } from './state';

const selectsShapes = (state: EditorState): boolean => selectedKeyframes(state).some(hasShapes);

const canCopyAcross = (state: EditorState): boolean =>
  activeKeyframes(state).length > 1 && (focusedMark(state) !== undefined || selectsShapes(state));

const isNamedMarkFocused = (state: EditorState): boolean => (focusedMark(state)?.kind ?? 'pivot') !== 'pivot';

/** What is placed or chosen next should answer to the arrow keys and Delete. */
const inFrameView =
  (action: (editor: Editor) => void) =>
  (editor: Editor): void => {
    action(editor);
    focusPanel(editor, 'sheet');
  };

const chooseTool = (frameTool: FrameTool): Handler => ({
  run: inFrameView((editor) => editor.set({ frameTool })),
  isEnabled: hasDocument,
  isChecked: (state) => state.frameTool === frameTool,
});

const pivotAt = (preset: PivotPreset): Handler => ({
  run(editor) {
    editMarks(editor, 'step.setPivot', (animation, ids) => setPivotPreset(animation, ids, preset));
    editor.set({ shape: PIVOT });
  },
  isEnabled: hasSelection,
});

export const markHandlers = {
  frameView: {
    run: (editor) => editor.set({ frameTool: editor.state.frameTool ? undefined : 'select' }),
    isEnabled: hasDocument,
    isChecked: ({ frameTool }) => frameTool !== undefined,
  },
  pivotTool: chooseTool('pivot'),
  boxTool: chooseTool('boxes'),
  pointTool: chooseTool('points'),
  pivotAtBottom: pivotAt('bottom'),
  pivotAtCenter: pivotAt('center'),
  addBox: { run: inFrameView((editor) => addShape(editor, 'boxes')), isEnabled: hasSelection },
  addPoint: { run: inFrameView((editor) => addShape(editor, 'points')), isEnabled: hasSelection },
  addEvent: { run: addEvent, isEnabled: hasSelection },
  nextMark: { run: inFrameView(chooseNextShape), isEnabled: selectsShapes },
  editMark: {
    run: (editor) => editMark(editor, focusedMark(editor.state) ?? PIVOT),
    isEnabled: isNamedMarkFocused,
  },
  copyMarksToNext: { run: copyMarksToNext, isEnabled: canCopyAcross },
  copyMarksToAll: { run: copyMarksToAll, isEnabled: canCopyAcross },
  showMarks: togglePreference('showMarks'),
} satisfies SomeHandlers;

function deleteFocused(editor: Editor): void {
  const ref = focusedMark(editor.state);
  if (ref) deleteMark(editor, ref);
}

const hasFocusedMark = (state: EditorState): boolean => focusedMark(state) !== undefined;

const WHILE_FRAME_SHOWS: SomeHandlers = {
  selectTool: chooseTool('select'),
  drawTool: chooseTool('boxes'),
  cancel: {
    run(editor) {
      const { state } = editor;
      if (state.notices.length > 0) editor.set({ notices: [] });
      else if (state.frameTool !== 'select') editor.set({ frameTool: 'select' });
      else editor.set(chosenShape(state) ? { shape: undefined } : { frameTool: undefined });
    },
  },
};

const ON_MARKS: SomeHandlers = {
  copy: { run: copyMarks, isEnabled: (state) => hasFocusedMark(state) || selectsShapes(state) },
  cut: {
    run(editor) {
      const copying = copyMarks(editor);
      deleteFocused(editor);
      return copying;
    },
    isEnabled: hasFocusedMark,
  },
  delete: { run: deleteFocused, isEnabled: hasFocusedMark },
};

const ON_SHAPES: SomeHandlers = { duplicate: { run: duplicateShape, isEnabled: isNamedMarkFocused } };

const PASTE: Handler = { run: pasteMarks, isEnabled: hasDocument };

/** The handler that a general command has instead of its own while marks are what the designer is working on. */
export function handlerOnMarks(state: EditorState, id: CommandId): Handler | undefined {
  if (id === 'paste') return state.copiedMarks && PASTE;
  if (WHILE_FRAME_SHOWS[id]) return state.frameTool && WHILE_FRAME_SHOWS[id];
  if (isInFrameView(state)) return ON_MARKS[id] ?? ON_SHAPES[id];
  return ON_MARKS[id] && hasFocusedMark(state) ? ON_MARKS[id] : undefined;
}
