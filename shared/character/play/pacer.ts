import { Timer } from '../../engine/timer';

/** After a longer stall, such as a sleeping laptop, the game goes on from where it was and does not race. */
const LONGEST_FRAME_MS = 1000;
/** In steps. A frame this close to a whole number of them counts as exactly that, and the rest is carried. */
const JITTER = 0.25;

/** Turns uneven frames into fixed steps, with none lost or doubled by a hitch. */
export class Pacer {
  private time = 0;
  private carried = 0;
  private readonly timer = new Timer({ now: () => this.time });

  constructor() {
    this.timer.start();
  }

  /** How many steps fall in a frame of `deltaTime` seconds. */
  stepsIn(deltaTime: number, stepsPerSecond: number): number {
    const interval = 1000 / stepsPerSecond;
    this.timer.interval = interval;
    // Else a 60 Hz game on a 60 Hz display would stutter with none or two steps in a frame.
    const owed = this.carried + Math.min(deltaTime * 1000, LONGEST_FRAME_MS);
    const whole = Math.round(owed / interval) * interval;
    const passed = Math.abs(owed - whole) < JITTER * interval ? whole : Math.max(owed, 0);
    this.carried = owed - passed;
    this.time += passed;
    return this.timer.tick();
  }
}
