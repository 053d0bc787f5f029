import { clamp, crispScale, type Point, type Rect, type Size } from '#shared/basics/geometry';
import { quadOf, restingFrame } from '#shared/character/clips';
import { isJump } from '#shared/character/model';
import { pixelsOf } from '#shared/character/rules/units';
import { positionOf, type Run } from '#shared/character/play/run';
import type { View } from './scenery';
import type { Session } from './session';
import { isOnOneQuad } from './session-state';
import { soleOf } from './straw-dummy';

/** Below the character's feet: the ruler, and the keys of the overlay. */
const GROUND_HEIGHT = { share: 0.24, least: 72, most: 160 };
/** On a floor, the character stays below the overlay's cards and above its keys. */
const [CARDS_HEIGHT, KEYS_HEIGHT] = [64, 36];
/** A lower stage lists no keys (see playtest.css), and keeps only the ruler below the feet. */
const [LOW_STAGE, RULER_HEIGHT] = [200, 38];
/** A lower one still gives the ruler's room to the art. */
const [TINY_STAGE, FLOOR_HEIGHT] = [110, 6];
/** The share of the stage that the character roams, either way, before the camera follows. */
const LEASH = 0.14;
/** How far into the floor's depth the feet are. Art with no pivot usually has about this margin below them. */
export const FOOTING = 0.45;
/** How many characters a floor is high. */
const FLOOR_ROWS = 3.5;
/** On a low stage the camera would rather follow a jump than show the art smaller than this. */
const LEAST_WANTED_SCALE = 2;
const HEADROOM = 8;

/** Which part of the world the stage shows, and how large. */
export class StageCamera {
  view: View = { origin: { x: 0, y: 0 }, scale: 1, depth: 0 };
  size: Size = { width: 0, height: 0 };

  /** The place in the world that is in the middle of the stage. */
  private centre: Point = { x: 0, y: 0 };
  private followed: Run | undefined;
  /** How far above the ground line the world is drawn, in CSS pixels. */
  private lift = 0;

  constructor(private readonly session: Session) {}

  layOut(size: Size, ratio: number): void {
    const { playtest, scene, state } = this.session;
    const { character, clips } = state.cast;
    const { width, height } = (this.size = size);
    const [quad, isTop] = [quadOf(character, clips), character.view === 'top'];
    const ground = clamp(height * GROUND_HEIGHT.share, GROUND_HEIGHT.least, GROUND_HEIGHT.most);
    const lowGround = height < TINY_STAGE ? FLOOR_HEIGHT : RULER_HEIGHT;
    const below = height < LOW_STAGE ? (isTop ? 0 : lowGround) : isTop ? KEYS_HEIGHT : ground;
    const room = Math.max(Math.round(height - below), 1);
    const scale = this.scaleFor({ width, height: room }, quad, ratio);

    const at = positionOf(playtest.run.player);
    const from = playtest.run === this.followed ? this.centre : { x: (scene.dummy?.distance ?? 0) / 2, y: 0 };
    const spare = Math.max(room - quad.height * scale, 0);
    const above = Math.min(CARDS_HEIGHT, spare / 2);
    const leash = { x: width * LEASH, y: Math.min(room * LEASH, (spare - above) / 2) };
    const follow = (axis: keyof Point) =>
      clamp(from[axis], at[axis] - leash[axis] / scale, at[axis] + leash[axis] / scale);
    [this.centre, this.followed] = [{ x: follow('x'), y: follow('y') }, playtest.run];

    const depth = isTop ? 0 : Math.round(quad.height * scale * 0.14);
    this.lift = !isOnOneQuad(state) && restingFrame(character, clips)?.pivot ? depth * FOOTING : 0;
    // The floor is where the feet are, which may be well above the bottom of the keyframe.
    const sole = isTop ? soleOf(scene.rig) : 0;
    if (isTop) this.lift = -sole * scale;
    const y = isTop
      ? (room + above) / 2 + (quad.height / 2 - sole - this.centre.y) * scale
      : Math.max(room, Math.min(HEADROOM, spare) + (quad.height - at.y) * scale);
    this.view = { origin: { x: width / 2 - this.centre.x * scale, y }, scale, depth };
  }

  /** From pixels of the world to the canvas. */
  toView({ x, y }: Point): Point {
    const { origin, scale } = this.view;
    return { x: origin.x + x * scale, y: origin.y + y * scale - this.lift };
  }

  /** From the units of the rules to the canvas. */
  boxInView({ x, y, width, height }: Rect): Rect {
    const { scale } = this.view;
    const corner = this.toView({ x: pixelsOf(x), y: pixelsOf(y) });
    return { ...corner, width: pixelsOf(width) * scale, height: pixelsOf(height) * scale };
  }

  /** As large as leaves room for the highest jump and for the dummy, in whole pixels of the screen. */
  private scaleFor({ width, height }: Size, quad: Size, ratio: number): number {
    const { scene, state } = this.session;
    const { view, jumpHeight, moves } = state.cast.character;
    const jumps = moves.map(({ movement }) => (movement && isJump(movement) ? movement.amount : 0));
    const rise = clamp(Math.max(jumpHeight, ...jumps), quad.height, 4 * quad.height);
    const tallest = Math.max(quad.height, pixelsOf(scene.dummy?.rig.hurt.height ?? 0));
    const wanted = view === 'top' ? FLOOR_ROWS * quad.height : quad.height + rise;
    const upright = Math.min(Math.max(height / wanted, LEAST_WANTED_SCALE), height / (1.15 * tallest));
    const exact = Math.min(upright, width / (3 * Math.max(quad.width, scene.dummy?.distance ?? 0))) * ratio;
    return crispScale(exact) / ratio;
  }
}
