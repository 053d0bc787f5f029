// What a keyframe's cell says besides its picture and time: its events, its boxes, and a longer hold in the game.
import { marksOf, sameRef, type MarkRef } from '#shared/animation/marks';
import { colorOfName } from '#shared/animation/marks-defaults';
import type { Keyframe } from '#shared/animation/model';
import type { Rect } from '#shared/basics/geometry';
import { fill } from '../../canvas/drawing';
import { outline } from '../../canvas/outline';
import type { Canvas } from '../../canvas/painter';
import { MARK_INK } from '../../canvas/draw-marks';
import { hasLane } from './lanes/rows';

const MARKER_HEIGHT = 14;
const FLAG_WIDTH = 14;
const MOST_LETTERS = 40;
const SWATCH = 7;
const HATCH_WIDTH = 7;
const FLAG = 'M4 3h1.2v8H4zM5 3l6 2.6-6 2.6z';

/** Where an event was drawn, to be found again under the pointer. */
export interface Marker extends Rect {
  readonly keyframe: Keyframe;
  readonly ref: MarkRef<'events'>;
}

/** The first text that fits, or else the start of the last. Undefined where not even that would say anything. */
export function fitted(
  context: Canvas['context'],
  texts: readonly string[],
  room: number,
): string | undefined {
  const fits = (text: string) => context.measureText(text).width <= room;
  const letters = [...(texts.at(-1) ?? '')].slice(0, MOST_LETTERS);
  const starts = () => letters.map((_, cut) => `${letters.slice(0, -1 - cut).join('')}…`).slice(0, -2);
  return room < FLAG_WIDTH / 2 ? undefined : (texts.find(fits) ?? starts().find(fits));
}

/** One flag an event that has no lane, down from the top left of `area`. The last that fits counts those that do not. */
export function drawEvents(canvas: Canvas, keyframe: Keyframe, area: Rect, chosen?: MarkRef): Marker[] {
  const { context, palette } = canvas;
  const events = marksOf(keyframe, ['events']).filter(({ mark }) => !hasLane(mark));
  const rows = Math.max(1, Math.floor(area.height / (MARKER_HEIGHT + 1)));
  context.save();
  context.font = `600 10px ${palette.font}`;
  context.textAlign = 'left';
  const markers = events.slice(0, rows).map(({ ref, mark }, row) => {
    const hidden = row === rows - 1 ? events.length - rows : 0;
    const more = hidden > 0 ? ` +${hidden}` : '';
    const labels = [
      `${mark.name} ${mark.value}`.trim() + more,
      mark.name + more,
      ...(more ? [more.trim()] : []),
    ];
    // Where there is little room, the name matters more than the flag.
    const hasFlag = context.measureText(mark.name + more).width <= area.width - FLAG_WIDTH - 4;
    const lead = hasFlag ? FLAG_WIDTH : 3;
    const label = fitted(context, labels, area.width - lead - 3);
    const widthOf = (text: string) => lead + Math.ceil(context.measureText(text).width) + 3;
    const rect = {
      x: Math.round(area.x),
      y: area.y + row * (MARKER_HEIGHT + 1),
      width: label ? widthOf(label) : Math.min(FLAG_WIDTH, area.width),
      height: MARKER_HEIGHT,
    };
    if (sameRef(ref, chosen)) {
      const ring = { x: rect.x - 2, y: rect.y - 2, width: rect.width + 4, height: rect.height + 4 };
      fill(canvas, ring, palette.text, 5);
    }
    fill(canvas, rect, colorOfName(mark.name), 3);
    context.fillStyle = MARK_INK;
    if (label ? hasFlag : rect.width >= FLAG_WIDTH) {
      const flag = new Path2D();
      flag.addPath(new Path2D(FLAG), { e: rect.x, f: rect.y });
      context.fill(flag);
    }
    if (label) context.fillText(label, rect.x + lead, rect.y + MARKER_HEIGHT / 2 + 0.5);
    return { ...rect, keyframe, ref };
  });
  context.restore();
  return markers;
}

/** A square for each box and a dot for each point, up the right of `area`. */
export function drawShapeSigns(canvas: Canvas, keyframe: Keyframe, area: Rect): void {
  const shapes = marksOf(keyframe, ['boxes', 'points']).slice(0, Math.floor(area.height / (SWATCH + 2)));
  shapes.forEach(({ ref }, row) => {
    const x = area.x + area.width - SWATCH - HATCH_WIDTH;
    const sign = { x, y: area.y + area.height - (row + 1) * (SWATCH + 2), width: SWATCH, height: SWATCH };
    if (ref.kind === 'boxes') outline(canvas, [sign], colorOfName(ref.name), 2);
    else fill(canvas, sign, colorOfName(ref.name), SWATCH / 2);
  });
}

/** Hatches the end of a cell that the game holds longer. */
export function drawOverrun({ context, palette }: Canvas, cell: Rect, radius: number): void {
  const right = cell.x + cell.width;
  const left = right - Math.min(HATCH_WIDTH, cell.width);
  context.save();
  context.beginPath();
  context.roundRect(left, cell.y, right - left, cell.height, [0, radius, radius, 0]);
  context.clip();
  context.beginPath();
  for (let y = cell.y; y < cell.y + cell.height + HATCH_WIDTH; y += 6) {
    context.moveTo(left - 1, y + 1);
    context.lineTo(left + HATCH_WIDTH + 1, y - HATCH_WIDTH - 1);
  }
  context.strokeStyle = palette.warning;
  context.lineWidth = 2;
  context.stroke();
  context.restore();
}

/** Lights the cell that a dragged file would be dropped on. */
export function drawDropRing({ context, palette }: Canvas, { x, y, width, height }: Rect): void {
  context.beginPath();
  context.roundRect(x + 1.5, y + 1.5, Math.max(width - 3, 1), height - 3, 5);
  context.fillStyle = palette['accent-soft'];
  context.strokeStyle = palette.playhead;
  context.lineWidth = 3;
  context.fill();
  context.stroke();
}
