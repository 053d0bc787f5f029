import {
  allIds,
  indexAfter,
  insertFrames,
  moveTo,
  pick,
  pingPong,
  reverse,
  setProperties,
  type Ids,
} from '#shared/animation/edits';
import { durationOf, type Animation } from '#shared/animation/model';
import { nextFrame } from '#shared/animation/next-frame';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { fitLength, scaleTime, setRate, snapToUpdates } from '#shared/animation/timing';
import type { Edit } from '#shared/editing/animation-document';
import { formatLength, parsePositive, parseTime } from '#shared/editing/typed-values';
import type { MessageKey } from '#shared/locales/message';
import {
  activeDocument,
  activeSnapshot,
  hasDocument,
  hasKeyframes,
  hasSelection,
  timeDisplay,
  updateRate,
} from '../../animation/active';
import { edit, editInRun, editTogether } from '../../animation/editing';
import { nudgeKeyframes } from '../../animation/nudge';
import { openTogether } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import type { Handler, SomeHandlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { askFor } from '../../ui/ask';
import { isInLibrary, targetFiles } from '../../workspace/library';
import { nudgeShape } from '../marks/actions';
import { chosenShape, isInFrameView } from '../marks/state';

const BIG_NUDGE = 10;

/** Reversing or retiming one keyframe is never what is meant, so fewer than two selected means all. */
const runOf = (animation: Animation, selected: Ids): Ids =>
  selected.size > 1 ? selected : allIds(animation);

const onRun = (label: MessageKey, change: Edit): Handler => ({
  run: (editor) =>
    edit(editor, label, (animation, selected) => change(animation, runOf(animation, selected))),
  isEnabled: hasKeyframes,
});

/** On the sheet it moves rectangles; in the frame view, the chosen mark. */
const nudge = (dx: number, dy: number): Handler => ({
  run(editor, { shift }) {
    const distance = shift ? BIG_NUDGE : 1;
    const by = { x: dx * distance, y: dy * distance };
    const shape = isInFrameView(editor.state) && chosenShape(editor.state);
    if (shape) nudgeShape(editor, shape, by);
    else nudgeKeyframes(editor, by);
  },
  isEnabled: (state) => (isInFrameView(state) ? chosenShape(state) !== undefined : hasSelection(state)),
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

interface Retiming {
  readonly step: MessageKey;
  readonly label: MessageKey;
  readonly change: (animation: Animation, ids: Ids, value: number) => Animation;
  readonly initial: (editor: Editor, length: number, count: number) => string;
  readonly isTime?: boolean;
}

/** Changes the run of keyframes or, with `files`, every keyframe of each. */
async function editRunOrFiles(
  editor: Editor,
  step: MessageKey,
  change: Edit,
  files?: string[],
): Promise<void> {
  if (!files) return edit(editor, step, (animation, ids) => change(animation, runOf(animation, ids)));
  const all: Edit = (animation) => change(animation, allIds(animation));
  editTogether(editor, step, new Map((await openTogether(editor, files)).map(({ id }) => [id, all])));
}

const filesInFocus = (state: EditorState) => (isInLibrary(state) ? targetFiles(state) : undefined);

const canRetime = (state: EditorState) => isInLibrary(state) || hasKeyframes(state);

/** Asks for a number, and retimes the keyframes with it: from the library, those of every selected file. */
const retime = ({ step, label, change, initial, isTime }: Retiming): Handler => ({
  async run(editor) {
    const { state, translate } = editor;
    const files = filesInFocus(state);
    const snapshot = activeSnapshot(state);
    const run = snapshot ? pick(snapshot.content, runOf(snapshot.content, snapshot.selection.ids)) : [];
    const value = await askFor(editor, {
      title: translate(step),
      label: translate(label),
      unit: isTime ? translate(`unit.${state.preferences.timeUnit}`) : undefined,
      hint: translate(files ? 'timeline.appliesToFiles' : 'timeline.appliesTo', {
        count: (files ?? run).length,
      }),
      action: translate('app.apply'),
      initial: initial(editor, durationOf(run), run.length),
      parse: (text) => (isTime ? parseTime(text, timeDisplay(state)) : parsePositive(text)),
    });
    if (value === undefined) return;
    await editRunOrFiles(editor, step, (animation, ids) => change(animation, ids, value), files);
  },
  isEnabled: canRetime,
});

export const keyframeHandlers = {
  addKeyframe: {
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
  reverse: onRun('command.reverse', reverse),
  pingPong: onRun('command.pingPong', pingPong),
  setRate: retime({
    step: 'step.setRate',
    label: 'timeline.framesPerSecond',
    change: setRate,
    initial: (_editor, length, count) => (length > 0 ? String(Number((count / length).toFixed(2))) : ''),
  }),
  scaleTiming: retime({
    step: 'step.scaleTiming',
    label: 'timeline.factor',
    change: scaleTime,
    initial: () => '1',
  }),
  fitLength: retime({
    step: 'step.fitLength',
    label: 'timeline.length',
    change: fitLength,
    initial: (editor, length) => formatLength(length, timeDisplay(editor.state)),
    isTime: true,
  }),
  snapToUpdates: {
    run(editor) {
      const { state } = editor;
      const files = filesInFocus(state);
      // The library's files play at the rate of their own folder, which need not be the active tab's.
      const rate = updateRate(files ? { ...state, activeId: undefined } : state);
      const snap: Edit = (animation, ids) => snapToUpdates(animation, ids, rate);
      return editRunOrFiles(editor, 'command.snapToUpdates', snap, files);
    },
    isEnabled: canRetime,
  },
  toggleLoop: {
    run: (editor) =>
      edit(editor, 'command.toggleLoop', (animation) => setProperties(animation, { loop: !animation.loop })),
    isEnabled: hasDocument,
    isChecked: (state) => activeSnapshot(state)?.content.loop ?? false,
  },
} satisfies SomeHandlers;
