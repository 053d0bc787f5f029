import type { Frame } from '#shared/animation/model';
import type { Point, Rect } from '#shared/basics/geometry';
import { fill, tag } from '../../canvas/drawing';
import { outline } from '../../canvas/outline';
import type { Canvas } from '../../canvas/painter';

const BOX_COLOR = '#ff4d5e';
const POINT_COLOR = '#2e9bff';

/** `toView` takes a rectangle from the frame's pixels to the canvas. */
export function drawMarks(canvas: Canvas, frame: Frame, toView: (rect: Rect) => Rect): void {
  const cross = (point: Point, color: string): Point => {
    const { x, y } = toView({ ...point, width: 0, height: 0 });
    fill(canvas, { x: x - 6, y: y - 1, width: 12, height: 2 }, color);
    fill(canvas, { x: x - 1, y: y - 6, width: 2, height: 12 }, color);
    return { x, y };
  };
  for (const box of frame.boxes ?? []) {
    const rect = toView(box);
    fill(canvas, rect, `${BOX_COLOR}38`);
    outline(canvas, [rect], BOX_COLOR, 2);
    tag(canvas, box.name, { x: rect.x, y: rect.y - 14 }, BOX_COLOR, '#000');
  }
  for (const point of frame.points ?? []) {
    const { x, y } = cross(point, POINT_COLOR);
    tag(canvas, point.name, { x: x + 8, y: y - 7 }, POINT_COLOR, '#000');
  }
  if (frame.pivot) cross(frame.pivot, canvas.palette.text);
}
