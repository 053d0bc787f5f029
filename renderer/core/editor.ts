import { shallow } from 'zustand/shallow';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Startup } from '#shared/bridge';
import type { Panel } from '#shared/commands/catalog';
import { GameLoop } from '#shared/engine/game-loop';
import { ResourceCache } from '#shared/engine/resource-cache';
import type { Translate } from '#shared/locales/translator';
import { Queue } from '#shared/basics/queue';
import type { Preferences } from '#shared/settings';
import type { Zoomable } from '../canvas/painter';
import { decodeSheet, freeSheet, type Sheet } from '../canvas/sheet-image';
import { Log, loggingCalls } from './log';
import { Playback } from '../animation/playback';
import type { Call } from './bridge';
import { initialState, type EditorState } from './state';

/** The state of the window and the services that act on it. Every action takes one of these. */
export class Editor {
  readonly store: StoreApi<EditorState>;
  readonly isMac: boolean;
  readonly call: Call;
  readonly log = new Log();
  readonly loop = new GameLoop(performance, { requestFrame: (callback) => requestAnimationFrame(callback) });
  readonly ledger = this.loop.ledger;
  readonly sheets = new ResourceCache<Sheet>(
    {
      load: (key) => decodeSheet(key, this.call),
      free: freeSheet,
      onChange: () => this.set({ sheetLoads: this.state.sheetLoads + 1 }),
    },
    this.ledger,
  );
  readonly playback: Playback;
  /** The canvases that zoom commands can act on. */
  readonly views = new Map<Panel, Zoomable>();

  /** Set while a drag is under way. */
  cancelDrag: (() => void) | undefined;
  /** Set while a field holds text that has not been applied. */
  finishTyping: (() => void) | undefined;

  /** Takes every panel off the page. */
  unmount = (): void => undefined;

  private readonly diskQueue = new Queue();

  constructor(call: Call, startup: Startup) {
    this.call = loggingCalls(call, this.log);
    this.isMac = startup.isMac;
    const store = createStore(() => initialState(startup));
    this.store = {
      ...store,
      subscribe: (listener) => this.ledger.track('listener', 'on the store', store.subscribe(listener)),
    };
    this.store.subscribe(() => this.loop.wake());
    this.playback = new Playback(this);
    this.loop.add(this.playback);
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

  /** Saves, renames and looks at the disk never overlap, so each sees what the one before it left. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.diskQueue.add(work);
  }
}
