// Where something of one direction belongs in another.
import type { Frame } from '../animation/model';
import { anchorOf } from '../animation/placement';
import { toFloat } from '../animation/values';
import { mirroredRect, type Point, type Rect } from '../basics/geometry';

/** An animation's keyframes, and the way that its art faces. */
export interface Faced {
  readonly pointing: Point;
  readonly keyframes: readonly Frame[];
}

/** Ahead of a character, and across it. The left side is the mirror image of the right. */
function axesOf({ x, y }: Point): [ahead: Point, across: Point] {
  const length = Math.hypot(x, y);
  const [ahead, hand] = [{ x: x / length, y: y / length }, x < 0 ? -1 : 1];
  return [ahead, { x: -ahead.y * hand, y: ahead.x * hand }];
}

/** How far above the anchor the middle of the first keyframe is. */
const liftOf = ({ keyframes: [first] }: Faced): number =>
  first ? Math.max(Math.round(anchorOf(first).y - first.height / 2), 0) : 0;

/** From one direction to another. Its rectangles are measured from the anchor. */
export class Turn {
  /** The two are each other's mirror image, so nothing is a guess. */
  readonly isMirror: boolean;
  private readonly flips: boolean;
  private readonly lift: number;
  /** What a step to the right and a step down become. */
  private readonly right: Point;
  private readonly down: Point;

  constructor(from: Faced, to: Faced) {
    const [[ahead, across], [newAhead, newAcross]] = [axesOf(from.pointing), axesOf(to.pointing)];
    const turned = (axis: keyof Point): Point => ({
      x: Number((ahead[axis] * newAhead.x + across[axis] * newAcross.x).toFixed(9)),
      y: Number((ahead[axis] * newAhead.y + across[axis] * newAcross.y).toFixed(9)),
    });
    [this.right, this.down] = [turned('x'), turned('y')];
    this.flips = from.pointing.x < 0 !== to.pointing.x < 0;
    this.isMirror = this.flips && this.down.y === 1;
    this.lift = Math.min(liftOf(from), liftOf(to));
  }

  /** Forward stays forward. */
  travel(by: Point): Point {
    const { x, y } = this.vector(by);
    return { x: this.tidy(x), y: this.tidy(y) };
  }

  /** What is in front of the character stays in front of it. It turns around the body's middle, not the feet. */
  around({ x, y, width, height }: Rect): Rect {
    const middle = this.vector({ x: x + width / 2, y: y + height / 2 + this.lift });
    const kept = toFloat(this.right.x ** 2);
    const [wide, high] = [
      this.tidy(width * kept + height * (1 - kept)),
      this.tidy(height * kept + width * (1 - kept)),
    ];
    return {
      x: this.tidy(middle.x - wide / 2),
      y: this.tidy(middle.y - high / 2 - this.lift),
      width: wide,
      height: high,
    };
  }

  /** What is on the body stays upright. */
  upright(rect: Rect): Rect {
    return this.flips ? mirroredRect(rect) : rect;
  }

  private vector({ x, y }: Point): Point {
    return { x: x * this.right.x + y * this.down.x, y: x * this.right.y + y * this.down.y };
  }

  /** Only a turn onto a diagonal leaves the pixel grid. */
  private tidy(value: number): number {
    return toFloat(Number.isInteger(this.right.x) ? value : Math.round(value));
  }
}
