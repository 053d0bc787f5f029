// What commands do while a sheet's sprites are showing.
import { Check, CircleHelp, EyeOff, Merge, Split, SquareSplitHorizontal, Trash2 } from 'lucide-react';
import { union, type Point } from '#shared/basics/geometry';
import { commandIn } from '#shared/commands/keys';
import { BLANK_MAP } from '#shared/sheet/map/sprite-map';
import type { Context } from '../../core/contexts';
import type { Editor } from '../../core/editor';
import { focusPanel } from '../../core/focus';
import type { Handler } from '../../core/handler';
import type { EditorState } from '../../core/state';
import type { ViewContext } from '../../core/use-command';
import {
  doubtfulTargets,
  draw,
  keepDoubtful,
  merge,
  partsToMerge,
  remove,
  setAside,
  soleTarget,
  split,
  splitPicksEvery,
  startOver,
  targetsOf,
} from './handwork';
import { leave } from './leaving';
import { mapOf } from './map-document';
import { createAll } from './outcomes';
import { askForName, pick, pickNextDoubt, pickToo, walk } from './picks';
import { cursorOf, doubtsIn, isCut, layoutOf, movesToMake, picksOf } from './seen';
import { showsSprites, slicing, type SliceTool } from './state';

const USUAL_SPRITE = { x: 0, y: 0, width: 32, height: 32 };

const hasTargets = (state: EditorState): boolean => targetsOf(state).length > 0;

const walking = (direction: Point): Handler => ({
  run: (editor, { shift }) => walk(editor, direction, shift),
});

const choosing = (tool: SliceTool): Handler => ({
  run: (editor) => slicing.set(editor, { tool }),
  isChecked: (state) => slicing.of(state).tool === tool,
});

const removing: Handler = {
  icon: Trash2,
  run: (editor) => remove(editor, targetsOf(editor.state)),
  isEnabled: hasTargets,
};

/** For the keyboard: beside the last target, where its fields then move and size it. */
function addSprite(editor: Editor): void {
  const last = targetsOf(editor.state).at(-1);
  draw(editor, last ? { ...last, x: last.x + last.width } : USUAL_SPRITE);
}

function toggleAtCursor(editor: Editor): void {
  const cursor = cursorOf(editor.state);
  // The first move is picked only for want of a choice, and gives way to one.
  if (cursor) (slicing.of(editor.state).picked ? pickToo : pick)(editor, [cursor]);
  slicing.set(editor, { cursor });
}

const inView: ViewContext<'slicer'> = {
  id: 'slicer',
  holds: showsSprites,
  commands: {
    frameLeft: walking({ x: -1, y: 0 }),
    frameRight: walking({ x: 1, y: 0 }),
    frameAbove: walking({ x: 0, y: -1 }),
    frameBelow: walking({ x: 0, y: 1 }),
    pickFrame: { run: toggleAtCursor },
    nameMove: { run: askForName, isEnabled: (state) => picksOf(state).length > 0 },
    createAnimations: {
      run: createAll,
      isEnabled: (state) => !isCut(state) || movesToMake(state).length > 0,
    },
    mergeSprites: {
      icon: Merge,
      run: (editor) => merge(editor, partsToMerge(editor.state)),
      isEnabled: (state) => partsToMerge(state).length > 1,
    },
    splitSprite: {
      icon: Split,
      run: (editor) => split(editor, soleTarget(editor.state)),
      isEnabled: (state) => soleTarget(state) !== undefined,
    },
    splitEvery: {
      icon: SquareSplitHorizontal,
      run: splitPicksEvery,
      isEnabled: (state) => picksOf(state).length > 1,
    },
    addSprite: { run: addSprite, isEnabled: isCut },
    removeSprites: removing,
    setAside: {
      run: (editor) => setAside(editor, targetsOf(editor.state).reduce(union)),
      isEnabled: hasTargets,
    },
    nextDoubt: {
      icon: CircleHelp,
      run(editor) {
        pickNextDoubt(editor);
        focusPanel(editor, 'sheet');
      },
      isEnabled: (state) => doubtsIn(state).length > 0,
    },
    keepSprite: { icon: Check, run: keepDoubtful, isEnabled: (state) => doubtfulTargets(state).length > 0 },
    resetSprites: { run: startOver, isEnabled: (state) => mapOf(state) !== BLANK_MAP },
    selectTool: { ...choosing('pick'), looks: () => ({ label: { key: 'slice.pickTool' } }) },
    drawTool: { ...choosing('draw'), looks: () => ({ label: { key: 'slice.drawTool' } }) },
    ignoreTool: { icon: EyeOff, ...choosing('ignore') },
    zoomToSelection: { run: (_editor, invocation) => invocation.passOn(), isEnabled: hasTargets },
    cancel: {
      run: (editor) =>
        slicing.of(editor.state).tool === 'pick' ? leave(editor) : slicing.set(editor, { tool: 'pick' }),
    },
  },
};

/** The sheet draws sprites as chosen, so its keys act on those and not on keyframes. */
const onSheet: Context = {
  id: 'slicerSheet',
  holds: (state) => showsSprites(state) && state.focus === 'sheet',
  // A name that misses its field must not edit the open animation, letter by letter.
  keeps: (key, { isMac }) =>
    /^(Shift\+)?[A-Z]$/.test(key.chord) &&
    !commandIn('slicerSheet', key, isMac, (id) => id in inView.commands),
  commands: {
    delete: removing,
    selectAll: { run: (editor) => pick(editor, layoutOf(editor.state).sprites) },
  },
};

export const SLICER_CONTEXTS: readonly Context[] = [inView, onSheet];
