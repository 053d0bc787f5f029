import { InputManager, type Button, type InputEvent } from '../engine/input-manager';
import { isPadButton } from './buttons';
import { Character } from './character';
import type { Scene } from './scene';

/** A run of input. It holds keys and not poses, so a replay shows what edits have made of the same run. */
export interface Recording {
  readonly seconds: number;
  readonly inputs: readonly { readonly at: number; readonly event: InputEvent }[];
}

export interface FiredEvent {
  readonly name: string;
  readonly value: string;
  readonly file: string;
  /** The place of its keyframe. */
  readonly index: number;
  /** Counted from the start of the run. */
  readonly update: number;
  /** Where the character was. */
  readonly x: number;
}

/** How long a replay waits, past its end, for a move that an edit has made longer. */
const OVERTIME_SECONDS = 3;

/** One run from the starting point. Nothing carries over from the run before. */
class Run {
  readonly input = new InputManager();
  readonly character = new Character();
  updates = 0;
  seconds = 0;
  /** How many inputs of a recording it has been given. */
  replayed = 0;
}

/** The character, driven by the player's keys or by a recording of them. It knows no clock: it only steps. */
export class Playtest {
  run = new Run();

  private readonly down = new Set<Button>();
  private recorded: Recording['inputs'][number][] | undefined;
  private replaying: Recording | undefined;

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
    this.run = new Run();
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

  /** One update of the game. Returns the events of the keyframes that began in it. */
  step(scene: Scene): FiredEvent[] {
    if (this.replaying) this.feed(this.replaying, scene.rate);
    const { run } = this;
    for (const event of run.input.update()) this.recorded?.push({ at: run.seconds, event });
    const entered = run.character.update(run.input, scene);
    const place = { update: run.updates++, x: run.character.x };
    run.seconds += 1 / scene.rate;
    return entered.flatMap(({ file, index }) => {
      const events = scene.clips.get(file)?.keyframes[index]?.events ?? [];
      return events.map(({ name, value }) => ({ name, value, file, index, ...place }));
    });
  }

  /** Each input goes to the update nearest its time, so that a recording outlives a change of rate. */
  private feed({ seconds, inputs }: Recording, rate: number): void {
    const hasCome = (time: number) => time < this.run.seconds + 0.5 / rate;
    if (hasCome(seconds + (this.run.character.isMidMove ? OVERTIME_SECONDS : 0))) this.restart();
    const { run } = this;
    for (let next = inputs[run.replayed]; next && hasCome(next.at); next = inputs[++run.replayed]) {
      run.input.push(next.event);
    }
  }
}
