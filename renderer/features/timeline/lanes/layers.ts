import { sameRef } from '#shared/animation/marks';
import { Schedule } from '#shared/engine/schedule';
import { activeDocument, activeKeyframes, activeSnapshot } from '../../../animation/active';
import { chosenEvent, chosenSpan, markChoice } from '../../../animation/chosen-mark';
import { playbackOf } from '../../../animation/playback';
import { fill } from '../../../canvas/drawing';
import type { Canvas, Layer } from '../../../canvas/painter';
import type { EditorState } from '../../../core/state';
import { playheadX, type TimelineView } from '../layers';
import type { TimeScale } from '../time-scale';
import { drawBar, drawText } from './draw-bar';
import { frameBandOf, type Phase } from './frame-band';
import { LANE_COLORS, rowsOf, type Bar } from './rows';

/** However short an event is, it can be pressed. */
const LEAST_EVENT_WIDTH = 10;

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

function drawPhase(canvas: Canvas, { editor, scale }: TimelineView, phase: Phase, height: number): void {
  const { name, updates } = phase;
  const [left, right] = [scale.xOf(phase.start), scale.xOf(phase.end)];
  if (right < 0 || left > canvas.width) return;
  const rect = { x: left + 1, y: 0, width: Math.max(right - left - 2, 1), height: height - 4 };
  const { muted, text } = canvas.palette;
  fill(canvas, { ...rect, y: height - 3, height: 2 }, name === 'active' ? LANE_COLORS.hit : muted);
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
        for (const [place, bar] of bars.entries()) {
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
          const nextLeft = Math.min(scale.xOf(bars[place + 1]?.start ?? Infinity), canvas.width);
          drawBar(canvas, scale, bar, { ...rect, nextLeft, isChosen: isChosen(editor.state, bar) });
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
