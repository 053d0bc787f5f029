// What the general commands do while marks are what the designer is working on.
import { hasDocument, hasSelection } from '../../animation/active';
import {
  chooseShape,
  chosenEvent,
  chosenShape,
  chosenSpanMark,
  markChoice,
} from '../../animation/chosen-mark';
import { nudgeOf } from '../../animation/nudge';
import type { Context } from '../../core/contexts';
import type { Editor } from '../../core/editor';
import type { Handler, Handlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { copyMarks, deleteMark, duplicateShape, nudgeShape, pasteMarks } from './actions';
import { changeCharacterBox, isCharacterBoxChosen, movedBox } from './character-box';
import { chooseTool, selectsShapes } from './commands';
import { moveEventBy } from './events';
import { nudgeTravel } from './motion';
import { nudgePoses } from './pose';
import { ON_SPAN } from './spans';
import { chosenMark, marking, movesPoses, setsMotion, showsFrame } from './state';

const hasChosenMark = (state: EditorState): boolean => chosenMark(state) !== undefined;

const hasChosenShape = (state: EditorState): boolean => chosenShape(state) !== undefined;

function deleteChosen(editor: Editor): void {
  const ref = chosenMark(editor.state);
  if (ref) deleteMark(editor, ref);
}

const ON_MARKS: Handlers = {
  copy: { run: copyMarks, isEnabled: (state) => hasChosenMark(state) || selectsShapes(state) },
  cut: {
    run(editor) {
      const copying = copyMarks(editor);
      deleteChosen(editor);
      return copying;
    },
    isEnabled: hasChosenMark,
  },
  delete: { run: deleteChosen, isEnabled: hasChosenMark },
};

const ON_SHAPES: Handlers = {
  ...ON_MARKS,
  duplicate: { run: duplicateShape, isEnabled: (state) => (chosenShape(state)?.kind ?? 'pivot') !== 'pivot' },
};

const nudge = (x: number, y: number): Handler => ({
  run(editor, { shift }) {
    const [shape, by] = [chosenShape(editor.state), nudgeOf({ x, y }, shift)];
    if (setsMotion(editor.state)) return nudgeTravel(editor, by);
    if (isCharacterBoxChosen(editor.state)) return changeCharacterBox(editor, (box) => movedBox(box, by));
    if (shape) return nudgeShape(editor, shape, by);
    marking.set(editor, { frameTool: 'pose' });
    nudgePoses(editor, by);
  },
  // Arrows that were meant for a mark which this keyframe lacks must not move its pose.
  isEnabled: (state) =>
    hasChosenShape(state) ||
    isCharacterBoxChosen(state) ||
    (hasSelection(state) && (movesPoses(state) || setsMotion(state) || !markChoice.of(state).shape)),
});

export const markContexts: readonly Context[] = [
  {
    id: 'chosenEvent',
    holds: (state) => chosenEvent(state) !== undefined,
    commands: { ...ON_MARKS, moveEarlier: moveEventBy(-1), moveLater: moveEventBy(1) },
  },
  {
    id: 'chosenSpan',
    holds: (state) => chosenSpanMark(state) !== undefined,
    commands: { ...ON_MARKS, ...ON_SPAN },
  },
  {
    id: 'copiedMarks',
    holds: (state) => marking.of(state).copied !== undefined,
    commands: { paste: { run: pasteMarks, isEnabled: hasDocument } },
  },
  {
    id: 'frameTool',
    holds: (state) => showsFrame(state) && marking.of(state).frameTool !== 'select',
    commands: { cancel: { run: (editor) => marking.set(editor, { frameTool: 'select' }) } },
  },
  {
    id: 'chosenShape',
    holds: (state) => showsFrame(state) && (hasChosenShape(state) || isCharacterBoxChosen(state)),
    commands: { ...ON_SHAPES, cancel: { run: (editor) => chooseShape(editor, undefined) } },
  },
  {
    // The frame view draws no keyframe as chosen, so no key there adds or removes one.
    id: 'frameCanvas',
    holds: (state) => showsFrame(state) && state.focus === 'sheet',
    commands: {
      ...ON_SHAPES,
      nudgeLeft: nudge(-1, 0),
      nudgeRight: nudge(1, 0),
      nudgeUp: nudge(0, -1),
      nudgeDown: nudge(0, 1),
    },
  },
  {
    id: 'frameView',
    holds: showsFrame,
    commands: {
      selectTool: chooseTool('select'),
      drawTool: chooseTool('boxes'),
      cancel: { run: (editor) => marking.set(editor, { frameTool: undefined }) },
    },
  },
];
