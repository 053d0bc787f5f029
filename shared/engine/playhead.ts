import { ENGINES, unitsPerSecond, type GameRule } from '../animation/game-engine';
import { deltaOf, isOver } from '../animation/game-rule';
import type { Keyframe } from '../animation/model';
import { clamp } from '../basics/geometry';
import { Schedule } from './schedule';
import { Timer } from './timer';

type Timed = Pick<Keyframe, 'id' | 'time'>;

export interface Clip<Each extends Timed = Keyframe> {
  readonly keyframes: readonly Each[];
  readonly loop: boolean;
}

/** A time stored as a float may be this many seconds longer than was meant. */
const EPSILON = 1e-6;

/**
 * A place in a clip. Whatever plays keyframes, from a thumbnail to the character, moves one of these.
 * Each way to move it returns the places of the keyframes that it entered, in order.
 */
export class Playhead<Each extends Timed = Keyframe> {
  index = 0;
  /** Seconds that the current keyframe has been showing. */
  elapsed = 0;

  /** Even a keyframe of no time is not over before time has moved. */
  private hasShown = false;
  /** The timer runs on the time that has been played, so pausing and slow motion need nothing more. */
  private playedMs = 0;
  private readonly timer = new Timer({ now: () => this.playedMs });

  constructor(private clip: Clip<Each> = { keyframes: [], loop: true }) {
    this.timer.start();
  }

  get keyframe(): Each | undefined {
    return this.clip.keyframes[this.index];
  }

  /** A clip that does not loop has played out, and holds its last keyframe. */
  get isFinished(): boolean {
    return this.hasShown && !this.clip.loop && this.isOnLast && this.elapsed >= this.time;
  }

  /** Takes an edited clip, staying on the same keyframe if that is still there. */
  setClip(clip: Clip<Each>): void {
    const id = this.keyframe?.id;
    this.clip = clip;
    if (this.keyframe?.id === id) return;
    const moved = clip.keyframes.findIndex((keyframe) => keyframe.id === id);
    if (moved >= 0) this.index = moved;
    else this.show(this.index, this.elapsed);
  }

  show(index: number, elapsed = 0): void {
    this.index = clamp(index, 0, Math.max(this.clip.keyframes.length - 1, 0));
    this.elapsed = elapsed;
    this.hasShown = elapsed > 0;
  }

  /** Plays for some time: as a game would that updates at `gameRate`, or else as authored. */
  play(seconds: number, gameRate?: number, rule?: GameRule): number[] {
    if (gameRate === undefined) return this.playAsAuthored(seconds);
    this.timer.interval = 1000 / gameRate;
    this.playedMs += seconds * 1000;
    return Array.from({ length: this.timer.tick() }, () => this.update(gameRate, rule)).flat();
  }

  /** One update by the game's rule: 32-bit floats, one keyframe at most, and leftover time is lost. */
  update(rate: number, rule: GameRule = ENGINES.standard): number[] {
    this.hasShown = true;
    const units = unitsPerSecond(rule);
    const sum = Math.fround(Math.fround(this.elapsed * units) + deltaOf(rate, rule));
    if (!isOver(sum, this.time, rule)) {
      this.elapsed = sum / units;
      // It may have reached the time, and is still not over.
      this.hasShown = rule.movesOn === 'reached';
      return [];
    }
    if (this.keyframe && (this.clip.loop || !this.isOnLast)) return [this.enterNext(0)];
    this.elapsed = this.time;
    return [];
  }

  /** The same keyframe at the same moment, at any display rate. */
  private playAsAuthored(seconds: number): number[] {
    const { keyframes, loop } = this.clip;
    const { duration } = Schedule.of(keyframes);
    const entered: number[] = [];
    // It is past the keyframe's end only when an edit has just shortened that.
    this.elapsed = Math.min(this.elapsed, this.time) + seconds;
    while (this.elapsed >= this.time - EPSILON) {
      // A loop that takes no time would never return.
      if (this.isOnLast && (!loop || duration <= EPSILON * keyframes.length)) {
        this.elapsed = this.time;
        break;
      }
      const leftOver = this.elapsed - this.time;
      // After a long stall, the passes that nobody saw are left out.
      entered.push(this.enterNext(entered.length < keyframes.length ? leftOver : leftOver % duration));
    }
    this.hasShown = true;
    return entered;
  }

  private enterNext(elapsed: number): number {
    this.show(this.isOnLast ? 0 : this.index + 1, elapsed);
    return this.index;
  }

  private get isOnLast(): boolean {
    return this.index >= this.clip.keyframes.length - 1;
  }

  /** A negative time counts as none. */
  private get time(): number {
    return Math.max(this.keyframe?.time ?? 0, 0);
  }
}
