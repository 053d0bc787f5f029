import type { Keyframe } from '../animation/model';
import { clamp } from '../geometry';
import { Schedule } from './schedule';

export interface Clip {
  readonly keyframes: readonly Keyframe[];
  readonly loop: boolean;
}

/** Plays keyframes by their times, as authored: the same frame at the same moment, at any display rate. */
export class Animator {
  index = 0;
  /** Seconds that the current keyframe has been showing. */
  elapsed = 0;

  constructor(protected clip: Clip = { keyframes: [], loop: true }) {}

  get keyframe(): Keyframe | undefined {
    return this.clip.keyframes[this.index];
  }

  /** A clip that does not loop has played out, and holds its last keyframe. */
  get isFinished(): boolean {
    const { keyframes, loop } = this.clip;
    return !loop && this.index >= keyframes.length - 1 && this.elapsed >= (this.keyframe?.time ?? 0);
  }

  /** Takes an edited clip, staying on the same keyframe if that is still there. */
  setClip(clip: Clip): void {
    const id = this.keyframe?.id;
    this.clip = clip;
    if (this.keyframe?.id === id) return;
    const moved = clip.keyframes.findIndex((keyframe) => keyframe.id === id);
    if (moved >= 0) this.index = moved;
    else this.show(this.index);
  }

  show(index: number, elapsed = 0): void {
    this.index = clamp(index, 0, Math.max(this.clip.keyframes.length - 1, 0));
    this.elapsed = elapsed;
  }

  advance(deltaTime: number): void {
    const schedule = Schedule.of(this.clip.keyframes);
    const unwrapped = schedule.startOf(this.index) + this.elapsed + deltaTime;
    const time = this.clip.loop ? schedule.wrap(unwrapped) : unwrapped;
    this.index = schedule.indexAt(time);
    this.elapsed = clamp(time - schedule.startOf(this.index), 0, Math.max(this.keyframe?.time ?? 0, 0));
  }
}
