import { sameRef } from '#shared/animation/marks';
import type { Rect } from '#shared/basics/geometry';
import { activeDocument, activeKeyframes, activeSnapshot } from '../../../animation/active';
import { chosenEvent, chosenSpan, markChoice } from '../../../animation/chosen-mark';
import { playbackOf } from '../../../animation/playback';
import { MARK_INK } from '../../../canvas/draw-marks';
import { fill } from '../../../canvas/drawing';
import type { Canvas, Layer } from '../../../canvas/painter';
import type { EditorState } from '../../../core/state';
import { Schedule } from '#shared/engine/schedule';
import { fitted } from '../cell-marks';
import { playheadX, type TimelineView } from '../layers';
import type { TimeScale } from '../time-scale';
import { frameBandOf, type Phase } from './frame-band';
import { LANE_COLORS, rowsOf, type Bar } from './rows';

/** However short an event is, it can be pressed. */
const LEAST_EVENT_WIDTH = 10;
const LEAST_LETTERED_HEIGHT = 10;
const PADDING = 6;

/** The left and right of a bar, on the canvas. */
export function sidesOf(scale: TimeScale, { ref, start, end }: Bar): [number, number] {
  const left = scale.xOf(start);
  return [left, Math.max(scale.xOf(end), left + (ref.kind === 'events' ? LEAST_EVENT_WIDTH : 3))];
}

function isChosen(state: EditorState, { ref, from }: Bar): boolean {
  if (ref.kind === 'events') {
    const isSelected = activeSnapshot(state)?.selection.ids.has(activeKeyframes(state)[from]?.id ?? -1);
    return Boolean(isSelected) && sameRef(ref, chosenEvent(state));
  }
  const span = chosenSpan(state);
  if (span) return span.from === from && sameRef(ref, span.ref);
  // A span that is dragged may have left the selection behind.
  const { span: choice } = markChoice.of(state);
  const { draft } = activeDocument(state) ?? {};
  return draft !== undefined && draft.selection === choice?.selection && sameRef(ref, choice.ref);
}

/** It stays in sight while any of its bar is. */
function drawText(canvas: Canvas, scale: TimeScale, rect: Rect, texts: readonly string[], ink: string): void {
  if (rect.height < LEAST_LETTERED_HEIGHT) return;
  const { context } = canvas;
  const x = Math.max(rect.x, scale.inset) + PADDING;
  const text = fitted(context, texts, rect.x + rect.width - x - 3);
  context.fillStyle = ink;
  if (text) context.fillText(text, Math.round(x), Math.round(rect.y + rect.height / 2) + 0.5);
}

function drawWave({ context, width }: Canvas, rect: Rect, peaks: ArrayLike<number>): void {
  const peakAt = (x: number) => Math.floor(((x - rect.x) / rect.width) * peaks.length);
  context.beginPath();
  for (let x = Math.max(0, Math.ceil(rect.x)); x < Math.min(width, rect.x + rect.width - 1); x++) {
    let peak = peaks[peakAt(x)] ?? 0;
    for (let index = peakAt(x) + 1; index < peakAt(x + 1); index++) peak = Math.max(peak, peaks[index] ?? 0);
    const height = Math.max(1, Math.min(peak, 1) * (rect.height - 2));
    context.rect(x, rect.y + (rect.height - height) / 2, 1, height);
  }
  context.fill();
}

