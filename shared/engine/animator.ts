import type { Keyframe } from '../animation/model';
import { clamp } from '../basics/geometry';
import { Schedule } from './schedule';
import { Timer } from './timer';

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

/** Plays as the game does: on fixed steps, in 32-bit floats, one keyframe an update at most, leftover time lost. */
export class GameAnimator extends Animator {
  /** The timer runs on the time that has been played, so pausing and slow motion need nothing more. */
  private playedMs = 0;
  private readonly timer: Timer;
  private readonly delta: number;

  constructor(rate: number, clip?: Clip) {
    super(clip);
    this.delta = Math.fround(1 / rate);
    this.timer = new Timer({ now: () => this.playedMs }, 1000 / rate);
    this.timer.start();
  }

  override advance(deltaTime: number): void {
    this.playedMs += deltaTime * 1000;
    for (let updates = this.timer.tick(); updates > 0; updates--) this.update();
  }

  private update(): void {
    const { keyframes, loop } = this.clip;
    const time = this.keyframe?.time ?? 0;
    this.elapsed = Math.fround(this.elapsed + this.delta);
    if (this.elapsed < Math.fround(time)) return;
    if (this.index + 1 < keyframes.length) this.show(this.index + 1);
    else if (loop) this.show(0);
    else this.elapsed = Math.max(time, 0);
  }
}
