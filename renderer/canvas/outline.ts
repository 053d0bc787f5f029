import type { Rect } from '#shared/basics/geometry';
import type { Canvas } from './painter';

/** Past this many, writing the pixels ourselves is several times faster than a canvas call for each edge. */
const MOST_DRAWN_SINGLY = 500;

type Fill = (left: number, top: number, right: number, bottom: number) => void;

/** Lines along the inside of each rectangle, on whole device pixels. */
export function outline(canvas: Canvas, rects: readonly Rect[], color: string, thickness = 1): void {
  const { context, ratio } = canvas;
  const line = Math.max(1, Math.round(thickness * ratio));
  const fillEdges = (fill: Fill): void => {
    for (const { x, y, width, height } of rects) {
      const [left, top] = [Math.round(x * ratio), Math.round(y * ratio)];
      const [right, bottom] = [Math.round((x + width) * ratio), Math.round((y + height) * ratio)];
      fill(left, top, right, top + line);
      fill(left, bottom - line, right, bottom);
      fill(left, top + line, left + line, bottom - line);
      fill(right - line, top + line, right, bottom - line);
    }
  };

  context.save();
  context.scale(1 / ratio, 1 / ratio);
  if (rects.length > MOST_DRAWN_SINGLY) {
    context.drawImage(stencil(context.canvas, color, fillEdges), 0, 0);
  } else {
    context.fillStyle = color;
    fillEdges((left, top, right, bottom) => context.fillRect(left, top, right - left, bottom - top));
  }
  context.restore();
}

function stencil({ width, height }: HTMLCanvasElement, color: string, cut: (fill: Fill) => void) {
  const mask = new ImageData(width, height);
  const pixels = new Int32Array(mask.data.buffer);
  cut((left, top, right, bottom) => {
    for (let y = Math.max(0, top); y < Math.min(height, bottom); y++) {
      for (let x = Math.max(0, left); x < Math.min(width, right); x++) pixels[y * width + x] = -1;
    }
  });
  const image = new OffscreenCanvas(width, height);
  const pen = image.getContext('2d');
  if (!pen) return image;
  pen.putImageData(mask, 0, 0);
  pen.globalCompositeOperation = 'source-in';
  pen.fillStyle = color;
  pen.fillRect(0, 0, width, height);
  return image;
}
