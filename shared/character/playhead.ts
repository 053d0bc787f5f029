import type { Keyframe } from '../animation/model';
import { updatesOf, type Scene } from './scene';

/** A time stored as a float may be this many updates longer than was meant. */
const EPSILON = 1e-4;

/** A place in a list of keyframes that moves by whole updates, and tells of every keyframe that it enters. */
export class Playhead {
  index = 0;
  /** It has shown the last keyframe for its whole time, and holds it. */
  isFinished = false;
  private updates = 0;

  /** Returns the places entered, in order. By the game's rule that is one at most, and no time is left over. */
  advance(keyframes: readonly Keyframe[], loops: boolean, scene: Scene): number[] {
    const entered: number[] = [];
    this.index = Math.max(0, Math.min(this.index, keyframes.length - 1));
    this.updates++;
    this.isFinished = keyframes.length === 0;
    for (let keyframe = keyframes[this.index]; keyframe; keyframe = keyframes[this.index]) {
      const leftOver = this.updates - updatesOf(keyframe, scene);
      if (leftOver < -EPSILON) break;
      this.isFinished = !loops && this.index === keyframes.length - 1;
      if (this.isFinished) break;
      // More than one update is left over only when an edit has just shortened the keyframe.
      this.updates = scene.asAuthored ? Math.min(leftOver, 1) : 0;
      this.index = (this.index + 1) % keyframes.length;
      entered.push(this.index);
    }
    return entered;
  }
}
