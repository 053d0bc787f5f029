// Adding, choosing and shifting spans by keyboard.
import { Scissors, Shield, Sword } from 'lucide-react';
import { putMarks, sameRef } from '#shared/animation/marks';
import { shiftedRange, shiftSpan, SPAN_LANES, type Shift, type SpanLane } from '#shared/animation/spans';
import { activeKeyframes, hasSelection } from '../../animation/active';
import { activeSpans, chooseShape, chooseSpan, chosenSpan } from '../../animation/chosen-mark';
import { isSelected } from '../../animation/click-keyframe';
import { newSpanMark } from '../../animation/new-spans';
import { playbackOf } from '../../animation/playback';
import type { Editor } from '../../core/editor';
import type { Handler, Handlers } from '../../core/handler';
import { editMarks } from './actions';

const add = (lane: SpanLane, label: `command.${'addHitBox' | 'addHurtBox' | 'allowCancel'}`): Handler => ({
  run(editor) {
    const marked = newSpanMark(editor, lane);
    if (!marked) return;
    editMarks(editor, label, (animation, ids) => putMarks(animation, ids, [marked]));
    const keyframes = activeKeyframes(editor.state);
    const from = keyframes.findIndex(({ id }) => isSelected(editor, id));
    chooseSpan(editor, marked.ref, from);
  },
  isEnabled: hasSelection,
});

const shift = (by: Shift): Handler => ({
  run(editor) {
    const span = chosenSpan(editor.state);
    if (!span) return;
    const { ref } = span;
    const range = shiftedRange(activeKeyframes(editor.state), ref, span, by);
    const label = by.from === by.to ? 'step.moveSpan' : 'step.resizeSpan';
    editMarks(editor, label, (animation, ids) => shiftSpan(animation, ids, ref, by));
    chooseSpan(editor, ref, range.from);
  },
  isEnabled: (state) => chosenSpan(state) !== undefined,
});

/** Lane by lane: the one after the chosen one, or else the first on the keyframe that the designer is on. */
function chooseNextSpan(editor: Editor): void {
  const spans = SPAN_LANES.flatMap((lane) => activeSpans(editor.state).filter((span) => span.lane === lane));
  const [chosen, { cursor }] = [chosenSpan(editor.state), playbackOf(editor)];
  const index = chosen
    ? spans.findIndex(({ ref, from }) => from === chosen.from && sameRef(ref, chosen.ref)) + 1
    : spans.findIndex(({ from, to }) => from <= cursor && cursor <= to);
  const next = spans[index] ?? spans[0];
  if (next) chooseSpan(editor, next.ref, next.from);
}

export const spanCommands = {
  addHitBox: { icon: Sword, ...add('hit', 'command.addHitBox') },
  addHurtBox: { icon: Shield, ...add('hurt', 'command.addHurtBox') },
  allowCancel: { icon: Scissors, ...add('cancel', 'command.allowCancel') },
  nextSpan: { run: chooseNextSpan, isEnabled: (state) => activeSpans(state).length > 0 },
  startSpanEarlier: shift({ from: -1, to: 0 }),
  startSpanLater: shift({ from: 1, to: 0 }),
  endSpanEarlier: shift({ from: 0, to: -1 }),
  endSpanLater: shift({ from: 0, to: 1 }),
} satisfies Handlers;

export const ON_SPAN: Handlers = {
  moveEarlier: shift({ from: -1, to: -1 }),
  moveLater: shift({ from: 1, to: 1 }),
  cancel: { run: (editor) => chooseShape(editor, undefined) },
};
