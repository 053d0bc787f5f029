import { heldUpdates, isHeldLonger } from '#shared/animation/game-rule';
import type { Frame, Keyframe } from '#shared/animation/model';
import type { Rect } from '#shared/basics/geometry';
import { timeInUnit } from '#shared/editing/typed-values';
import { Schedule } from '#shared/engine/schedule';
import {
  activeEngine,
  activeKeyframes,
  activeSnapshot,
  timeDisplay,
  updateRate,
} from '../../animation/active';
import { chosenEvent, markChoice } from '../../animation/chosen-mark';
import { dropTarget } from '../../animation/drop-target';
import { playbackOf } from '../../animation/playback';
import { activeArt, activePicture } from '../../animation/art';
import { drawThumbnail } from '../../canvas/art-thumbnail';
import { fill } from '../../canvas/drawing';
import type { Canvas, Layer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import { drawDropRing, drawEvents, drawOverrun, drawShapeSigns, type Marker } from './cell-marks';
import { hasLane } from './lanes/rows';
import { drawRuler, RULER_HEIGHT } from './ruler';
import type { TimeScale } from './time-scale';

export const SCROLLBAR_HEIGHT = 12;
const CAPTION_HEIGHT = 20;
const GAP = 2;
/** A narrower cell is a plain bar. */
const THINNEST_CELL = 12;
/** In a lower cell the picture has the whole height, and the caption stands beside it. */
const LOWEST_STACKED_CELL = 48;

export interface TimelineView {
  readonly editor: Editor;
  readonly scale: TimeScale;
  /** The keyframe whose right edge is under the pointer or being dragged. */
  readonly grippedIndex: number | undefined;
  /** The events that were drawn last. */
  markers: Marker[];
}

export function framesLayer(view: TimelineView): Layer {
  const { editor } = view;
  return {
    inputs: () => {
      const { state } = editor;
      const { pixelsPerSecond, scroll } = view.scale;
      return [
        pixelsPerSecond,
        scroll,
        view.scale.inset,
        activeSnapshot(state),
        ...activeArt(editor),
        state.preferences,
        updateRate(state),
        activeEngine(state),
        markChoice.of(state).event,
        dropTarget.of(state).id,
      ];
    },
    paint(canvas) {
      const { scale } = view;
      const keyframes = activeKeyframes(editor.state);
      view.markers = [];
      if (keyframes.length === 0) return;
      drawRuler(canvas, scale, timeDisplay(editor.state));

      const schedule = Schedule.of(keyframes);
      let index = schedule.indexAt(scale.timeAt(0) - 1e-6);
      while (index > 0 && schedule.startOf(index - 1) === schedule.startOf(index)) index--;
      for (let keyframe = keyframes[index]; keyframe; keyframe = keyframes[index]) {
        const [left, right] = [scale.xOf(schedule.startOf(index)), scale.xOf(schedule.startOf(index + 1))];
        if (left > canvas.width) break;
        const height = canvas.height - RULER_HEIGHT - SCROLLBAR_HEIGHT - 4;
        const cell = {
          x: left + GAP / 2,
          y: RULER_HEIGHT + 4,
          width: Math.max(right - left - GAP, 2),
          height,
        };
        // Keyframes too thin to tell apart are drawn as one.
        const next =
          right - left >= 3 || keyframe.time <= 0
            ? index + 1
            : Math.max(index + 1, schedule.indexAt(scale.timeAt(left + 3)));
        drawCell(canvas, editor, keyframe, index, cell);
        drawSigns(canvas, view, keyframes.slice(index, next), cell);
        if (keyframe.id === dropTarget.of(editor.state).id) drawDropRing(canvas, cell);
        index = next;
      }
      drawScrollbar(canvas, scale);
    },
  };
}

/** Over a cell, for all the keyframes that are drawn as it. */
function drawSigns(canvas: Canvas, view: TimelineView, keyframes: readonly Keyframe[], cell: Rect): void {
  const { state } = view.editor;
  const { rate, rule } = timeDisplay(state);
  const isThin = cell.width < THINNEST_CELL;
  if (keyframes.some(({ time }) => isHeldLonger(time, rate, rule))) {
    if (isThin) fill(canvas, { ...cell, y: cell.y + cell.height - 4, height: 4 }, canvas.palette.warning);
    else drawOverrun(canvas, cell, 6);
  }
  const owner = keyframes.find(({ events }) => events?.some((event) => !hasLane(event)));
  if (!owner) return;
  const chosen = activeSnapshot(state)?.selection.ids.has(owner.id) ? chosenEvent(state) : undefined;
  view.markers.push(...drawEvents(canvas, owner, isThin ? cell : pictureOf(cell), chosen));
}

const pictureOf = ({ x, y, width, height }: Rect): Rect => ({
  x: x + 3,
  y: y + 3,
  width: width - 6,
  height: height - 3 - (height < LOWEST_STACKED_CELL ? 3 : CAPTION_HEIGHT),
});

function drawCell(canvas: Canvas, editor: Editor, keyframe: Keyframe, index: number, cell: Rect): void {
  const { context, palette } = canvas;
  const isSelected = activeSnapshot(editor.state)?.selection.ids.has(keyframe.id);
  if (keyframe.time <= 0)
    return fill(canvas, { ...cell, x: cell.x - GAP }, isSelected ? palette.accent : palette.danger);
  if (cell.width < THINNEST_CELL) return fill(canvas, cell, isSelected ? palette.accent : palette.line);

  const border = isSelected ? 2 : 1;
  const inner = {
    x: cell.x + border,
    y: cell.y + border,
    width: cell.width - 2 * border,
    height: cell.height - 2 * border,
  };
  fill(canvas, cell, isSelected ? palette.accent : palette.line, 6);
  fill(canvas, inner, palette.raised, 6 - border);
  if (isSelected) fill(canvas, inner, palette['accent-soft'], 6 - border);

  const clip = {
    keyframes: activeKeyframes(editor.state),
    pictureOf: (frame: Frame) => activePicture(editor, frame),
  };
  drawThumbnail(canvas, clip, keyframe, pictureOf(cell));
  const isLow = cell.height < LOWEST_STACKED_CELL;
  if (cell.width > 3 * THINNEST_CELL && !isLow) drawShapeSigns(canvas, keyframe, pictureOf(cell));

  const display = timeDisplay(editor.state);
  const number = String(index + 1);
  const baseline = cell.y + cell.height - CAPTION_HEIGHT / 2 - 1;
  const afterNumber = cell.width - 14 - context.measureText(number).width;
  const room = isLow ? (cell.width - cell.height) / 2 : afterNumber;
  if (afterNumber < (isLow ? cell.height / 2 : -4)) return;
  context.textAlign = 'left';
  context.fillStyle = palette.text;
  context.fillText(number, Math.round(cell.x + 7), baseline);

  const { rate, rule } = display;
  const isLonger = isHeldLonger(keyframe.time, rate, rule);
  const unit = editor.translate(`unit.${display.unit}`);
  const time = timeInUnit(keyframe.time, display);
  const inGame = timeInUnit(heldUpdates(keyframe.time, rate, rule) / rate, display);
  const both = isLonger && display.unit !== 'updates' ? [`${time} → ${inGame} ${unit}`] : [];
  const margin = isLonger ? 11 : 7;
  const caption = [...both, `${time} ${unit}`, String(time)].find(
    (text) => context.measureText(text).width < room + 3 - margin,
  );
  context.textAlign = 'right';
  context.fillStyle = isSelected ? palette.text : palette.muted;
  if (caption) context.fillText(caption, Math.round(cell.x + cell.width - margin), baseline);
}

function drawScrollbar(canvas: Canvas, { scroll, width, contentWidth }: TimeScale): void {
  if (contentWidth <= width + 1) return;
  const length = Math.max(32, (width * width) / contentWidth);
  const x = (scroll / (contentWidth - width)) * (width - length);
  canvas.context.globalAlpha = 0.5;
  fill(canvas, { x: x + 2, y: canvas.height - 8, width: length - 4, height: 5 }, canvas.palette.muted, 3);
}

export const playheadX = ({ editor, scale }: TimelineView): number =>
  Math.round(scale.xOf(playbackOf(editor).time) * devicePixelRatio) / devicePixelRatio;

export function playheadLayer(view: TimelineView): Layer {
  const { editor } = view;
  const gripX = () =>
    view.grippedIndex === undefined
      ? undefined
      : view.scale.xOf(Schedule.of(activeKeyframes(editor.state)).startOf(view.grippedIndex + 1));
  return {
    inputs: () => [playbackOf(editor).keyframe && playheadX(view), gripX(), view.scale.inset],
    paint(canvas) {
      if (!playbackOf(editor).keyframe) return;
      const { palette } = canvas;
      const [x, grip] = [playheadX(view), gripX()];
      const bottom = canvas.height - SCROLLBAR_HEIGHT;
      if (grip !== undefined)
        fill(
          canvas,
          { x: grip - 2, y: (RULER_HEIGHT + bottom) / 2 - 14, width: 4, height: 32 },
          palette.text,
          2,
        );
      // It goes on through the lanes.
      const end = view.scale.inset > 0 ? canvas.height : bottom;
      fill(canvas, { x: x - 1, y: 10, width: 2, height: end - 10 }, palette.playhead);
      fill(canvas, { x: x - 4, y: 5, width: 8, height: 14 }, palette.playhead, 3);
    },
  };
}
