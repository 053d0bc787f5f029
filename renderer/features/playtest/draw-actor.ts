// A character on the stage, with its effects and boxes.
import { isHurtBox } from '#shared/animation/marks-defaults';
import { hasArea, rectBetween, wholeOf, type Point, type Rect } from '#shared/basics/geometry';
import type { Actor } from '#shared/character/rules/actor';
import type { RigKeyframe } from '#shared/character/rules/rig';
import type { Sprite } from '#shared/character/rules/sprite';
import { pixelsOf } from '#shared/character/rules/units';
import { positionOf } from '#shared/character/play/run';
import { drawPlainMarks } from '../../canvas/draw-marks';
import { drawSprite } from '../../canvas/drawing';
import { outline } from '../../canvas/outline';
import type { Canvas } from '../../canvas/painter';
import type { Picture } from '../../canvas/pictures';
import { FOOTING, type StageCamera } from './stage-camera';
import { soleOf } from './straw-dummy';

/** Takes a rectangle from the pixels of a sprite's keyframe to the canvas. */
function placing(camera: StageCamera, { at, mirrored }: Sprite, { frame, place }: RigKeyframe) {
  const pointInView = (x: number, y: number): Point =>
    camera.toView({
      x: pixelsOf(at.x) + (place.x + (x * place.width) / frame.width) * (mirrored ? -1 : 1),
      y: pixelsOf(at.y) + place.y + (y * place.height) / frame.height,
    });
  return ({ x, y, width, height }: Rect) =>
    rectBetween(pointInView(x, y), pointInView(x + width, y + height));
}

/** Without its picture, it is an outline. `shake` is in CSS pixels. */
export function drawPose(
  canvas: Canvas,
  camera: StageCamera,
  sprite: Sprite,
  picture: Picture | undefined,
  shake = 0,
): void {
  const { keyframe, mirrored } = sprite;
  if (!keyframe || !hasArea(keyframe.frame)) return;
  const area = placing(camera, sprite, keyframe)(wholeOf(keyframe.frame));
  if (!picture) return outline(canvas, [area], canvas.palette.outline);
  const x = area.x + shake;
  canvas.context.save();
  canvas.context.scale(mirrored ? -1 : 1, 1);
  drawSprite(canvas, picture.image, picture.from, { ...area, x: mirrored ? -x - area.width : x });
  canvas.context.restore();
}

/** One that is hit trembles through the hit-stop, less and less. */
export function shakeOf({ hitStop, stun }: Actor, { view }: StageCamera): number {
  const reach = stun > 0 ? Math.min(hitStop, Math.max(view.scale, 2)) : 0;
  return Math.floor(hitStop / 2) % 2 === 0 ? reach : -reach;
}

export function drawShadow({ context }: Canvas, camera: StageCamera, actor: Actor, color: string): void {
  const { origin, scale, depth } = camera.view;
  const { rig } = actor;
  const at = positionOf(actor);
  const isTop = rig.view === 'top';
  const shrunk = isTop ? 1 : 1 / (1 - at.y / Math.max(pixelsOf(rig.hurt.height), 1));
  const radius = Math.abs(pixelsOf(rig.hurt.width)) * scale * 0.55 * shrunk;
  const { x, y } = camera.toView({ x: at.x, y: at.y - soleOf(rig) });
  context.fillStyle = color;
  context.beginPath();
  if (isTop) context.ellipse(x, y - scale, radius, radius * 0.4, 0, 0, 2 * Math.PI);
  else context.ellipse(x, origin.y - depth * FOOTING, radius, depth * 0.3 * shrunk, 0, 0, 2 * Math.PI);
  context.fill();
}

/** The hurt boxes are those that count, which may be the character's own and not the keyframe's. */
export function drawBoxes(canvas: Canvas, camera: StageCamera, actor: Actor, showsPivot: boolean): void {
  const hurts = actor.hurtBoxes.map((box) => ({ ...box, name: 'hurt' }));
  drawPlainMarks(canvas, { boxes: hurts }, (box) => camera.boxInView(box));
  for (const sprite of actor.sprites) {
    const { keyframe } = sprite;
    if (!keyframe || !hasArea(keyframe.frame)) continue;
    const { frame } = keyframe;
    const pivot = showsPivot && sprite === actor.pose ? frame.pivot : undefined;
    const boxes = frame.boxes?.filter((box) => !isHurtBox(box));
    drawPlainMarks(canvas, { ...frame, pivot, boxes }, placing(camera, sprite, keyframe));
  }
}

/** The edge of the keyframe that a character shows. */
export function drawQuad(canvas: Canvas, camera: StageCamera, { pose }: Actor): void {
  const { keyframe } = pose;
  if (keyframe && hasArea(keyframe.frame))
    outline(canvas, [placing(camera, pose, keyframe)(wholeOf(keyframe.frame))], canvas.palette.outline);
}
