import {
  ArrowRightFromLine,
  CircleDot,
  Crosshair,
  Eye,
  Flag,
  Footprints,
  GalleryHorizontalEnd,
  Move,
  Pencil,
  Scan,
  Square,
} from 'lucide-react';
import { hasShapes, PIVOT } from '#shared/animation/marks';
import { setPivotPreset, type PivotPreset } from '#shared/animation/marks-defaults';
import { activeKeyframes, hasDocument, hasSelection, selectedKeyframes } from '../../animation/active';
import { chooseShape } from '../../animation/chosen-mark';
import type { Editor } from '../../core/editor';
import { focusPanel } from '../../core/focus';
import { togglePreference, type Handler, type Handlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { addShape, chooseNextShape, copyMarksToAll, copyMarksToNext, editMarks } from './actions';
import { showsCharacterBox } from './character-box';
import { addEvent, editMark } from './dialogs';
import { chooseNextEvent, hasEvents } from './events';
import { holdStill } from './motion';
import { chosenMark, isFrameInSight, marking, openFrame, type FrameTool } from './state';

export const selectsShapes = (state: EditorState): boolean => selectedKeyframes(state).some(hasShapes);

const canCopyAcross = (state: EditorState): boolean =>
  activeKeyframes(state).length > 1 && (chosenMark(state) !== undefined || selectsShapes(state));

const isNamedMarkChosen = (state: EditorState): boolean =>
  ['boxes', 'points', 'events'].includes(chosenMark(state)?.kind ?? '');

/** What is placed or chosen next should answer to the arrow keys and Delete. */
const inFrameView =
  (action: (editor: Editor) => void) =>
  (editor: Editor): void => {
    action(editor);
    focusPanel(editor, 'sheet');
  };

export const chooseTool = (frameTool: FrameTool): Handler => ({
  run: inFrameView((editor) => openFrame(editor, frameTool)),
  isEnabled: hasDocument,
  isChecked: (state) => marking.of(state).frameTool === frameTool,
});

/** It acts on the keyframe as a whole, so no mark stays chosen to take the arrow keys. */
const chooseWholeTool = (frameTool: FrameTool): Handler => ({
  ...chooseTool(frameTool),
  run: inFrameView((editor) => {
    chooseShape(editor, undefined);
    openFrame(editor, frameTool);
    if (frameTool === 'motion') holdStill(editor);
  }),
});

const pivotAt = (preset: PivotPreset): Handler => ({
  run(editor) {
    editMarks(editor, 'step.setPivot', (animation, ids) => setPivotPreset(animation, ids, preset));
    chooseShape(editor, PIVOT);
  },
  isEnabled: hasSelection,
});

export const markCommands = {
  frameView: {
    icon: Scan,
    run(editor) {
      if (isFrameInSight(editor.state)) return marking.set(editor, { frameTool: undefined });
      openFrame(editor, 'select');
      // The panel is loaded later, and the next key may not wait for it.
      focusPanel(editor, 'sheet');
    },
    isEnabled: hasDocument,
    isChecked: isFrameInSight,
  },
  poseTool: { icon: Move, ...chooseWholeTool('pose') },
  motionTool: { icon: Footprints, ...chooseWholeTool('motion') },
  pivotTool: { icon: Crosshair, ...chooseTool('pivot') },
  boxTool: { icon: Square, ...chooseTool('boxes') },
  pointTool: { icon: CircleDot, ...chooseTool('points') },
  pivotAtBottom: { icon: Crosshair, ...pivotAt('bottom') },
  pivotAtCenter: pivotAt('center'),
  addBox: { icon: Square, run: inFrameView((editor) => addShape(editor, 'boxes')), isEnabled: hasSelection },
  addPoint: {
    icon: CircleDot,
    run: inFrameView((editor) => addShape(editor, 'points')),
    isEnabled: hasSelection,
  },
  addEvent: { icon: Flag, run: addEvent, isEnabled: hasSelection },
  nextMark: {
    run: inFrameView(chooseNextShape),
    isEnabled: (state) => selectsShapes(state) || showsCharacterBox(state),
  },
  nextEvent: { run: chooseNextEvent, isEnabled: hasEvents },
  editMark: {
    icon: Pencil,
    run: (editor) => editMark(editor, chosenMark(editor.state) ?? PIVOT),
    isEnabled: isNamedMarkChosen,
  },
  copyMarksToNext: { icon: ArrowRightFromLine, run: copyMarksToNext, isEnabled: canCopyAcross },
  copyMarksToAll: { icon: GalleryHorizontalEnd, run: copyMarksToAll, isEnabled: canCopyAcross },
  showMarks: { icon: Eye, ...togglePreference('showMarks') },
} satisfies Handlers;
