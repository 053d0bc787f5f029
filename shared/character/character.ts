import type { InputManager } from '../engine/input-manager';
import { Playhead } from '../engine/playhead';
import { isJump, type Binding } from './bindings';
import { Flight } from './flight';
import { Intent } from './intent';
import { clipOf, restOf, type Scene } from './scene';

/** A keyframe, by its file and its place there. */
export interface Pose {
  readonly file: string;
  readonly index: number;
}

interface Move {
  readonly file?: string;
  readonly playhead: Playhead;
  /** Undefined at rest. */
  binding?: Binding;
  /** It plays to its end and gives way, whether or not its clip loops. */
  playsOnce: boolean;
}

const DIRECTIONS: Partial<Record<string, 1 | -1>> = { left: -1, right: 1 };

const directionOf = (binding?: Binding) => DIRECTIONS[binding?.movement?.kind ?? ''];

/** Which animation plays and where the character is. The same keys and scenes always give the same updates. */
export class Character {
  x = 0;
  facing: 1 | -1 = 1;

  private readonly intent = new Intent();
  private move: Move = { playhead: new Playhead(), playsOnce: false };
  private flight: Flight | undefined;
  /** Pixels a second, to the right. */
  private velocity = 0;
  private entered: Pose[] = [];

  get pose(): Pose | undefined {
    const { file, playhead } = this.move;
    return file === undefined ? undefined : { file, index: playhead.index };
  }

  /** Pixels above the ground. */
  get height(): number {
    return this.flight?.height ?? 0;
  }

  get isMidMove(): boolean {
    return this.move.playsOnce || this.flight !== undefined;
  }

  /** One update of the game. Returns the keyframes that began in it. */
  update(input: InputManager, scene: Scene): Pose[] {
    this.entered = [];
    this.intent.read(input, scene);
    this.flight?.advance();
    if (this.flight?.hasLanded) this.flight = undefined;
    this.play(scene);
    this.choose(scene);
    this.travel(scene);
    return this.entered;
  }

  private play(scene: Scene): void {
    const { move } = this;
    const { file, binding, playhead } = move;
    if (file === undefined) return;
    // Let go early, a move that cannot be interrupted still plays to its end.
    if (binding?.interruptible === false && this.intent.stance?.animation !== file) move.playsOnce = true;
    const { keyframes = [], loop = false } = clipOf(scene.clips, file) ?? {};
    playhead.setClip({ keyframes, loop: loop && !move.playsOnce });
    const places = scene.asAuthored ? playhead.play(1 / scene.rate) : playhead.update(scene.rate, scene.rule);
    this.entered = places.map((index) => ({ file, index }));
  }

  private choose(scene: Scene): void {
    const { move, flight, intent } = this;
    const { request, stance } = intent;
    const { isFinished } = move.playhead;
    const givesWay = isFinished || move.binding?.interruptible !== false;
    if (request && givesWay && !(flight && isJump(request.movement))) {
      intent.request = undefined;
      this.facing = directionOf(request) ?? directionOf(stance) ?? this.facing;
      if (this.perform(request, scene)) return;
    }
    // A move that ends in the air holds its last keyframe until the landing.
    if (move.playsOnce && (this.flight || !(isFinished || (givesWay && intent.isStanceNew)))) return;

    const hasClip = clipOf(scene.clips, stance?.animation) !== undefined;
    const file = hasClip ? stance?.animation : restOf(scene.clips, scene.controls.rest);
    if (move.playsOnce || move.file !== file) this.begin(file, false);
    this.move.binding = hasClip ? stance : undefined;
  }

  /** Returns whether the binding has an animation to show. Without one, it still jumps. */
  private perform(binding: Binding, scene: Scene): boolean {
    const { animation, movement } = binding;
    const clip = clipOf(scene.clips, animation);
    if (movement && isJump(movement)) this.flight = new Flight(movement, clip?.keyframes ?? [], scene);
    if (!clip) return false;
    this.begin(animation, true);
    this.move.binding = binding;
    return true;
  }

  private begin(file: string | undefined, playsOnce: boolean): void {
    // A keyframe that is cut off before it has been shown fires nothing.
    if (!this.move.playhead.isFinished) this.entered.pop();
    this.move = { file, playhead: new Playhead(), playsOnce };
    if (file !== undefined) this.entered.push({ file, index: 0 });
  }

  /** A jump can be steered. Any other one-shot move goes its own way, or else keeps its momentum in the air. */
  private travel({ rate }: Scene): void {
    const { playsOnce, binding } = this.move;
    const isSteered = !playsOnce || isJump(binding?.movement);
    const driver = isSteered ? this.intent.stance : binding;
    this.facing = directionOf(driver) ?? this.facing;
    if (driver?.movement) this.velocity = driver.movement.amount * this.facing;
    else if (isSteered || !this.flight) this.velocity = 0;
    this.x += this.velocity / rate;
  }
}
