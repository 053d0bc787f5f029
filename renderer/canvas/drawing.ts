// Strokes that several canvases share. All land on whole device pixels.
import type { Point, Rect } from '#shared/basics/geometry';
import type { Camera } from './camera';
import type { Canvas } from './painter';

const CHECKER_SIDE = 8;
const PIXEL_GRID_FROM = 8;
export const TAG_HEIGHT = 14;

/** A rectangle smaller than this, in CSS pixels, has no room for its number. */
export const SMALLEST_NUMBERED = 22;

export function snapped({ ratio }: Canvas, { x, y, width, height }: Rect): Rect {
  const snap = (value: number) => Math.round(value * ratio) / ratio;
  return { x: snap(x), y: snap(y), width: snap(x + width) - snap(x), height: snap(y + height) - snap(y) };
}

export function fill(canvas: Canvas, rect: Rect, color: string, radius = 0): void {
  const { context } = canvas;
  const { x, y, width, height } = snapped(canvas, rect);
  context.fillStyle = color;
  if (radius === 0) return context.fillRect(x, y, width, height);
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

export function checkerboard(canvas: Canvas, rect: Rect): void {
  const { context, palette, ratio } = canvas;
  const side = Math.round(CHECKER_SIDE * ratio);
  const tile = new OffscreenCanvas(2 * side, 2 * side);
  const pen = tile.getContext('2d');
  if (!pen) return;
  pen.fillStyle = palette['checker-a'];
  pen.fillRect(0, 0, 2 * side, 2 * side);
  pen.fillStyle = palette['checker-b'];
  pen.fillRect(0, 0, side, side);
  pen.fillRect(side, side, side, side);

  const { x, y, width, height } = snapped(canvas, rect);
  const pattern = context.createPattern(tile, 'repeat');
  pattern?.setTransform(new DOMMatrix().translate(x, y).scale(1 / ratio));
  context.fillStyle = pattern ?? palette['checker-a'];
  context.fillRect(x, y, width, height);
}

/** Enlarged pixels stay square. Only a reduced image is smoothed. */
export function drawSprite(canvas: Canvas, image: CanvasImageSource, from: Rect, to: Rect): void {
  if (from.width <= 0 || from.height <= 0) return;
  const { x, y, width, height } = snapped(canvas, to);
  canvas.context.imageSmoothingEnabled = width * canvas.ratio < from.width - 0.5;
  canvas.context.drawImage(image, from.x, from.y, from.width, from.height, x, y, width, height);
}

/** A whole sheet on a checkerboard, where the camera puts it. */
export function drawSheet(canvas: Canvas, camera: Camera, image: ImageBitmap, showsPixelGrid: boolean): void {
  const whole = { x: 0, y: 0, width: image.width, height: image.height };
  const area = camera.toView(whole);
  checkerboard(canvas, area);
  drawSprite(canvas, image, whole, area);
  if (!showsPixelGrid || camera.scale < PIXEL_GRID_FROM) return;

  const { context, ratio } = canvas;
  const { x, y, width, height } = camera.visible;
  context.fillStyle = 'rgb(128 128 128 / 22%)';
  for (let column = Math.max(1, Math.ceil(x)); column < Math.min(x + width, image.width); column++) {
    context.fillRect(area.x + column * camera.scale, area.y, 1 / ratio, area.height);
  }
  for (let row = Math.max(1, Math.ceil(y)); row < Math.min(y + height, image.height); row++) {
    context.fillRect(area.x, area.y + row * camera.scale, area.width, 1 / ratio);
  }
}

/** Left out where the canvas would cut it, since what remained would read as another number. */
export function rulerLabel({ context, width }: Canvas, value: number, at: Point): void {
  const text = String(Number(value.toPrecision(10)));
  const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = context.measureText(text);
  if (at.x - left >= 0 && at.x + right <= width) context.fillText(text, at.x, at.y);
}

/** A small label on a solid ground, readable over any art. `at` is its top left. Returns where it lies. */
export function tag(canvas: Canvas, text: string, at: Point, ground: string, ink: string): Rect {
  const { context } = canvas;
  context.font = `600 10px ${canvas.palette.font}`;
  const rect = {
    x: at.x,
    y: at.y,
    width: Math.ceil(context.measureText(text).width) + 8,
    height: TAG_HEIGHT,
  };
  fill(canvas, rect, ground);
  context.fillStyle = ink;
  context.fillText(text, Math.round(at.x) + 4, Math.round(at.y) + TAG_HEIGHT / 2 + 0.5);
  return rect;
}
