import { shallow } from 'zustand/shallow';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { Queue } from '#shared/basics/queue';
import type { Startup } from '#shared/bridge';
import type { Clock, FrameScheduler } from '#shared/engine/clock';
import { GameLoop } from '#shared/engine/game-loop';
import type { Ledger } from '#shared/engine/ledger';
import type { Translate } from '#shared/locales/translator';
import type { Preferences } from '#shared/settings';
import type { Call } from './bridge';
import { Log, loggingCalls } from './log';
import { initialState, type EditorState } from './state';

/** The state of the window and the services that act on it. Every action takes one of these. */
export class Editor {
  readonly store: StoreApi<EditorState>;
  readonly isMac: boolean;
  readonly call: Call;
  readonly log = new Log();
  readonly loop: GameLoop;
  readonly ledger: Ledger;

  /** Set while a drag is under way: see `beginDrag`. */
  cancelDrag: (() => void) | undefined;
  /** Set while a field holds text that has not been applied. */
  finishTyping: (() => void) | undefined;

  /** Takes every panel off the page. */
  unmount = (): void => undefined;

  private readonly diskQueue = new Queue();

  constructor(call: Call, startup: Startup, display: Clock & FrameScheduler) {
    this.loop = new GameLoop(display, display);
    this.ledger = this.loop.ledger;
    this.call = loggingCalls(call, this.log);
    this.isMac = startup.isMac;
    const store = createStore(() => initialState(startup));
    this.store = {
      ...store,
      subscribe: (listener) => this.ledger.track('listener', 'on the store', store.subscribe(listener)),
    };
    this.store.subscribe(() => this.loop.wake());
  }

  get state(): EditorState {
    return this.store.getState();
  }

  get translate(): Translate {
    return this.state.translate;
  }

  set(changes: Partial<EditorState>): void {
    this.store.setState(changes);
  }

  prefer(changes: Partial<Preferences>): void {
    this.set({ preferences: { ...this.state.preferences, ...changes } });
  }

  /** Runs `effect` now, and again whenever what `select` gives is shallowly different. */
  observe<Value>(select: (state: EditorState) => Value, effect: (value: Value) => void): () => void {
    let value = select(this.state);
    const stop = this.store.subscribe(() => {
      const next = select(this.state);
      if (!shallow(value, next)) effect((value = next));
    });
    effect(value);
    return stop;
  }

  /** Settles once the state is such. */
  async until(holds: (state: EditorState) => boolean): Promise<void> {
    let stop: (() => void) | undefined;
    await new Promise<void>((resolve) => (stop = this.observe(holds, (isSo) => isSo && resolve())));
    stop?.();
  }

  /** Saves, renames and looks at the disk never overlap, so each sees what the one before it left. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.diskQueue.add(work);
  }
}
