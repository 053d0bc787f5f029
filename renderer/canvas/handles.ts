// The eight handles by which a rectangle is resized.
import type { Point, Rect } from '#shared/basics/geometry';
import { fill } from './drawing';
import { outline } from './outline';
import type { Canvas } from './painter';

/** Which edges a handle moves: -1 the left or top, 1 the right or bottom, 0 neither. */
export interface Handle {
  readonly x: -1 | 0 | 1;
  readonly y: -1 | 0 | 1;
}

const REACH = 5;
const SIDE = 7;

/** The whole of each edge can be grabbed, but a small rectangle keeps its middle for moving. */
export function handleAt(rect: Rect, point: Point): Handle | undefined {
  const along = (at: number, start: number, length: number): Handle['x'] | undefined => {
    const inward = Math.min(REACH, length / 4);
    if (at < start - REACH || at > start + length + REACH) return undefined;
    return at <= start + inward ? -1 : at >= start + length - inward ? 1 : 0;
  };
  const [x, y] = [along(point.x, rect.x, rect.width), along(point.y, rect.y, rect.height)];
  return x === undefined || y === undefined || (x === 0 && y === 0) ? undefined : { x, y };
}

export function cursorFor({ x, y }: Handle): string {
  if (x === 0) return 'ns-resize';
  return y === 0 ? 'ew-resize' : x === y ? 'nwse-resize' : 'nesw-resize';
}

/** Moves the handle's edges by `by`, but never past the opposite ones. */
export function resized(rect: Rect, handle: Handle, by: Point): Rect {
  const width = handle.x === 0 ? rect.width : Math.max(1, rect.width + handle.x * by.x);
  const height = handle.y === 0 ? rect.height : Math.max(1, rect.height + handle.y * by.y);
  return {
    x: handle.x < 0 ? rect.x + rect.width - width : rect.x,
    y: handle.y < 0 ? rect.y + rect.height - height : rect.y,
    width,
    height,
  };
}

export function drawHandles(canvas: Canvas, rect: Rect, color: string): void {
  const stops = (length: number) => (length > 6 * SIDE ? [0, 0.5, 1] : [0, 1]);
  const squares = stops(rect.width).flatMap((across) =>
    stops(rect.height)
      .filter((down) => across !== 0.5 || down !== 0.5)
      .map((down) => ({
        x: rect.x + across * rect.width - SIDE / 2,
        y: rect.y + down * rect.height - SIDE / 2,
        width: SIDE,
        height: SIDE,
      })),
  );
  for (const square of squares) fill(canvas, square, '#fff');
  outline(canvas, squares, color);
}
