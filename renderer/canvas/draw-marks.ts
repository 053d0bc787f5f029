import { marksOf, sameRef, type MarkOfKind, type MarkRef, type ShapeKind } from '#shared/animation/marks';
import { colorOfName } from '#shared/animation/marks-defaults';
import type { Frame } from '#shared/animation/model';
import { grown, type Point, type Rect } from '#shared/basics/geometry';
import { fill, tag } from './drawing';
import { drawHandles } from './handles';
import { outline } from './outline';
import type { Canvas } from './painter';

/** Dark enough to be read on every mark's colour, and to edge a mark against light art. */
export const MARK_INK = '#16161a';

/** From the back to the front. */
export const DRAWING_ORDER: readonly ShapeKind[] = ['boxes', 'points', 'pivot'];

/** A point is a rectangle of no size. */
export const boundsOf = (shape: MarkOfKind[ShapeKind]): Rect => ({ width: 0, height: 0, ...shape });

/** `toView` takes a rectangle from the frame's pixels to the canvas. */
export function drawMarks(
  canvas: Canvas,
  frame: Frame,
  toView: (rect: Rect) => Rect,
  chosen?: MarkRef,
): void {
  const placed = marksOf(frame, DRAWING_ORDER).map(({ ref, mark }) => ({
    ref,
    rect: toView(boundsOf(mark)),
    isChosen: sameRef(ref, chosen),
  }));
  // All boxes first, so that none crosses out another's name.
  for (const { ref, rect, isChosen } of placed)
    if (ref.kind === 'boxes') drawBox(canvas, rect, ref.name, isChosen);
  for (const { ref, rect, isChosen } of placed) {
    if (ref.kind === 'boxes') drawBoxSigns(canvas, rect, ref.name, isChosen);
    else if (ref.kind === 'points') drawPoint(canvas, rect, ref.name, isChosen);
    else drawPivot(canvas, rect, isChosen);
  }
}

/** For art that is small or moving, which names would bury. The colours still tell the marks apart. */
export function drawPlainMarks(
  canvas: Canvas,
  { boxes = [], points = [], pivot }: Pick<Frame, ShapeKind>,
  toView: (rect: Rect) => Rect,
): void {
  for (const box of boxes) {
    const [rect, color] = [toView(box), colorOfName(box.name)];
    fill(canvas, rect, `${color}1f`);
    outline(canvas, [grown(rect, 1)], MARK_INK);
    outline(canvas, [rect], color);
  }
  for (const point of points) {
    disc(canvas, toView(boundsOf(point)), 3.5, MARK_INK);
    disc(canvas, toView(boundsOf(point)), 2.5, colorOfName(point.name));
  }
  if (pivot) drawPivot(canvas, toView(boundsOf(pivot)), false);
}

function drawBox(canvas: Canvas, rect: Rect, name: string, isChosen: boolean): void {
  const color = colorOfName(name);
  canvas.context.globalAlpha = isChosen ? 0.2 : 0.12;
  fill(canvas, rect, color);
  canvas.context.globalAlpha = 1;
  const line = isChosen ? 2 : 1.5;
  outline(canvas, [grown(rect, 1)], MARK_INK, line + 2);
  outline(canvas, [rect], color, line);
}

function drawBoxSigns(canvas: Canvas, rect: Rect, name: string, isChosen: boolean): void {
  if (name) drawName(canvas, name, { x: rect.x, y: rect.y - (isChosen ? 19 : 14) });
  if (isChosen) drawHandles(canvas, rect, MARK_INK);
}

function drawPoint(canvas: Canvas, at: Point, name: string, isChosen: boolean): void {
  const color = colorOfName(name);
  if (isChosen) disc(canvas, at, 8.5, MARK_INK);
  if (isChosen) disc(canvas, at, 7.5, '#fff');
  disc(canvas, at, 5.5, MARK_INK);
  disc(canvas, at, 4, color);
  if (name) drawName(canvas, name, { x: at.x + 11, y: at.y - 7 });
}

function drawName(canvas: Canvas, name: string, at: Point): void {
  const { x, y, width, height } = tag(canvas, name, at, colorOfName(name), MARK_INK);
  outline(canvas, [{ x: x - 1, y: y - 1, width: width + 2, height: height + 2 }], MARK_INK);
}

function drawPivot({ context, palette }: Canvas, { x, y }: Point, isChosen: boolean): void {
  const reach = isChosen ? 13 : 10;
  const sight = new Path2D(`M${x - reach} ${y}h${2 * reach}M${x} ${y - reach}v${2 * reach}`);
  sight.moveTo(x + reach / 2, y);
  sight.arc(x, y, reach / 2, 0, 2 * Math.PI);
  context.lineCap = 'round';
  context.strokeStyle = isChosen ? palette.accent : MARK_INK;
  context.lineWidth = isChosen ? 5 : 3.5;
  context.stroke(sight);
  context.strokeStyle = '#fff';
  context.lineWidth = 1.5;
  context.stroke(sight);
}

function disc({ context }: Canvas, { x, y }: Point, radius: number, color: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}
