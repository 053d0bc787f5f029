import type { Frame } from '../animation/model';
import { clamp } from '../basics/geometry';
import type { Movement } from './bindings';
import { updatesOf, type Scene } from './scene';

/** A jump of one or two keyframes says nothing about its length, and a very long one would float. */
const AIR_SECONDS = { least: 0.5, most: 1.5 };

/** The arc of one jump. It lasts as long as its keyframes, so retiming them changes how the jump feels. */
export class Flight {
  private updates = 0;
  private readonly windUp: number;
  private readonly inAir: number;

  constructor(
    private readonly movement: Movement,
    keyframes: readonly Frame[],
    scene: Scene,
  ) {
    const lengthOf = (frames: readonly Frame[]) =>
      Math.round(frames.reduce((sum, frame) => sum + updatesOf(frame, scene), 0));
    const windsUp = movement.kind === 'leap' && keyframes.length >= 3;
    this.windUp = windsUp ? lengthOf(keyframes.slice(0, 1)) : 0;
    this.inAir = windsUp
      ? lengthOf(keyframes.slice(1, -1))
      : clamp(lengthOf(keyframes), AIR_SECONDS.least * scene.rate, AIR_SECONDS.most * scene.rate);
  }

  advance(): void {
    this.updates++;
  }

  get hasLanded(): boolean {
    return this.updates >= this.windUp + this.inAir;
  }

  get height(): number {
    const progress = clamp((this.updates - this.windUp + 1) / (this.inAir + 1), 0, 1);
    return 4 * this.movement.amount * progress * (1 - progress);
  }
}
