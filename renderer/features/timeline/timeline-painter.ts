import type { Keyframe } from '#shared/animation/model';
import { contains, type Point, type Size } from '#shared/basics/geometry';
import { selectionOf } from '#shared/editing/selection';
import { Schedule } from '#shared/engine/schedule';
import { activeDocument, activeKeyframes } from '../../animation/active';
import { chooseEvent, chooseShape } from '../../animation/chosen-mark';
import { clickKeyframe, isSelected } from '../../animation/click-keyframe';
import { select } from '../../animation/editing';
import { playbackOf, transport } from '../../animation/playback';
import type { Gesture, Layer, Painter, Pointer, Zoomable } from '../../canvas/painter';
import { isChecked, runCommand } from '../../core/commands';
import type { Editor } from '../../core/editor';
import { service } from '../../core/extending';
import { isFolded } from '../../ui/folding';
import type { Marker } from './cell-marks';
import { movingEvent, reordering, retiming, scrolling, scrubbing } from './gestures';
import { rowsOf } from './lanes/rows';
import { framesLayer, playheadLayer, SCROLLBAR_HEIGHT, type TimelineView } from './layers';
import { RULER_HEIGHT } from './ruler';
import { LABELS_WIDTH, TimeScale } from './time-scale';

const EDGE_REACH = 5;
/** After the designer scrolls, the playhead does not pull the view back for this long. */
const BROWSING_MS = 3_000;
/** Pixels a second, for each pixel that a drag is beyond the timeline's side. */
const EDGE_SCROLL_SPEED = 12;

export class TimelinePainter implements Painter, Zoomable, TimelineView {
  readonly layers: readonly Layer[];
  grippedIndex: number | undefined;
  markers: Marker[] = [];
  private scales = new Map<string | undefined, TimeScale>();
  private height = 0;
  private revealedTime = 0;
  private browsedAt = -Infinity;
  private dragging: { gesture: Gesture; pointer: Pointer } | undefined;

  constructor(readonly editor: Editor) {
    this.layers = [framesLayer(this), playheadLayer(this)];
  }

  /** Each tab has its own. */
  get scale(): TimeScale {
    const { activeId, documents } = this.editor.state;
    const known = this.scales.get(activeId);
    if (known) return known;
    const scale = new TimeScale();
    const stillOpen = [...this.scales].filter(([id]) => documents.some((document) => document.id === id));
    this.scales = new Map([...stillOpen, [activeId, scale]]);
    return scale;
  }

  layOut({ width, height }: Size): void {
    const { state, loop } = this.editor;
    const playback = playbackOf(this.editor);
    this.height = height;
    if (activeDocument(state)?.draft) return;
    const inset = rowsOf(this.editor).length > 0 && !isFolded(this.editor.state, 'lanes') ? LABELS_WIDTH : 0;
    this.scale.layOut(width, this.schedule.duration, activeKeyframes(state).length, inset);
    const isBrowsing = transport.of(state).isPlaying && loop.clock.now() - this.browsedAt < BROWSING_MS;
    if (playback.time !== this.revealedTime && !isBrowsing && !this.dragging)
      this.scale.reveal(playback.time);
    this.revealedTime = playback.time;
  }

  /** A drag held beyond either side scrolls. */
  update(deltaTime: number): void {
    if (!this.dragging || this.overshoot === 0) return;
    this.scale.scrollTo(this.scale.scroll + this.overshoot * EDGE_SCROLL_SPEED * deltaTime);
    this.dragging.gesture.drag(this.dragging.pointer);
  }

  isBusy(): boolean {
    return this.overshoot !== 0;
  }

  hover(pointer: Pointer | undefined): string | undefined {
    const marker = pointer && this.markerAt(pointer);
    this.grippedIndex = pointer && !marker ? this.edgeAt(pointer) : undefined;
    if (marker) return 'pointer';
    if (pointer && pointer.y < RULER_HEIGHT) return 'text';
    return this.grippedIndex === undefined ? undefined : 'ew-resize';
  }

