// What a press in the frame view can turn into. Each acts on every selected keyframe, in whole pixels.
import { PIVOT, putMarks, updateMark, type MarkRef, type ShapeKind } from '#shared/animation/marks';
import { setPivot } from '#shared/animation/marks-defaults';
import { rectBetween, type Point } from '#shared/basics/geometry';
import type { Edit } from '#shared/editing/animation-document';
import type { MessageKey } from '#shared/locales/message';
import { chooseShape } from '../../animation/chosen-mark';
import { beginDraft } from '../../animation/editing';
import type { Camera } from '../../canvas/camera';
import { resized, type Handle } from '../../canvas/handles';
import type { Gesture, Pointer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import { freshRef, shifting } from './actions';
import { marking } from './state';

export interface FramePress {
  readonly editor: Editor;
  readonly camera: Camera;
  readonly start: Pointer;
}

/** Adding zero turns -0 into 0. */
const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });

const placeOf = ({ camera }: FramePress, pointer: Point): Point => rounded(camera.toImage(pointer));

export const movedBy = ({ camera: { scale }, start }: FramePress, { x, y }: Point): Point =>
  rounded({ x: (x - start.x) / scale, y: (y - start.y) / scale });

export function editingDrag(
  { editor }: FramePress,
  label: MessageKey,
  editFor: (pointer: Pointer) => Edit,
): Gesture {
  const draft = beginDraft(editor, label);
  return {
    drag: (pointer) => draft.update(editFor(pointer)),
    end: () => draft.commit(),
    cancel: () => draft.drop(),
  };
}

/** What has just been made is chosen, and the select tool comes back to adjust it. */
function creating(
  press: FramePress,
  label: MessageKey,
  shape: MarkRef<ShapeKind>,
  editFor: (at: Point) => Edit,
): Gesture {
  const gesture = editingDrag(press, label, (pointer) => editFor(placeOf(press, pointer)));
  chooseShape(press.editor, shape);
  gesture.drag(press.start);
  return {
    ...gesture,
    end(pointer, wasDragged) {
      gesture.end?.(pointer, wasDragged);
      const isMade = wasDragged || shape.kind !== 'boxes';
      if (isMade) marking.set(press.editor, { frameTool: 'select' });
      else chooseShape(press.editor, undefined);
    },
  };
}

export const placingPivot = (press: FramePress): Gesture =>
  creating(press, 'step.setPivot', PIVOT, (at) => (animation, ids) => setPivot(animation, ids, at));

export function placingPoint(press: FramePress): Gesture {
  const ref = freshRef(press.editor, 'points');
  return creating(
    press,
    'command.addPoint',
    ref,
    (at) => (animation, ids) => putMarks(animation, ids, [{ ref, mark: { name: ref.name, ...at } }]),
  );
}

export function drawingBox(press: FramePress): Gesture {
  const ref = freshRef(press.editor, 'boxes');
  const from = placeOf(press, press.start);
  return creating(press, 'command.addBox', ref, (to) => {
    const mark = { name: ref.name, ...rectBetween(from, to) };
    const marks = mark.width > 0 && mark.height > 0 ? [{ ref, mark }] : [];
    return (animation, ids) => putMarks(animation, ids, marks);
  });
}

/** Shift keeps the move level or upright. */
export function straightMove(press: FramePress, pointer: Pointer): Point {
  const { x, y } = movedBy(press, pointer);
  if (!pointer.shift) return { x, y };
  return Math.abs(x) > Math.abs(y) ? { x, y: 0 } : { x: 0, y };
}

/** Each keyframe's mark moves alike, so their differences are kept. */
export const moving = (press: FramePress, ref: MarkRef<ShapeKind>): Gesture =>
  editingDrag(press, 'step.moveMark', (pointer) => shifting(ref, straightMove(press, pointer)));

export const resizing = (press: FramePress, ref: MarkRef<'boxes'>, handle: Handle): Gesture =>
  editingDrag(
    press,
    'step.resizeBox',
    (pointer) => (animation, ids) =>
      updateMark(animation, ids, ref, (box) => resized(box, handle, movedBy(press, pointer))),
  );
