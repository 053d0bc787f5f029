import { Gauge, Magnet, MoveHorizontal, Timer } from 'lucide-react';
import { allIds, pick, type Ids } from '#shared/animation/edits';
import { durationOf, type Animation } from '#shared/animation/model';
import { fitLength, scaleTime, setRate, snapToUpdates } from '#shared/animation/timing';
import type { Edit } from '#shared/editing/animation-document';
import { formatLength, parsePositive, parseTime } from '#shared/editing/typed-values';
import type { MessageKey } from '#shared/locales/message';
import { gameAround, updateRateIn } from '#shared/project/project';
import { engineFor } from '#shared/project/survey';
import { activeSnapshot, hasKeyframes, timeDisplay } from '../../animation/active';
import { edit, editTogether, runOf } from '../../animation/editing';
import { openTogether } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import type { Handler, Handlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { askFor } from '../../ui/ask';
import { activeFolder, libraryFolder } from '../../workspace/library';
import { isInLibrary, targetFiles } from '../../workspace/library-rows';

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

export const timingCommands = {
  setRate: {
    icon: Gauge,
    ...retime({
      step: 'step.setRate',
      label: 'timeline.framesPerSecond',
      change: setRate,
      initial: (_editor, length, count) => (length > 0 ? String(Number((count / length).toFixed(2))) : ''),
    }),
  },
  scaleTiming: {
    icon: MoveHorizontal,
    ...retime({
      step: 'step.scaleTiming',
      label: 'timeline.factor',
      change: scaleTime,
      initial: () => '1',
    }),
  },
  fitLength: {
    icon: Timer,
    ...retime({
      step: 'step.fitLength',
      label: 'timeline.length',
      change: fitLength,
      initial: (editor, length) => formatLength(length, timeDisplay(editor.state)),
      isTime: true,
    }),
  },
  snapToUpdates: {
    icon: Magnet,
    run(editor) {
      const { state } = editor;
      const files = filesInFocus(state);
      // The library's files play at the rate of their own folder, which need not be the active tab's.
      const folder = files ? libraryFolder(state) : activeFolder(state);
      const [rate, game] = [updateRateIn(state, folder), gameAround(state, folder?.path)];
      const snap: Edit = (animation, ids) =>
        snapToUpdates(animation, ids, rate, engineFor(game, animation.dialect));
      return editRunOrFiles(editor, 'command.snapToUpdates', snap, files);
    },
    isEnabled: canRetime,
  },
} satisfies Handlers;