  press(pointer: Pointer): Gesture | undefined {
    const { editor, scale } = this;
    this.browsedAt = editor.loop.clock.now();
    if (pointer.y > this.height - SCROLLBAR_HEIGHT) return scrolling(scale, pointer);
    if (pointer.y < RULER_HEIGHT) return this.scrollingAtEdges(scrubbing(editor, scale, pointer));
    const marker = this.markerAt(pointer);
    if (marker) return this.scrollingAtEdges(movingEvent(editor, scale, pointer, marker));
    const gripped = activeKeyframes(editor.state)[this.edgeAt(pointer) ?? -1];
    if (gripped) return retiming(editor, scale, pointer, gripped);
    const keyframe = this.keyframeAt(pointer);
    if (keyframe) return this.scrollingAtEdges(reordering(editor, scale, pointer, keyframe));
    select(editor, selectionOf());
    return undefined;
  }

  /** On an event it edits that, and on a keyframe it opens the frame view. */
  doubleClick(pointer: Pointer): void {
    const { editor } = this;
    const marker = this.markerAt(pointer);
    if (marker) runCommand(editor, 'editMark');
    else if (pointer.y >= RULER_HEIGHT && this.keyframeAt(pointer))
      runCommand(editor, isChecked(editor.state, 'frameView') ? 'selectTool' : 'frameView');
  }

  rightClick(pointer: Pointer): void {
    const marker = this.markerAt(pointer);
    if (marker) chooseEvent(this.editor, marker.keyframe.id, marker.ref);
    else this.rightClickKeyframe(pointer);
  }

  rightClickKeyframe(pointer: Point): void {
    chooseShape(this.editor, undefined);
    const keyframe = this.keyframeAt(pointer);
    if (keyframe && !isSelected(this.editor, keyframe.id)) clickKeyframe(this.editor, keyframe.id);
  }

  panBy(dx: number, dy: number): void {
    this.browsedAt = this.editor.loop.clock.now();
    this.scale.scrollTo(this.scale.scroll - (dx || dy));
  }

  zoomBy(steps: number, around?: Point): void {
    this.browsedAt = this.editor.loop.clock.now();
    this.scale.zoomBy(steps, around);
  }

  zoomToFit(): void {
    this.scale.zoomToFit();
  }

  zoomToSelection(): void {
    const keyframes = activeKeyframes(this.editor.state);
    const chosen = ({ id }: Keyframe) => isSelected(this.editor, id);
    const { schedule } = this;
    this.scale.zoomToSpan(
      schedule.startOf(keyframes.findIndex(chosen)),
      schedule.startOf(keyframes.findLastIndex(chosen) + 1),
    );
  }

  private get schedule(): Schedule {
    return Schedule.of(activeKeyframes(this.editor.state));
  }

  private get overshoot(): number {
    const x = this.dragging?.pointer.x ?? this.scale.width / 2;
    return Math.min(0, x - Math.max(24, this.scale.inset)) + Math.max(0, x - this.scale.width + 24);
  }

  scrollingAtEdges(gesture: Gesture): Gesture {
    return {
      drag: (pointer) => {
        this.dragging = { gesture, pointer };
        gesture.drag(pointer);
      },
      end: (pointer, wasDragged) => {
        this.dragging = undefined;
        gesture.end?.(pointer, wasDragged);
      },
      cancel: () => {
        this.dragging = undefined;
        gesture.cancel?.();
      },
    };
  }

  private markerAt(pointer: Point): Marker | undefined {
    return this.markers.find((marker) => contains(marker, pointer));
  }

  keyframeAt({ x }: Point): Keyframe | undefined {
    const time = this.scale.timeAt(x);
    const { schedule } = this;
    return time >= 0 && time < schedule.duration
      ? activeKeyframes(this.editor.state)[schedule.indexAt(time)]
      : undefined;
  }

  /** The index of the keyframe whose right edge is here. A thin keyframe keeps its middle for clicking. */
  private edgeAt({ x, y }: Point): number | undefined {
    const { scale, schedule } = this;
    if (y < RULER_HEIGHT || y > this.height - SCROLLBAR_HEIGHT || schedule.duration === 0) return undefined;
    const index = schedule.indexAt(scale.timeAt(x));
    const [left, right] = [scale.xOf(schedule.startOf(index)), scale.xOf(schedule.startOf(index + 1))];
    const reach = Math.min(EDGE_REACH, (right - left) / 4);
    if (x >= right - reach && x <= right + EDGE_REACH) return index;
    return index > 0 && x <= left + reach ? index - 1 : undefined;
  }
}

export const timelineOf = service((editor) => new TimelinePainter(editor));
