// What a press in a lane can turn into.
import { putMarks, type Marked, type MarkRef, type SpanKind } from '#shared/animation/marks';
import { shiftedRange, shiftSpan, type Range, type Shift, type SpanLane } from '#shared/animation/spans';
import { Schedule } from '#shared/engine/schedule';
import type { MessageKey } from '#shared/locales/message';
import { activeKeyframes } from '../../../animation/active';
import { chooseSpan } from '../../../animation/chosen-mark';
import { beginDraft } from '../../../animation/editing';
import { newSpanMark } from '../../../animation/new-spans';
import type { Gesture, Pointer } from '../../../canvas/painter';
import { runCommand } from '../../../core/commands';
import type { Editor } from '../../../core/editor';
import { indexAt } from '../gestures';
import type { TimeScale } from '../time-scale';

export type Grip = 'from' | 'middle' | 'to';

interface Shifting {
  readonly label: MessageKey;
  readonly ref: MarkRef<SpanKind>;
  readonly range: Range;
  /** What a new span is made of. */
  readonly added?: readonly Marked[];
  readonly shiftFor: (x: number) => Shift;
}

/** The span's keyframes are selected when this begins, and its new ones when it ends. */
function shifting(editor: Editor, { label, ref, range, added = [], shiftFor }: Shifting): Gesture {
  const draft = beginDraft(editor, label);
  const keyframes = activeKeyframes(editor.state);
  let shifted: Range | undefined;
  return {
    drag({ x }) {
      const by = shiftFor(x);
      const next = shiftedRange(keyframes, ref, range, by);
      if (next.from === shifted?.from && next.to === shifted.to) return;
      shifted = next;
      draft.update((animation, ids) => shiftSpan(putMarks(animation, ids, added), ids, ref, by));
    },
    end() {
      draft.commit();
      if (shifted) chooseSpan(editor, ref, shifted.from);
    },
    cancel: () => draft.drop(),
  };
}

/** An end goes to the nearest gap between keyframes. The middle goes by as many keyframes as the pointer has. */
export function draggingSpan(
  editor: Editor,
  scale: TimeScale,
  start: Pointer,
  { ref, grip, ...range }: Range & { ref: MarkRef<SpanKind>; grip: Grip },
): Gesture {
  chooseSpan(editor, ref, range.from);
  const schedule = Schedule.of(activeKeyframes(editor.state));
  const pressed = indexAt(editor, scale, start.x);
  const shiftFor = (x: number): Shift => {
    const index = indexAt(editor, scale, x);
    if (grip === 'middle') return { from: index - pressed, to: index - pressed };
    const gap = index + Number(scale.timeAt(x) > (schedule.startOf(index) + schedule.startOf(index + 1)) / 2);
    return grip === 'from' ? { from: gap - range.from, to: 0 } : { from: 0, to: gap - 1 - range.to };
  };
  return shifting(editor, {
    label: grip === 'middle' ? 'step.moveSpan' : 'step.resizeSpan',
    ref,
    range,
    shiftFor,
  });
}

/** From the pressed keyframe, which must be the selected one, to the one under the pointer. */
export function drawingSpan(
  editor: Editor,
  scale: TimeScale,
  start: Pointer,
  lane: SpanLane,
): Gesture | undefined {
  const pressed = indexAt(editor, scale, start.x);
  const shiftFor = (x: number): Shift => {
    const places = indexAt(editor, scale, x) - pressed;
    return { from: Math.min(places, 0), to: Math.max(places, 0) };
  };
  const [marked, range] = [newSpanMark(editor, lane), { from: pressed, to: pressed }];
  return (
    marked && shifting(editor, { label: 'step.addSpan', ref: marked.ref, range, added: [marked], shiftFor })
  );
}

/** A sound or an effect must be chosen from a list, which opens when the drag ends. */
export const drawingEvent = (editor: Editor, lane: 'sound' | 'effect'): Gesture => ({
  drag: () => undefined,
  end(_pointer, wasDragged) {
    if (wasDragged) runCommand(editor, lane === 'sound' ? 'addSound' : 'addEffect');
  },
});
