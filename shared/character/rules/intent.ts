import type { Point } from '../../basics/geometry';
import type { Button, InputManager } from '../../engine/input-manager';
import { controlsIn, lasts, type ControlName, type Keys } from '../model';
import type { Rig, RigMove } from './rig';

export type Input = Pick<InputManager, 'pressedOnce' | 'releasedOnce' | 'held' | 'toggled'>;

/** The direction keys, taken together. */
export interface Steering extends Point {
  readonly speed: number;
  readonly isRunning: boolean;
  /** When the latest of them came on, or 0 with none. */
  readonly since: number;
}

export const isOn = ({ keys, trigger }: Keys, input: Input): boolean =>
  trigger === 'toggled'
    ? keys.filter((key) => input.toggled(key)).length % 2 === 1
    : trigger !== 'released' && keys.some((key) => input.held(key));

const pressOf = ({ trigger }: Keys, key: Button): string => `${trigger} ${key}`;

/** What the player asks for: the keys that are on, in the order they came, and the presses that wait their turn. */
export class Intent {
  /** Counts every update, from 1. */
  now = 0;

  private controlsSince = new Map<ControlName, number>();
  private movesSince = new Map<string, number>();
  /** For how many more updates each is remembered. */
  private readonly presses = new Map<string, number>();

  record(input: Input, { view, controls, moves, pressMemory }: Rig): void {
    const now = ++this.now;
    const since = <Name>(names: Name[], known: Map<Name, number>) =>
      new Map(names.map((name) => [name, known.get(name) ?? now]));
    const controlsOn = controlsIn(view).filter((name) => isOn(controls[name], input));
    const movesOn = moves.filter((move) => isOn(move, input)).map(({ name }) => name);
    this.controlsSince = since(controlsOn, this.controlsSince);
    this.movesSince = since(movesOn, this.movesSince);
    for (const move of moves.filter((each) => !lasts(each))) {
      for (const key of move.keys) {
        const happens = move.trigger === 'pressed' ? input.pressedOnce(key) : input.releasedOnce(key);
        if (happens) this.presses.set(pressOf(move, key), pressMemory);
      }
    }
  }

  /** When its key came on, or 0 while it is off. */
  since({ name }: RigMove): number {
    return this.movesSince.get(name) ?? 0;
  }

  remembers(move: RigMove): boolean {
    return this.presses.size > 0 && move.keys.some((key) => this.presses.has(pressOf(move, key)));
  }

  /** One press starts one move. */
  spend(move: RigMove): void {
    for (const key of move.keys) this.presses.delete(pressOf(move, key));
  }

  age(): void {
    for (const [press, left] of this.presses) {
      if (left > 0) this.presses.set(press, left - 1);
      else this.presses.delete(press);
    }
  }

  /** Of two opposite keys, the later counts. */
  steering({ controls, runSpeed }: Rig): Steering {
    const since = (name: ControlName) => this.controlsSince.get(name) ?? 0;
    const later = (a: ControlName, b: ControlName) => (since(a) > since(b) ? a : b);
    const [across, down] = [later('left', 'right'), later('up', 'down')];
    const latest = later(across, down);
    const isRunning = since('run') > 0;
    return {
      x: since(across) === 0 ? 0 : across === 'left' ? -1 : 1,
      y: since(down) === 0 ? 0 : down === 'up' ? -1 : 1,
      speed: isRunning ? runSpeed : controls[latest].speed,
      isRunning,
      since: since(latest),
    };
  }
}
