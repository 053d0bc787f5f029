import type { Rect } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import { MARK_INK } from '../../../canvas/draw-marks';
import { fill, snapped } from '../../../canvas/drawing';
import type { Canvas } from '../../../canvas/painter';
import { fitted } from '../cell-marks';
import type { TimeScale } from '../time-scale';
import { LANE_COLORS, type Bar } from './rows';

const LEAST_LETTERED_HEIGHT = 10;
const PADDING = 6;
const RADIUS = 3;

/** It stays in sight while any of its bar is. */
export function drawText(
  canvas: Canvas,
  scale: TimeScale,
  rect: Rect,
  texts: readonly string[],
  ink: string,
): void {
  if (rect.height < LEAST_LETTERED_HEIGHT) return;
  const { context } = canvas;
  const x = Math.max(rect.x, scale.inset) + PADDING;
  const text = fitted(context, texts, rect.x + rect.width - x - 3);
  context.fillStyle = ink;
  if (text) context.fillText(text, Math.round(x), Math.round(rect.y + rect.height / 2) + 0.5);
}

const loudests = new WeakMap<Float32Array, number>();

/** A lane is low, so the loudest moment fills it. */
function drawWave({ context, width }: Canvas, rect: Rect, peaks: Float32Array): void {
  const loudest = remembered(loudests, peaks, () => peaks.reduce((a, b) => Math.max(a, b), 0.01));
  const peakAt = (x: number) => Math.floor(((x - rect.x) / rect.width) * peaks.length);
  context.beginPath();
  for (let x = Math.max(0, Math.ceil(rect.x)); x < Math.min(width, rect.x + rect.width - 1); x++) {
    let peak = peaks[peakAt(x)] ?? 0;
    for (let index = peakAt(x) + 1; index < peakAt(x + 1); index++) peak = Math.max(peak, peaks[index] ?? 0);
    const height = Math.max(1, (peak / loudest) * (rect.height - 2));
    context.rect(x, rect.y + (rect.height - height) / 2, 1, height);
  }
  context.fill();
}

interface Placed extends Rect {
  readonly isChosen: boolean;
  /** Where the next bar of its row begins, or the canvas ends. */
  readonly nextLeft: number;
}

/** Only the chosen bar is in full colour, so that the art stays the brightest thing. */
export function drawBar(
  canvas: Canvas,
  scale: TimeScale,
  bar: Bar,
  { isChosen, nextLeft, ...rect }: Placed,
): void {
  const { context, palette } = canvas;
  const { isMissing, peaks } = bar;
  const color = isMissing ? palette.warning : LANE_COLORS[bar.lane];
  const isSolid = isChosen && !isMissing;
  fill(canvas, rect, palette.surface, RADIUS);
  context.globalAlpha = isSolid ? 1 : isMissing ? 0.08 : 0.28;
  fill(canvas, rect, color, RADIUS);
  context.globalAlpha = 1;

  const { x, y, width, height } = snapped(canvas, rect);
  context.beginPath();
  context.roundRect(x + 0.5, y + 0.5, width - 1, height - 1, RADIUS);
  context.setLineDash(isMissing ? [3, 2] : []);
  context.strokeStyle = isChosen ? palette.text : color;
  context.stroke();

  // A name goes behind a bar that is too short for it, and keeps off a waveform where it can.
  const behind = { ...rect, x: rect.x + rect.width, width: nextLeft - rect.x - rect.width };
  const needed = context.measureText(bar.text).width + 2 * PADDING;
  const isBehind =
    behind.width >= needed && (peaks !== undefined || rect.width < needed) && behind.x > scale.inset;
  context.globalAlpha = isBehind ? 0.6 : 0.25;
  context.fillStyle = isSolid ? MARK_INK : palette.text;
  if (peaks) drawWave(canvas, rect, peaks);
  context.globalAlpha = 1;
  const ink = isSolid && !isBehind ? MARK_INK : isMissing ? color : palette.text;
  drawText(canvas, scale, isBehind ? behind : rect, [bar.text], ink);
}
