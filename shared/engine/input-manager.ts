import type { Point } from '../basics/geometry';

/** `Down` on the first update that a key is held, `Press` on the following ones, `Up` on the one after release. */
export type KeyState = 'None' | 'Down' | 'Press' | 'Up';

/** A key by its position (`KeyA`, `Space`), a mouse button (`Mouse0`) or a gamepad button (`Pad0`). */
export type Button = string;

export type InputEvent =
  | { readonly type: 'press' | 'release'; readonly button: Button; readonly at?: Point }
  | { readonly type: 'move'; readonly at: Point }
  | { readonly type: 'blur' };

/** Turns events into state that holds still for a whole update, so that asking changes nothing. */
export class InputManager {
  pointer: Point = { x: 0, y: 0 };

  private readonly states = new Map<Button, KeyState>();
  private readonly toggles = new Set<Button>();
  private waiting: InputEvent[] = [];

  push(event: InputEvent): void {
    this.waiting.push(event);
  }

  get hasWaitingEvents(): boolean {
    return this.waiting.length > 0;
  }

  /**
   * Latches the state for one update, and returns the events that it took.
   * A button changes once an update; the rest waits, so a tap shorter than an update is still seen.
   */
  update(): InputEvent[] {
    for (const [button, state] of this.states) {
      if (state === 'Up') this.states.delete(button);
      else this.states.set(button, 'Press');
    }
    let taken = 0;
    for (const event of this.waiting) {
      if (!this.take(event)) break;
      taken++;
      // Whoever sees this click must see the pointer where it happened.
      if (event.type !== 'move' && 'at' in event) break;
    }
    return this.waiting.splice(0, taken);
  }

  state(button: Button): KeyState {
    return this.states.get(button) ?? 'None';
  }

  pressedOnce(button: Button): boolean {
    return this.state(button) === 'Down';
  }

  releasedOnce(button: Button): boolean {
    return this.state(button) === 'Up';
  }

  held(button: Button): boolean {
    return this.state(button) === 'Down' || this.state(button) === 'Press';
  }

  /** Flips at each press. */
  toggled(button: Button): boolean {
    return this.toggles.has(button);
  }

  /** Every button whose state is not `None`. */
  get active(): ReadonlyMap<Button, KeyState> {
    return this.states;
  }

  /** False when the event must wait for the next update. */
  private take(event: InputEvent): boolean {
    if (event.type === 'blur') {
      if ([...this.states.values()].includes('Down')) return false;
      for (const button of this.states.keys()) this.states.set(button, 'Up');
      return true;
    }
    if (event.type === 'press' && !this.held(event.button)) {
      if (this.releasedOnce(event.button)) return false;
      this.states.set(event.button, 'Down');
      if (!this.toggles.delete(event.button)) this.toggles.add(event.button);
    } else if (event.type === 'release' && this.held(event.button)) {
      if (this.pressedOnce(event.button)) return false;
      this.states.set(event.button, 'Up');
    }
    this.pointer = event.at ?? this.pointer;
    return true;
  }
}
