import type { Clock, FrameScheduler } from './clock';
import { InputManager, type InputEvent } from './input-manager';
import { Ledger } from './ledger';
import { TimeManager } from './time-manager';

/** One part of what the loop runs. */
export interface System {
  /** Before its first update. */
  init?(): void;
  /** A frame runs more than one when input is waiting; all but the first have a `deltaTime` of 0. */
  update?(deltaTime: number): void;
  render?(): void;
  /** Once every system has rendered: for text that describes what was drawn. */
  afterRender?(): void;
  /** Whether it needs another frame even if nothing else happens. */
  isBusy?(): boolean;
}

/** Frames come a little early or late. One this early still counts as on time. */
const EARLINESS = 0.25;

/** Input, update, render, once a frame. It asks for a frame only when there is something to do. */
export class GameLoop {
  readonly time = new TimeManager();
  readonly input = new InputManager();
  readonly ledger = new Ledger();

  private readonly systems = new Set<System>();
  private isFrameRequested = false;
  private isUpdating = false;
  private nextFrameAt = -Infinity;

  constructor(
    readonly clock: Clock,
    private readonly scheduler: FrameScheduler,
    /** The most frames a second. */
    public frameCap = 60,
  ) {}

  /** Returns the function that removes it again. */
  add(system: System): () => void {
    system.init?.();
    this.systems.add(system);
    this.wake();
    return this.ledger.track('listener', 'in the loop', () => this.systems.delete(system));
  }

  get isAwake(): boolean {
    return this.isFrameRequested;
  }

  send(event: InputEvent): void {
    this.input.push(event);
    this.wake();
  }

  /** Call when something that is drawn has changed. */
  wake(): void {
    if (this.isFrameRequested) return;
    this.isFrameRequested = true;
    this.scheduler.requestFrame(() => this.frame());
  }

  /** Takes waiting input without waiting for a frame, so that what follows acts after it. */
  catchUp(): void {
    if (this.input.hasWaitingEvents && !this.isUpdating) this.update(0);
  }

  private frame(): void {
    this.isFrameRequested = false;
    const now = this.clock.now();
    const interval = 1000 / this.frameCap;
    if (now < this.nextFrameAt - interval * EARLINESS) return this.wake();
    this.nextFrameAt = Math.max(this.nextFrameAt, now - interval * EARLINESS) + interval;

    this.time.beginFrame(now);
    this.update(this.time.deltaTime);
    if ([...this.systems].some((system) => system.isBusy?.())) this.wake();
    if (!this.isFrameRequested) this.time.sleep();
    for (const system of this.systems) system.render?.();
    for (const system of this.systems) system.afterRender?.();
  }

  private update(deltaTime: number): void {
    this.isUpdating = true;
    try {
      let remaining = deltaTime;
      do {
        this.input.update();
        for (const system of this.systems) system.update?.(remaining);
        remaining = 0;
      } while (this.input.hasWaitingEvents);
    } finally {
      this.isUpdating = false;
    }
  }
}
