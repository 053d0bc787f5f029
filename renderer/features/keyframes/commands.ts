import {
  ArrowLeftRight,
  ClipboardPaste,
  Copy,
  CopyPlus,
  DiamondPlus,
  IterationCcw,
  Repeat,
  Scissors,
  Trash2,
} from 'lucide-react';
import {
  duplicate,
  indexAfter,
  insertFrames,
  moveTo,
  pingPong,
  remove,
  reverse,
  setProperties,
  type Ids,
} from '#shared/animation/edits';
import type { Animation } from '#shared/animation/model';
import { nextFrame } from '#shared/animation/next-frame';
import { foundSheet } from '#shared/animation/sheet-lookup';
import type { Edit } from '#shared/editing/animation-document';
import { selectionOf } from '#shared/editing/selection';
import type { MessageKey } from '#shared/locales/message';
import {
  activeDocument,
  activeKeyframes,
  activeSnapshot,
  hasDocument,
  hasKeyframes,
  hasSelection,
} from '../../animation/active';
import { edit, editInRun, runOf, select } from '../../animation/editing';
import { nudgeKeyframes, nudgeOf } from '../../animation/nudge';
import type { Handler, Handlers } from '../../core/handler';
import { copyKeyframes, pasteKeyframes } from './clipboard';

const onRun = (label: MessageKey, change: Edit): Handler => ({
  run: (editor) =>
    edit(editor, label, (animation, selected) => change(animation, runOf(animation, selected))),
  isEnabled: hasKeyframes,
});

const nudge = (x: number, y: number): Handler => ({
  run: (editor, { shift }) => nudgeKeyframes(editor, nudgeOf({ x, y }, shift)),
  isEnabled: hasSelection,
});

/** A held key is one step. */
const reorder = (gap: (animation: Animation, ids: Ids, places: number) => number): Handler => ({
  run: (editor, { isRepeat }) =>
    editInRun(editor, 'step.reorder', {
      subject: 'order',
      by: { x: 1, y: 0 },
      editFor:
        ({ x: places }) =>
        (animation, ids) =>
          moveTo(animation, ids, gap(animation, ids, places)),
      startsRun: !isRepeat,
    }),
  isEnabled: hasSelection,
});

export const keyframeCommands = {
  addKeyframe: {
    icon: DiamondPlus,
    run: (editor) =>
      edit(editor, 'command.addKeyframe', (animation, selected) => {
        const index = indexAfter(animation, selected);
        const frame = nextFrame(animation.keyframes[index - 1], foundSheet(activeDocument(editor.state)));
        return insertFrames(animation, index, [frame]);
      }),
    isEnabled: hasDocument,
  },
  moveEarlier: reorder(({ keyframes }, ids, places) => keyframes.findIndex(({ id }) => ids.has(id)) - places),
  moveLater: reorder((animation, ids, places) => indexAfter(animation, ids) + places),
  nudgeLeft: nudge(-1, 0),
  nudgeRight: nudge(1, 0),
  nudgeUp: nudge(0, -1),
  nudgeDown: nudge(0, 1),
  reverse: { icon: ArrowLeftRight, ...onRun('command.reverse', reverse) },
  pingPong: { icon: IterationCcw, ...onRun('command.pingPong', pingPong) },
  toggleLoop: {
    icon: Repeat,
    run: (editor) =>
      edit(editor, 'command.toggleLoop', (animation) => setProperties(animation, { loop: !animation.loop })),
    isEnabled: hasDocument,
    isChecked: (state) => activeSnapshot(state)?.content.loop ?? false,
  },
  cut: {
    icon: Scissors,
    run(editor) {
      const copying = copyKeyframes(editor);
      edit(editor, 'command.cut', remove);
      return copying;
    },
    isEnabled: hasSelection,
  },
  copy: { icon: Copy, run: copyKeyframes, isEnabled: hasSelection },
  paste: { icon: ClipboardPaste, run: pasteKeyframes, isEnabled: hasDocument },
  duplicate: {
    icon: CopyPlus,
    run: (editor) => edit(editor, 'command.duplicate', duplicate),
    isEnabled: hasSelection,
  },
  delete: { icon: Trash2, run: (editor) => edit(editor, 'command.delete', remove), isEnabled: hasSelection },
  selectAll: {
    run: (editor) => select(editor, selectionOf(activeKeyframes(editor.state).map(({ id }) => id))),
  },
  cancel: { run: (editor) => select(editor, selectionOf()) },
} satisfies Handlers;
