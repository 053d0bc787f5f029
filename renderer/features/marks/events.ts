// Choosing and moving events by keyboard.
import { marksOf, moveEvent, sameRef } from '#shared/animation/marks';
import type { Keyframe } from '#shared/animation/model';
import { activeKeyframes, selectedKeyframes } from '../../animation/active';
import { chooseEvent, chooseLastEvent, chosenEvent } from '../../animation/chosen-mark';
import { playbackOf } from '../../animation/playback';
import type { Editor } from '../../core/editor';
import type { Handler } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { editMarks } from './actions';

const eventsOf = (keyframes: readonly Keyframe[]) =>
  keyframes.flatMap((keyframe, place) =>
    marksOf(keyframe, ['events']).map(({ ref }) => ({ id: keyframe.id, place, ref })),
  );

export const hasEvents = (state: EditorState): boolean =>
  activeKeyframes(state).some(({ events }) => events?.length);

/** The one after the chosen one, or else the first from the keyframe that the designer is on. */
export function chooseNextEvent(editor: Editor): void {
  const events = eventsOf(activeKeyframes(editor.state));
  const [chosen, [owner], { cursor }] = [
    chosenEvent(editor.state),
    selectedKeyframes(editor.state),
    playbackOf(editor),
  ];
  const index = chosen
    ? events.findIndex(({ id, ref }) => id === owner?.id && sameRef(ref, chosen)) + 1
    : events.findIndex(({ place }) => place >= cursor);
  const next = events[index] ?? events[0];
  if (next) chooseEvent(editor, next.id, next.ref);
}

export const moveEventBy = (places: 1 | -1): Handler => ({
  run(editor) {
    const [ref, [from], keyframes] = [
      chosenEvent(editor.state),
      selectedKeyframes(editor.state),
      activeKeyframes(editor.state),
    ];
    const to = from && keyframes[keyframes.indexOf(from) + places];
    if (!ref || !to) return;
    editMarks(editor, 'step.moveEvent', (animation) => moveEvent(animation, ref, from.id, to.id));
    chooseLastEvent(editor, to.id);
  },
});
