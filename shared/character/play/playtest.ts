import type { Button, InputEvent } from '../../engine/input-manager';
import { isPadButton } from '../buttons';
import { Run, type Outcome, type Scene } from './run';

/** A run of input. It holds keys and not poses, so a replay shows what edits have made of the same run. */
export interface Recording {
  readonly seconds: number;
  readonly inputs: readonly { readonly at: number; readonly event: InputEvent }[];
}

/** How long a replay waits, past its end, for a move that an edit has made longer. */
const OVERTIME_SECONDS = 3;

/** The character, driven by the player's keys or by a recording of them. It knows no clock: it only steps. */
export class Playtest {
  run: Run;

  private readonly down = new Set<Button>();
  private recorded: Recording['inputs'][number][] | undefined;
  private replaying: Recording | undefined;

  /** The scene may be replaced at any time, which is how edits apply while playing. */
  constructor(public scene: Scene) {
    this.run = new Run(scene);
  }

  /** The player's keys. They do not reach a replay. */
  setButton(button: Button, isDown: boolean): void {
    if (isDown === this.down.has(button)) return;
    if (isDown) this.down.add(button);
    else this.down.delete(button);
    if (!this.replaying) this.run.input.push({ type: isDown ? 'press' : 'release', button });
  }

  /** For when the keyboard goes elsewhere, and its keys will be let go unseen. */
  releaseKeys(): void {
    for (const button of this.down) if (!isPadButton(button)) this.setButton(button, false);
  }

  /** Back to the starting point, to go on in the same way: playing, recording or replaying. */
  restart(): void {
    this.run = new Run(this.scene);
    this.recorded &&= [];
    if (!this.replaying) for (const button of this.down) this.run.input.push({ type: 'press', button });
  }

  record(): void {
    [this.recorded, this.replaying] = [[], undefined];
    this.restart();
  }

  /** Loops it until `stop`. */
  replay(recording: Recording): void {
    [this.recorded, this.replaying] = [undefined, recording];
    this.restart();
  }

  /** Hands the character back to the player. Returns what was being recorded, if any key was pressed. */
  stop(): Recording | undefined {
    const { recorded: inputs, run } = this;
    this.recorded = this.replaying = undefined;
    this.restart();
    return inputs?.length ? { seconds: run.seconds, inputs } : undefined;
  }

  /** One update of the game. */
  step(): Outcome {
    const { scene } = this;
    if (this.replaying) this.feed(this.replaying, scene.rate);
    const { run } = this;
    for (const event of run.input.update()) this.recorded?.push({ at: run.seconds, event });
    return run.step(scene);
  }

  /** Each input goes to the update nearest its time, so that a recording outlives a change of rate. */
  private feed({ seconds, inputs }: Recording, rate: number): void {
    const hasCome = (time: number) => time < this.run.seconds + 0.5 / rate;
    if (hasCome(seconds + (this.run.isBusy ? OVERTIME_SECONDS : 0))) this.restart();
    const { run } = this;
    for (let next = inputs[run.replayed]; next && hasCome(next.at); next = inputs[++run.replayed]) {
      run.input.push(next.event);
    }
  }
}
