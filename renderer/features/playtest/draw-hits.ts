// What a hit looks like: a spark, the damage that it did, and the health that is left.
import { clamp, grown, type Point } from '#shared/basics/geometry';
import type { Actor } from '#shared/character/rules/actor';
import { MARK_INK } from '../../canvas/draw-marks';
import { fill } from '../../canvas/drawing';
import type { Canvas } from '../../canvas/painter';
import type { Spark } from './fight';
import type { StageCamera } from './stage-camera';

const SPARK_SECONDS = 0.22;
const NUMBER_SECONDS = 0.7;
const RAYS = 8;
const COLORS = { core: '#fff', glow: '#ffc83d', health: '#4fd88b', lost: '#ff5d6c' };
const HEALTH_BAR = { width: 56, height: 4, gap: 22 };

/** `age` is in seconds. */
export function drawSpark(canvas: Canvas, camera: StageCamera, spark: Spark, age: number): void {
  const { x, y, width, height } = camera.boxInView(spark.area);
  const middle = { x: x + width / 2, y: y + height / 2 };
  const radius = clamp(6 + spark.damage / 5, 6, 13) * clamp(camera.view.scale, 2, 5);
  if (age < SPARK_SECONDS) drawBurst(canvas, middle, radius, age / SPARK_SECONDS, spark.at);
  if (age < NUMBER_SECONDS && spark.damage > 0)
    drawNumber(canvas, { x: middle.x, y: y - 12 }, spark.damage, age / NUMBER_SECONDS);
}

/** Rays that fly apart and thin out. `turn` makes each burst lie differently. */
function drawBurst(
  { context }: Canvas,
  { x, y }: Point,
  radius: number,
  progress: number,
  turn: number,
): void {
  const eased = 1 - (1 - progress) ** 2;
  context.save();
  context.translate(x, y);
  context.rotate(turn);
  context.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    const tip = radius * (ray % 2 === 0 ? 1 : 0.6) * (0.75 + 0.5 * eased);
    const [root, half] = [tip * eased * 0.9, radius * 0.11 * (1 - progress)];
    const waist = root + (tip - root) * 0.3;
    context.moveTo(root, 0);
    context.lineTo(waist, half);
    context.lineTo(tip, 0);
    context.lineTo(waist, -half);
    context.closePath();
    context.rotate((2 * Math.PI) / RAYS);
  }
  Object.assign(context, { fillStyle: COLORS.core, strokeStyle: COLORS.glow, lineWidth: 3 * (1 - progress) });
  context.stroke();
  context.fill();
  context.restore();
}

function drawNumber({ context, palette }: Canvas, { x, y }: Point, damage: number, progress: number): void {
  const top = y - 32 * (1 - (1 - progress) ** 3);
  context.save();
  Object.assign(context, {
    font: `800 15px ${palette.font}`,
    textAlign: 'center',
    lineJoin: 'round',
    lineWidth: 4,
    strokeStyle: MARK_INK,
    fillStyle: COLORS.glow,
    globalAlpha: Math.min(3 * (1 - progress), 1),
  });
  context.strokeText(String(damage), x, top);
  context.fillText(String(damage), x, top);
  context.restore();
}

/** Only for one that can die. What the combo under way has taken is still shown, in another colour. */
export function drawHealth(canvas: Canvas, camera: StageCamera, actor: Actor, comboDamage: number): void {
  const { health, hurt } = actor.rig;
  if (!Number.isFinite(health)) return;
  const { x, y } = camera.boxInView({ ...hurt, x: actor.body.at.x, y: actor.body.at.y + hurt.y });
  const { width, height, gap } = HEALTH_BAR;
  const bar = { x: x - width / 2, y: Math.max(y - gap, 4), width, height };
  const part = (points: number) => ({ ...bar, width: width * clamp(points / health, 0, 1) });
  fill(canvas, grown(bar, 2), MARK_INK, 4);
  if (actor.stun > 0) fill(canvas, part(health - actor.damage + comboDamage), COLORS.lost, 2);
  fill(canvas, part(health - actor.damage), COLORS.health, 2);
}
