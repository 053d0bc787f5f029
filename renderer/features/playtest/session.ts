import { createStore, type StoreApi } from 'zustand/vanilla';
import { filesOf } from '#shared/character/bindings';
import { heldOnPads } from '#shared/character/buttons';
import { Pacer } from '#shared/character/pacer';
import { Playtest, type FiredEvent } from '#shared/character/playtest';
import { restOf, type Scene } from '#shared/character/scene';
import type { System } from '#shared/engine/game-loop';
import type { Button } from '#shared/engine/input-manager';
import { activeEngine, updateRate } from '../../animation/active';
import { sheetsOf } from '../../canvas/sheet-cache';
import type { Editor } from '../../core/editor';
import { notify } from '../../core/notices';
import { libraryPath } from '../../workspace/library';
import { castOf, type Cast } from './cast';
import { playtesting } from './entering';
import { dropUnfiledControls } from './stored-controls';

const MOST_LOGGED = 50;

export interface SessionState {
  readonly cast: Cast;
  readonly mode: 'live' | 'recording' | 'replaying';
  readonly isPaused: boolean;
  readonly speed: number;
  readonly asAuthored: boolean;
  readonly showsBoxes: boolean;
  readonly showsOverlay: boolean;
  readonly showsBindings: boolean;
  readonly hasGamepad: boolean;
  readonly log: readonly (FiredEvent & { readonly id: number })[];
}

/** An open play-test: runs the rules in the editor's loop, on the editor's documents. */
export class Session implements System {
  readonly playtest = new Playtest();
  readonly store: StoreApi<SessionState>;

  private readonly pacer = new Pacer();
  private padButtons = new Set<Button>();
  private releaseSheets: (() => void)[] = [];

  constructor(readonly editor: Editor) {
    this.store = createStore<SessionState>(() => ({
      cast: castOf(editor.state),
      mode: 'live',
      isPaused: false,
      speed: 1,
      asAuthored: false,
      showsBoxes: false,
      showsOverlay: true,
      showsBindings: false,
      hasGamepad: false,
      log: [],
    }));
    this.store.subscribe(() => editor.loop.wake());
  }

  /** Returns the function that ends it. */
  start(): () => void {
    const { editor } = this;
    const { frameCap } = editor.loop;
    const stops = [
      editor.observe(
        (state) => [state.documents, state.folders, state.activeId, libraryPath(state)],
        () => this.recast(),
      ),
      // A game that updates faster than the editor draws is shown as fast as the display allows.
      editor.observe(updateRate, (rate) => (editor.loop.frameCap = Math.max(frameCap, rate))),
      editor.loop.add(this),
    ];
    return () => {
      if (this.state.mode === 'recording') this.toggleRecording();
      for (const stop of [...stops, ...this.releaseSheets]) stop();
      editor.loop.frameCap = frameCap;
      dropUnfiledControls(editor);
    };
  }

  get state(): SessionState {
    return this.store.getState();
  }

  set(changes: Partial<SessionState>): void {
    this.store.setState(changes);
  }

  get scene(): Scene {
    const { cast, asAuthored } = this.state;
    return {
      clips: cast.clips,
      controls: this.state.cast.controls,
      rate: updateRate(this.editor.state),
      rule: activeEngine(this.editor.state),
      asAuthored,
    };
  }

  update(deltaTime: number): void {
    this.readGamepads();
    if (this.isBusy()) this.step(this.pacer.stepsIn(deltaTime, this.scene.rate * this.state.speed));
  }

  isBusy(): boolean {
    return !this.state.isPaused && restOf(this.state.cast.clips, undefined) !== undefined;
  }

  stepOnce(): void {
    this.readGamepads();
    this.set({ isPaused: true });
    this.step(1);
  }

  restart(): void {
    this.playtest.restart();
    this.set({ log: [] });
    // So that a paused stage shows the starting pose.
    this.step(1);
  }

  /** What has been recorded replays at once. */
  toggleRecording(): void {
    if (this.state.mode !== 'recording') {
      this.playtest.record();
      return this.begin('recording');
    }
    const recording = this.playtest.stop();
    this.begin('live');
    if (!recording) return notify(this.editor, { key: 'playtest.nothingRecorded' });
    playtesting.set(this.editor, { recording });
    this.toggleReplay();
  }

  toggleReplay(): void {
    const { recording } = playtesting.of(this.editor.state);
    if (this.state.mode === 'recording') return this.toggleRecording();
    const replays = recording && this.state.mode === 'live';
    if (replays) this.playtest.replay(recording);
    else this.playtest.stop();
    this.begin(replays ? 'replaying' : 'live');
  }

  private begin(mode: SessionState['mode']): void {
    this.set({ mode, isPaused: false, log: [] });
  }

  private step(count: number): void {
    const { scene } = this;
    const fired = Array.from({ length: count }, () => this.playtest.step(scene)).flat();
    if (fired.length === 0) return;
    const { log } = this.state;
    const firstId = (log.at(-1)?.id ?? 0) + 1;
    this.set({
      log: [...log, ...fired.map((event, index) => ({ ...event, id: firstId + index }))].slice(-MOST_LOGGED),
    });
  }

  private recast(): void {
    const cast = castOf(this.editor.state);
    const isAnother =
      cast.folder?.path !== this.state.cast.folder?.path ||
      cast.character?.name !== this.state.cast.character?.name;
    this.set({ cast });
    this.holdSheets();
    if (isAnother) this.restart();
  }

  /** Every bound animation's sheet is ready before its key is pressed. */
  private holdSheets(): void {
    const { clips, controls } = this.scene;
    const files = [...filesOf(controls), restOf(clips, controls.rest) ?? ''];
    const keys = files.flatMap((file) => this.state.cast.art.get(file)?.sheet ?? []);
    const held = keys.map((key) => sheetsOf(this.editor).hold(key));
    for (const release of this.releaseSheets) release();
    this.releaseSheets = held;
  }

  /** A gamepad drives while the keyboard is in another panel, but not from another window. */
  private readGamepads(): void {
    const pads = navigator.getGamepads();
    const held = heldOnPads(document.hasFocus() ? pads : []);
    for (const button of [...this.padButtons, ...held]) this.playtest.setButton(button, held.has(button));
    this.padButtons = held;
    const hasGamepad = pads.some((pad) => pad !== null);
    if (hasGamepad !== this.state.hasGamepad) this.set({ hasGamepad });
  }
}