function drawBar(canvas: Canvas, scale: TimeScale, bar: Bar, rect: Rect, isLit: boolean): void {
  const { context, palette } = canvas;
  const color = LANE_COLORS[bar.lane];
  const ring = { x: rect.x - 1.5, y: rect.y - 1.5, width: rect.width + 3, height: rect.height + 3 };
  if (isLit) fill(canvas, ring, palette.text, 5);
  fill(canvas, rect, bar.isMissing ? palette.surface : color, 3);
  if (bar.isMissing) {
    context.beginPath();
    context.roundRect(
      Math.round(rect.x) + 0.5,
      Math.round(rect.y) + 0.5,
      Math.round(rect.width) - 1,
      Math.round(rect.height) - 1,
      3,
    );
    context.setLineDash([3, 2]);
    context.strokeStyle = palette.warning;
    context.stroke();
  }
  if (bar.peaks) {
    context.fillStyle = 'rgb(255 255 255 / 60%)';
    drawWave(canvas, rect, bar.peaks);
  }
  drawText(canvas, scale, rect, [bar.text], bar.isMissing ? palette.warning : MARK_INK);
}

function drawPhase(canvas: Canvas, { editor, scale }: TimelineView, phase: Phase, height: number): void {
  const { name, updates } = phase;
  const [left, right] = [scale.xOf(phase.start), scale.xOf(phase.end)];
  if (right < 0 || left > canvas.width) return;
  const rect = { x: left + 1, y: 0, width: Math.max(right - left - 2, 1), height: height - 4 };
  const { muted, text } = canvas.palette;
  fill(canvas, { ...rect, y: height - 4, height: 2 }, name === 'active' ? LANE_COLORS.hit : muted);
  const texts = [editor.translate(`lanes.${name}`, { updates }), String(updates)];
  drawText(canvas, scale, rect, texts, name === 'active' ? text : muted);
}

/** Faint cells under a row, to show where a span can end. */
function drawCells(canvas: Canvas, { editor, scale }: TimelineView, top: number): void {
  const schedule = Schedule.of(activeKeyframes(editor.state));
  const [first, last] = [schedule.indexAt(scale.timeAt(0)), schedule.indexAt(scale.timeAt(canvas.width))];
  const step = last - first > canvas.width / 6 ? last - first + 1 : 1;
  for (let index = first; index <= last; index += step) {
    const [left, right] = [scale.xOf(schedule.startOf(index)), scale.xOf(schedule.startOf(index + step))];
    const cell = { x: left + 1, y: top, width: Math.max(right - left - 2, 0), height: canvas.height - top };
    fill(canvas, cell, canvas.palette.raised);
  }
}

export function barsLayer(view: TimelineView): Layer {
  const { editor } = view;
  return {
    inputs: () => [
      view.scale.pixelsPerSecond,
      view.scale.xOf(0),
      rowsOf(editor),
      frameBandOf(editor.state),
      activeSnapshot(editor.state)?.selection,
      markChoice.of(editor.state),
    ],
    paint(canvas) {
      const { scale } = view;
      const [rows, band] = [rowsOf(editor), frameBandOf(editor.state)];
      const height = canvas.height / (rows.length + Number(band !== undefined));
      const top = band ? height : 0;
      canvas.context.font = `600 10px ${canvas.palette.font}`;
      for (const phase of band?.phases ?? []) drawPhase(canvas, view, phase, height);
      drawCells(canvas, view, top);
      rows.forEach(({ bars }, index) => {
        let drawnFrom = -Infinity;
        for (const bar of bars) {
          const [left, right] = sidesOf(scale, bar);
          if (left > canvas.width) break;
          // Bars too close to tell apart are drawn as one.
          if (right < 0 || (left < drawnFrom + 2 && right < drawnFrom + 2 * LEAST_EVENT_WIDTH)) continue;
          drawnFrom = left;
          const rect = {
            x: left + 1,
            y: top + index * height + 1.5,
            width: right - left - 2,
            height: height - 3,
          };
          drawBar(canvas, scale, bar, rect, isChosen(editor.state, bar));
        }
      });
    },
  };
}

export const playheadLayer = (view: TimelineView): Layer => ({
  inputs: () => [playbackOf(view.editor).keyframe && playheadX(view)],
  paint: (canvas) =>
    fill(canvas, { x: playheadX(view) - 1, y: 0, width: 2, height: canvas.height }, canvas.palette.playhead),
});
