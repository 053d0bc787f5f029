import { mirroredRect, type Point, type Rect } from '../../basics/geometry';
import { Playhead } from '../../engine/playhead';
import { STILL } from './facing';
import type { RigClip, RigKeyframe } from './rig';
import { shareOf } from './units';

/** One playing of a clip at a place in the world: a character's pose, or an effect. */
export class Sprite {
  at: Point = STILL;
  clip: RigClip | undefined;
  mirrored = false;
  /** Its keyframe began in this update. */
  hasEntered = true;
  /** The targets that its boxes have hit, each with the box's name. */
  readonly struck = new Set<string>();

  private readonly playhead = new Playhead<RigKeyframe>();

  get keyframe(): RigKeyframe | undefined {
    return this.playhead.keyframe;
  }

  get isFinished(): boolean {
    return this.playhead.isFinished;
  }

  /** Takes another clip at the same keyframe, as when it turns or has been edited. */
  show(clip: RigClip | undefined, mirrored: boolean): void {
    [this.clip, this.mirrored] = [clip, mirrored];
    if (clip) this.playhead.setClip(clip);
  }

  restart(): void {
    this.playhead.show(0);
    this.hasEntered = true;
  }

  advance(mayLoop: boolean): void {
    const { keyframes = [], loop = false } = this.clip ?? {};
    this.playhead.setClip({ keyframes, loop: loop && mayLoop });
    // Its times are counts of updates.
    this.hasEntered = this.playhead.update(1).length > 0;
  }

  /** This update's part of a distance that is spread over the keyframe. */
  shareOf(distance: number): number {
    const { keyframe, elapsed } = this.playhead;
    return keyframe && elapsed < keyframe.time ? shareOf(distance, elapsed, keyframe.time) : 0;
  }

  /** This update's root motion. It is mirrored last, so that both ways are the same length. */
  get motion(): Point {
    const { x, y } = this.keyframe?.motion ?? STILL;
    return { x: this.shareOf(x) * (this.mirrored ? -1 : 1), y: this.shareOf(y) };
  }

  pointInWorld({ x, y }: Point): Point {
    return { x: this.at.x + (this.mirrored ? -x : x), y: this.at.y + y };
  }

  rectInWorld<Each extends Rect>(rect: Each, mirrored = this.mirrored): Each {
    const { x, y } = mirrored ? mirroredRect(rect) : rect;
    return { ...rect, x: this.at.x + x, y: this.at.y + y };
  }
}
