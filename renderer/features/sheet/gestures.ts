// What a press on the sheet can turn into. Each is named for what the designer is doing.
import { insertRects, movedBy, recut, updateKeyframes } from '#shared/animation/edits';
import type { Keyframe } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { clamp, overlaps, rectBetween, type Point, type Rect } from '#shared/basics/geometry';
import type { Edit } from '#shared/editing/animation-document';
import { selectionOf } from '#shared/editing/selection';
import type { MessageKey } from '#shared/locales/message';
import { activeDocument, activeKeyframes, activeSnapshot, hasKeyframes } from '../../animation/active';
import { beginDraft, select } from '../../animation/editing';
import { activeGrid } from '../../animation/sheets';
import type { Camera } from '../../canvas/camera';
import { resized, type Handle } from '../../canvas/handles';
import type { Gesture, Pointer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import { Snapper } from './snapping';
import { sheetTool } from './tool';

/** In CSS pixels. */
const SNAP_REACH = 6;

/** What a gesture shows while it lasts. */
export interface Feedback {
  readonly marquee?: Rect;
  readonly guides?: Partial<Point>;
}

export interface SheetPress {
  readonly editor: Editor;
  readonly camera: Camera;
  /** In image pixels. */
  readonly start: Point;
  readonly show: (feedback: Feedback) => void;
}

type Snap = (axis: 'x' | 'y', edges: number[], distance: number) => number;

/** A drag that edits keyframes as one step, with snapping unless Ctrl is held. */
function editingDrag(
  { editor, camera, start, show }: SheetPress,
  label: MessageKey,
  isFixed: (keyframe: Keyframe) => boolean,
  editFor: (moved: Point, snap: Snap, pointer: Pointer) => Edit,
): Gesture {
  const { state } = editor;
  const fixed = activeKeyframes(state).filter(isFixed);
  const snapper = new Snapper(
    fixed,
    foundSheet(activeDocument(state)),
    activeGrid(state),
    SNAP_REACH / camera.scale,
  );
  const draft = beginDraft(editor, label);
  return {
    drag(pointer) {
      const at = camera.toImage(pointer);
      const isOn = editor.state.preferences.snapping && !pointer.mod;
      const snap: Snap = (axis, edges, distance) => snapper.snap(axis, edges, distance, isOn);
      draft.update(editFor({ x: at.x - start.x, y: at.y - start.y }, snap, pointer));
      show({ guides: snapper.guides });
    },
    end() {
      show({});
      draft.commit();
    },
    cancel() {
      show({});
      draft.drop();
    },
  };
}

function unselected(editor: Editor): (keyframe: Keyframe) => boolean {
  const ids = activeSnapshot(editor.state)?.selection.ids;
  return ({ id }) => !ids?.has(id);
}

/** Shift keeps the move level or upright. */
export const moving = (press: SheetPress, grabbed: Rect): Gesture =>
  editingDrag(press, 'step.move', unselected(press.editor), (moved, snap, { shift }) => {
    const isLevel = Math.abs(moved.x) > Math.abs(moved.y);
    const dx = shift && !isLevel ? 0 : snap('x', [grabbed.x, grabbed.x + grabbed.width], moved.x);
    const dy = shift && isLevel ? 0 : snap('y', [grabbed.y, grabbed.y + grabbed.height], moved.y);
    return (animation, ids) => updateKeyframes(animation, ids, (keyframe) => movedBy(keyframe, dx, dy));
  });

/** Every selected keyframe's same edge moves alike, so frames of one size stay one size. */
export const resizing = (press: SheetPress, grabbed: Rect, handle: Handle): Gesture =>
  editingDrag(press, 'step.resize', unselected(press.editor), (moved, snap) => {
    const by = {
      x: handle.x && snap('x', [grabbed.x + (handle.x > 0 ? grabbed.width : 0)], moved.x),
      y: handle.y && snap('y', [grabbed.y + (handle.y > 0 ? grabbed.height : 0)], moved.y),
    };
    return (animation, ids) =>
      updateKeyframes(animation, ids, (keyframe) => recut(keyframe, resized(keyframe, handle, by)));
  });

export function drawing(press: SheetPress): Gesture {
  const { start, editor } = press;
  const { width = Infinity, height = Infinity } = foundSheet(activeDocument(editor.state)) ?? {};
  const isFirst = !hasKeyframes(editor.state);
  const gesture = editingDrag(
    press,
    'step.draw',
    () => true,
    (moved, snap) => {
      const corner = (x: number, y: number) => ({
        x: clamp(snap('x', [0], x), 0, width),
        y: clamp(snap('y', [0], y), 0, height),
      });
      const rect = rectBetween(corner(start.x, start.y), corner(start.x + moved.x, start.y + moved.y));
      return (animation, ids) => insertRects(animation, ids, rect.width > 0 && rect.height > 0 ? [rect] : []);
    },
  );
  return {
    ...gesture,
    end(pointer, wasDragged) {
      gesture.end?.(pointer, wasDragged);
      if (isFirst && hasKeyframes(editor.state)) sheetTool.set(editor, { begunIn: editor.state.activeId });
    },
  };
}

/** Selects what the marquee touches, adding to the selection with Shift or Ctrl. A plain click deselects. */
export function marqueeSelecting({ editor, camera, start, show }: SheetPress, adds: boolean): Gesture {
  const before = activeSnapshot(editor.state)?.selection ?? selectionOf();
  const kept = adds ? [...before.ids] : [];
  return {
    drag(pointer) {
      const marquee = rectBetween(start, camera.toImage(pointer));
      const touched = activeKeyframes(editor.state).filter((keyframe) => overlaps(keyframe, marquee));
      select(editor, selectionOf([...kept, ...touched.map(({ id }) => id)]));
      show({ marquee });
    },
    end(_pointer, wasDragged) {
      show({});
      if (!wasDragged && !adds) select(editor, selectionOf());
    },
    cancel() {
      show({});
      select(editor, before);
    },
  };
}
