import type { Clock } from './clock';

/** Keeps a deadline that float error puts a hair after "now" from waiting a whole frame. */
const EPSILON = 1e-6;

/** A stopwatch that also counts ticks. All times are milliseconds. */
export class Timer {
  private startedAt = 0;
  private pausedAt: number | undefined = 0;
  private timePaused = 0;
  // Deadline n is `origin + n * interval`, so a late tick never delays the ones after it.
  private origin = 0;
  private ticksTaken = 0;

  constructor(
    private readonly clock: Clock,
    private tickInterval = 1000 / 60,
  ) {}

  /** Starts from zero, also when already running. */
  start(): void {
    this.startedAt = this.clock.now();
    this.pausedAt = undefined;
    this.timePaused = this.origin = this.ticksTaken = 0;
  }

  pause(): void {
    this.pausedAt ??= this.clock.now();
  }

  resume(): void {
    if (this.pausedAt === undefined) return;
    this.timePaused += this.clock.now() - this.pausedAt;
    this.pausedAt = undefined;
  }

  /** How many deadlines have passed since the last call. Never waits. */
  tick(): number {
    const due = Math.floor((this.runTime - this.origin) / this.tickInterval + EPSILON);
    const ticks = due - this.ticksTaken;
    this.ticksTaken = due;
    return ticks;
  }

  get interval(): number {
    return this.tickInterval;
  }

  /** The tick under way keeps its progress. */
  set interval(interval: number) {
    if (interval === this.tickInterval) return;
    const { runTime } = this;
    const progress = (runTime - this.origin) / this.tickInterval - this.ticksTaken;
    this.origin = runTime - progress * interval;
    this.ticksTaken = 0;
    this.tickInterval = interval;
  }

  /** The clock's time at `start`. */
  get startPoint(): number {
    return this.startedAt;
  }

  /** Stands still while paused. */
  get runTime(): number {
    return (this.pausedAt ?? this.clock.now()) - this.startedAt - this.timePaused;
  }

  get isPaused(): boolean {
    return this.pausedAt !== undefined;
  }
}
