import type { Point } from '../../basics/geometry';
import { STILL } from './facing';
import type { Rig } from './rig';
import { shareOf } from './units';

/** A push covers this part of what is left in each update, so it starts fast and eases out. */
const PUSH_PARTS = 4;

/** Where a character is, and how it falls. From the side the ground is at 0, and up is less than that. */
export class Body {
  isOnGround = true;
  /** It came down in its last move. */
  hasLanded = false;
  /** Along the ground. It is kept in the air until something steers it. */
  velocity = STILL;
  fallSpeed = 0;
  /** How far it is still to be pushed. */
  push = STILL;

  private moves = 0;

  constructor(public at: Point) {}

  launch(speed: number): void {
    this.fallSpeed = -speed;
    this.isOnGround = false;
  }

  /** While it `floats`, root motion alone says how high it is. A push ends with the stun. */
  move({ view, second, gravity }: Rig, motion: Point, floats: boolean, isStunned: boolean): void {
    const step = this.moves++ % second;
    const parts = isStunned ? PUSH_PARTS : 1;
    const pushed = { x: Math.trunc(this.push.x / parts), y: Math.trunc(this.push.y / parts) };
    this.push = { x: this.push.x - pushed.x, y: this.push.y - pushed.y };
    const moved = (axis: keyof Point) =>
      this.at[axis] + motion[axis] + pushed[axis] + shareOf(this.velocity[axis], step, second);

    const wasOnGround = this.isOnGround;
    let y = moved('y');
    if (view === 'top' || floats) {
      this.fallSpeed = 0;
    } else if (wasOnGround) {
      y = 0;
    } else {
      // The mean of both speeds makes a jump as high at every rate.
      const before = this.fallSpeed;
      this.fallSpeed += shareOf(gravity, step, second);
      y += Math.trunc((before + this.fallSpeed) / (2 * second));
    }
    this.isOnGround = view === 'top' || (y >= 0 && this.fallSpeed >= 0);
    if (this.isOnGround) this.fallSpeed = 0;
    this.hasLanded = this.isOnGround && !wasOnGround;
    this.at = { x: moved('x'), y: view === 'top' ? y : Math.min(y, 0) };
  }
}
