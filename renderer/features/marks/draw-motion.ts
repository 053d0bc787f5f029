// The ground, path and ghosts of root motion.
import type { Keyframe } from '#shared/animation/model';
import { anchorOf } from '#shared/animation/placement';
import { areaOf, MotionPath, type Stand } from '#shared/animation/root-motion';
import type { Point, Rect } from '#shared/basics/geometry';
import { activeSnapshot } from '../../animation/active';
import { activePicture } from '../../animation/art';
import type { Camera } from '../../canvas/camera';
import { drawSprite, fill, tag } from '../../canvas/drawing';
import type { Canvas } from '../../canvas/painter';
import { copyOf } from '../../canvas/pictures';
import type { Editor } from '../../core/editor';

/** Takes a rectangle from the world to the canvas. */
export type WorldView = (rect: Rect) => Rect;

/** It stands out on both themes, and on the warm colours of most feet. */
const GHOST_COLOR = '#14b8d4';
/** How many stops of the path are drawn on either side of a keyframe. */
const PATH_REACH = 200;
/** In CSS pixels. */
const LEAST_TICK_GAP = 24;
const LEAST_NUMBER_GAP = 16;
const CONTOUR = 2;

const pointIn = (view: WorldView, at: Point): Point => view({ ...at, width: 0, height: 0 });

/** Its ticks stand still in the world, so that a sliding foot passes them. */
export function drawGround(canvas: Canvas, view: WorldView): void {
  const { x, y, width: scale } = view({ x: 0, y: 0, width: 1, height: 1 });
  const gap = scale * 2 ** Math.max(0, Math.ceil(Math.log2(LEAST_TICK_GAP / scale)));
  fill(canvas, { x: 0, y, width: canvas.width, height: 1 }, canvas.palette.aside);
  for (let at = x % gap; at < canvas.width; at += gap)
    fill(canvas, { x: at, y, width: 1, height: 5 }, canvas.palette.aside);
}

/** The first has `alpha`, and each after it is fainter. */
export function drawGhosts(
  canvas: Canvas,
  editor: Editor,
  view: WorldView,
  ghosts: readonly Stand[],
  alpha: number,
): void {
  for (const [age, ghost] of [...ghosts.entries()].reverse()) {
    const picture = activePicture(editor, ghost.frame);
    const tinted = picture && copyOf(picture, `${GHOST_COLOR}99`);
    canvas.context.globalAlpha = age === 0 ? alpha : alpha / (2 * age + 1);
    if (tinted) drawSprite(canvas, tinted.image, tinted.from, view(areaOf(ghost)));
  }
  canvas.context.globalAlpha = 1;
}

/** The edge of a ghost, which shows even where the pose covers it. The layer must be empty so far. */
export function drawContour(canvas: Canvas, editor: Editor, view: WorldView, ghost: Stand): void {
  const [{ context }, picture, area] = [canvas, activePicture(editor, ghost.frame), view(areaOf(ghost))];
  if (!picture) return;
  const stamp = (x: number, y: number) =>
    drawSprite(canvas, picture.image, picture.from, { ...area, x: area.x + x, y: area.y + y });
  const reach = Math.floor(CONTOUR * canvas.ratio) / canvas.ratio;
  for (const x of [-reach, reach]) for (const y of [-reach, reach]) stamp(x, y);
  context.globalCompositeOperation = 'source-in';
  fill(canvas, { x: 0, y: 0, width: canvas.width, height: canvas.height }, GHOST_COLOR);
  context.globalCompositeOperation = 'destination-out';
  stamp(0, 0);
  context.globalCompositeOperation = 'source-over';
}

function drawDot({ context, palette }: Canvas, { x, y }: Point, radius: number, color: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: color, strokeStyle: palette.stage, lineWidth: 2 });
  context.stroke();
  context.fill();
}

function drawLine({ context }: Canvas, points: readonly Point[], width: number, color: string): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  Object.assign(context, { strokeStyle: color, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  context.stroke();
}

/** The stops near a keyframe, each with the number of the keyframe that ends there. */
function stopsAround(view: WorldView, path: MotionPath, index: number): (Point & { number: number })[] {
  const first = Math.max(index - PATH_REACH, 0);
  return path.stops
    .slice(first, index + PATH_REACH)
    .map((stop, offset) => ({ ...pointIn(view, stop), number: first + offset }));
}

/** A dot is where a keyframe ends. The stretch of `index` stands out. */
export function drawPath(canvas: Canvas, view: WorldView, path: MotionPath, index: number): void {
  const [{ palette }, stops] = [canvas, stopsAround(view, path, index)];
  const [from, to] = [pointIn(view, path.at(index, 0)), pointIn(view, path.at(index, 1))];
  drawLine(canvas, stops, 1.5, palette.muted);
  for (const stop of stops) drawDot(canvas, stop, 2.5, palette.muted);
  drawLine(canvas, [from, to], 3, palette.accent);
  drawDot(canvas, from, 3.5, GHOST_COLOR);
  drawDot(canvas, to, 4.5, palette.accent);
}

/** Under each dot that has room, and always under that of `index`. */
export function numberPath(
  { context, palette }: Canvas,
  view: WorldView,
  path: MotionPath,
  index: number,
): void {
  const numbered: Point[] = [];
  const number = (place: number, at: Point, color: string) => {
    const gap = LEAST_NUMBER_GAP + 6 * (String(place).length - 1);
    if (place === 0 || numbered.some(({ x, y }) => Math.hypot(x - at.x, y - at.y) < gap)) return;
    numbered.push(at);
    context.fillStyle = color;
    context.strokeText(String(place), at.x, at.y + 15);
    context.fillText(String(place), at.x, at.y + 15);
  };
  Object.assign(context, { textAlign: 'center', strokeStyle: palette.stage, lineWidth: 3 });
  number(index + 1, pointIn(view, path.at(index, 1)), palette.text);
  for (const stop of stopsAround(view, path, index)) number(stop.number, stop, palette.muted);
  context.textAlign = 'start';
}

/** Says, under a keyframe's stretch of the path, what a drag changes. */
export function labelStretch(
  canvas: Canvas,
  view: WorldView,
  path: MotionPath,
  index: number,
  text: string,
): void {
  const [from, to] = [pointIn(view, path.at(index, 0)), pointIn(view, path.at(index, 1))];
  const x = (from.x + to.x - canvas.context.measureText(text).width) / 2;
  tag(
    canvas,
    text,
    { x, y: Math.max(from.y, to.y) + 26 },
    canvas.palette.accent,
    canvas.palette['on-accent'],
  );
}

/** For the tools that work on one keyframe: the path and two faint ghosts, if the animation has motion. */
export function drawMotionBehind(canvas: Canvas, editor: Editor, camera: Camera, frame: Keyframe): void {
  const { keyframes = [], loop = false } = activeSnapshot(editor.state)?.content ?? {};
  const [path, index] = [MotionPath.of(keyframes), keyframes.indexOf(frame)];
  if (!path.hasMotion) return;
  const [anchor, at] = [anchorOf(frame), path.at(index, 1)];
  const view: WorldView = (rect) =>
    camera.toView({ ...rect, x: rect.x - at.x + anchor.x, y: rect.y - at.y + anchor.y });
  drawGhosts(canvas, editor, view, path.ghostsOf(index, loop, 2), 0.2);
  canvas.context.globalAlpha = 0.6;
  drawPath(canvas, view, path, index);
  canvas.context.globalAlpha = 1;
}
