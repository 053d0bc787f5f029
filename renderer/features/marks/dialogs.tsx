import type { Ids } from '#shared/animation/edits';
import { addMark, updateMark, type MarkRef } from '#shared/animation/marks';
import { EFFECT_EVENT, freeName, SOUND_EVENT } from '#shared/animation/marks-defaults';
import type { Animation, KeyframeEvent } from '#shared/animation/model';
import { activeKeyframes, activeSnapshot, selectedKeyframes } from '../../animation/active';
import { chooseShape } from '../../animation/chosen-mark';
import type { Editor } from '../../core/editor';
import { askFor } from '../../ui/ask';
import { showModal } from '../../ui/Modal';
import { editMarks, parseName, renameMark, sampleOf } from './actions';
import { likeliestEffect, withPoint } from './effect-choices';
import { EventDialog, type EventStep } from './EventDialog';
import { marking } from './state';

/** Adds one to each selected keyframe. The name last used in the animation is offered. */
export function addEvent(editor: Editor): Promise<void> {
  const last = activeKeyframes(editor.state)
    .findLast(({ events }) => events?.length)
    ?.events?.at(-1);
  return askToAdd(editor, 'step.addEvent', { name: last?.name ?? SOUND_EVENT, value: '' });
}

/** The keyframe's first point is offered, or a new one if it has none. */
export function addEffect(editor: Editor): Promise<void> {
  const { state } = editor;
  const [first] = selectedKeyframes(state).flatMap(({ points = [] }) => points);
  const point = first?.name ?? freeName(activeKeyframes(state), 'points');
  return askToAdd(editor, 'step.addEffect', {
    name: EFFECT_EVENT,
    value: likeliestEffect(state),
    point,
  });
}

async function askToAdd(editor: Editor, step: EventStep, initial: KeyframeEvent): Promise<void> {
  const event = await showModal<KeyframeEvent>(editor, (close) => (
    <EventDialog step={step} initial={initial} close={close} />
  ));
  if (event)
    putEvent(editor, step, event.point, (animation, ids) => addMark(animation, ids, 'events', event));
}

/** A point that has to be made for it is shown in the frame view, ready to be dragged into place. */
function putEvent(
  editor: Editor,
  step: EventStep,
  point: string | undefined,
  put: (animation: Animation, ids: Ids) => Animation,
): void {
  const isNew = !selectedKeyframes(editor.state).some(({ points }) =>
    points?.some(({ name }) => name === point),
  );
  editMarks(editor, step, (animation, ids) => put(withPoint(animation, ids, point), ids));
  if (!point || !isNew) return;
  chooseShape(editor, { kind: 'points', name: point, nth: 0 });
  marking.set(editor, { frameTool: 'select' });
}

/** Asks for a box's or a point's name, or for an event's name and value. */
export async function editMark(editor: Editor, ref: MarkRef): Promise<void> {
  const { state, translate } = editor;
  const [mark, ids] = [sampleOf(editor, ref)?.mark, activeSnapshot(state)?.selection.ids];
  if (!mark || !ids || ref.kind === 'pivot') return;
  if ('value' in mark) {
    const event = await showModal<KeyframeEvent>(editor, (close) => (
      <EventDialog step="step.editEvent" initial={mark} close={close} />
    ));
    if (!event) return;
    // Several keyframes may be edited at once, and each keeps its own point unless that was changed.
    const change = Object.fromEntries(
      (['point', 'follows'] as const).flatMap((part) =>
        event[part] === mark[part] ? [] : [[part, event[part]]],
      ),
    );
    const point = event.point === mark.point ? undefined : event.point;
    return putEvent(editor, 'step.editEvent', point, (animation) =>
      updateMark(animation, ids, ref, () => ({ name: event.name, value: event.value, ...change })),
    );
  }
  const name = await askFor(editor, {
    title: translate('step.renameMark'),
    label: translate('marks.name'),
    action: translate('library.rename'),
    initial: ref.name,
    parse: parseName,
  });
  if (name) renameMark(editor, ref, name, { id: state.activeId, ids });
}
