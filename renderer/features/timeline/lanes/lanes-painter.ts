import type { Keyframe } from '#shared/animation/model';
import type { Point, Size } from '#shared/basics/geometry';
import { activeKeyframes } from '../../../animation/active';
import { chooseEvent, chooseShape, chooseSpan } from '../../../animation/chosen-mark';
import { clickKeyframe } from '../../../animation/click-keyframe';
import type { Gesture, Layer, Painter, Pointer } from '../../../canvas/painter';
import { isChecked, runCommand } from '../../../core/commands';
import { movingEvent } from '../gestures';
import type { TimelinePainter } from '../timeline-painter';
import { frameBandOf } from './frame-band';
import { draggingSpan, drawingEvent, drawingSpan, type Grip } from './gestures';
import { barsLayer, playheadLayer, sidesOf } from './layers';
import { rowsOf, type Bar, type Row } from './rows';

const END_REACH = 7;

/** The lanes have the timeline's scale, and scroll and zoom with it. */
export class LanesPainter implements Painter {
  readonly layers: readonly Layer[];
  private height = 0;

  constructor(private readonly timeline: TimelinePainter) {
    this.layers = [barsLayer(timeline), playheadLayer(timeline)];
  }

  layOut({ height }: Size): void {
    this.height = height;
  }

  hover(pointer: Pointer | undefined): string | undefined {
    if (!pointer) return undefined;
    const bar = this.barAt(pointer);
    if (bar) return this.gripAt(bar, pointer) === 'middle' ? 'pointer' : 'ew-resize';
    return this.rowAt(pointer) && this.timeline.keyframeAt(pointer) ? 'crosshair' : undefined;
  }

  press(pointer: Pointer): Gesture | undefined {
    const gesture = this.gestureAt(pointer);
    return gesture && this.timeline.scrollingAtEdges(gesture);
  }

  /** On an event it edits that, and on a box or motion it opens the frame view with the tool for it. */
  doubleClick(pointer: Pointer): void {
    const { editor } = this.timeline;
    const bar = this.barAt(pointer);
    const kind = bar?.ref.kind;
    if (kind === 'events') runCommand(editor, 'editMark');
    else if (bar?.lane === 'motion') runCommand(editor, 'motionTool');
    else if (kind === 'boxes')
      runCommand(editor, isChecked(editor.state, 'frameView') ? 'selectTool' : 'frameView');
  }

  rightClick(pointer: Pointer): void {
    const { editor } = this.timeline;
    const bar = this.barAt(pointer);
    if (!bar) this.timeline.rightClickKeyframe(pointer);
    else if (bar.ref.kind === 'events') chooseEvent(editor, this.ownerOf(bar).id, bar.ref);
    else chooseSpan(editor, bar.ref, bar.from);
  }

  panBy(dx: number, dy: number): void {
    this.timeline.panBy(dx, dy);
  }

  zoomBy(steps: number, around?: Point): void {
    this.timeline.zoomBy(steps, around);
  }

  private gestureAt(pointer: Pointer): Gesture | undefined {
    const { editor, scale } = this.timeline;
    const bar = this.barAt(pointer);
    if (bar) {
      const { ref, from, to } = bar;
      return ref.kind === 'events'
        ? movingEvent(editor, scale, pointer, { keyframe: this.ownerOf(bar), ref })
        : draggingSpan(editor, scale, pointer, { ref, from, to, grip: this.gripAt(bar, pointer) });
    }
    const [lane, keyframe] = [this.rowAt(pointer)?.lane, this.timeline.keyframeAt(pointer)];
    chooseShape(editor, undefined);
    if (!keyframe) return undefined;
    clickKeyframe(editor, keyframe.id);
    if (lane === 'sound' || lane === 'effect') return drawingEvent(editor, lane);
    return lane && drawingSpan(editor, scale, pointer, lane);
  }

  private ownerOf({ from }: Bar): Keyframe {
    return activeKeyframes(this.timeline.editor.state)[from] as Keyframe;
  }

  private rowAt({ y }: Point): Row | undefined {
    const { editor } = this.timeline;
    const [rows, bands] = [rowsOf(editor), Number(frameBandOf(editor.state) !== undefined)];
    return rows[Math.floor((y / this.height) * (rows.length + bands)) - bands];
  }

  private barAt(point: Point): Bar | undefined {
    return this.rowAt(point)?.bars.findLast((bar) => {
      const [left, right] = sidesOf(this.timeline.scale, bar);
      return left <= point.x && point.x < right;
    });
  }

  /** A short span keeps its middle for moving. */
  private gripAt(bar: Bar, { x }: Point): Grip {
    if (bar.ref.kind === 'events') return 'middle';
    const [left, right] = sidesOf(this.timeline.scale, bar);
    const reach = Math.min(END_REACH, (right - left) / 3);
    return x < left + reach ? 'from' : x > right - reach ? 'to' : 'middle';
  }
}
