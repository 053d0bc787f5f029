import { shallow } from 'zustand/shallow';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { restingFile } from '#shared/character/clips';
import { Pacer } from '#shared/character/play/pacer';
import { Playtest } from '#shared/character/play/playtest';
import type { FiredEvent, Scene } from '#shared/character/play/run';
import type { System } from '#shared/engine/game-loop';
import type { Cast } from '#shared/project/cast';
import { activeKnowsPivots, updateRate } from '../../animation/active';
import { activeCast, UNFILED_MOVES } from '../../animation/cast';
import { fittedBox } from '../../animation/hurt-box';
import type { Editor } from '../../core/editor';
import { notify } from '../../core/notices';
import { gameInputs } from '../../core/watched-input';
import { dropDocuments } from '../../workspace/documents';
import { dummyFor, idOfDummy, type Dummy } from './dummy';
import { playtesting } from './entering';
import { Fight } from './fight';
import { gamepadReader } from './gamepads';
import { sceneOf } from './scene';
import { FIRST_STATE, type SessionState } from './session-state';
import { holdSheets } from './stage-sheets';
import { playSounds, startSounds } from './stage-sounds';

const MOST_LOGGED = 50;
/** What the scene is made of. */
const STAGED = ['cast', 'dummy', 'knowsPivots', 'asAuthored', 'mode'] as const;

/** An open play-test: runs the rules in the editor's loop, on the editor's documents. */
export class Session implements System {
  readonly playtest: Playtest;
  readonly store: StoreApi<SessionState>;
  readonly fight = new Fight();

  private readonly pacer = new Pacer();
  private readonly readGamepads = gamepadReader(this);

  constructor(readonly editor: Editor) {
    const { view } = playtesting.of(editor.state);
    this.store = createStore<SessionState>(() => ({ ...FIRST_STATE, ...view, ...this.casts() }));
    this.playtest = new Playtest(sceneOf(editor, this.state));
    this.store.subscribe((now, before) => {
      if (STAGED.some((part) => now[part] !== before[part])) this.restage();
      editor.loop.wake();
    });
  }

  /** Returns the function that ends it. */
  start(): () => void {
    const { editor } = this;
    const { frameCap } = editor.loop;
    const stops = [
      editor.observe(
        (state) => [activeCast(state), activeKnowsPivots(state), playtesting.of(state).dummy],
        () => this.recast(),
      ),
      // A hurt box is fitted to the art once its sheet has been read.
      editor.observe(
        () => JSON.stringify(this.castsOnStage.map((cast) => fittedBox(editor, cast))),
        () => this.restage(),
      ),
      // A game that updates faster than the editor draws is shown as fast as the display allows.
      editor.observe(updateRate, (rate) => (editor.loop.frameCap = Math.max(frameCap, rate))),
      editor.loop.add(this),
      holdSheets(this),
      startSounds(this),
      gameInputs.add(editor, () => this.playtest.run.input),
    ];
    return () => {
      if (this.state.mode === 'recording') this.toggleRecording();
      for (const stop of stops) stop();
      const { asAuthored, showsBoxes, showsOverlay, showsMoves } = this.state;
      playtesting.set(editor, { view: { asAuthored, showsBoxes, showsOverlay, showsMoves } });
      editor.loop.frameCap = frameCap;
      dropDocuments(editor, [UNFILED_MOVES]);
    };
  }

  get state(): SessionState {
    return this.store.getState();
  }

  set(changes: Partial<SessionState>): void {
    this.store.setState(changes);
  }

  get scene(): Scene {
    return this.playtest.scene;
  }

  /** The built-in dummy has none. */
  castOf(who: FiredEvent['by']): Cast | undefined {
    const { cast, dummy } = this.state;
    return who === 'player' ? cast : typeof dummy === 'string' ? undefined : dummy;
  }

  get castsOnStage(): Cast[] {
    return [this.castOf('player'), this.castOf('dummy')].filter((cast) => cast !== undefined);
  }

  update(deltaTime: number): void {
    this.readGamepads();
    if (this.isBusy()) this.step(this.pacer.stepsIn(deltaTime, this.scene.rate * this.state.speed));
  }

  isBusy(): boolean {
    return (
      !this.state.isPaused && restingFile(this.state.cast.character, this.state.cast.clips) !== undefined
    );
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
    playtesting.set(this.editor, { recording, placedFor: undefined });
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
    const { playtest, fight } = this;
    const fired = Array.from({ length: count }, () => {
      const { events, hits } = playtest.step();
      fight.follow(playtest.run, hits);
      return events;
    }).flat();
    if (fired.length > 0) this.onFired(fired);
    if (!shallow(fight.score, this.state.score)) this.set({ score: fight.score });
  }

  /** The events of both characters pass through here. `castOf(event.by)` tells whose each is. */
  private onFired(fired: readonly FiredEvent[]): void {
    playSounds(this, fired);
    const { log } = this.state;
    const firstId = (log.at(-1)?.id ?? 0) + 1;
    this.set({
      log: [...log, ...fired.map((event, index) => ({ ...event, id: firstId + index }))].slice(-MOST_LOGGED),
    });
  }

  private casts(): Pick<SessionState, 'cast' | 'dummy' | 'knowsPivots'> {
    const { state } = this.editor;
    const cast = activeCast(state);
    return { cast, dummy: dummyFor(state, cast), knowsPivots: activeKnowsPivots(state) };
  }

  private recast(): void {
    const before = this.state;
    this.set(this.casts());
    const { cast, dummy } = this.state;
    // The dummy that comes with the first hit box joins the run as it is.
    const isChosen = playtesting.of(this.editor.state).dummy !== undefined;
    const isAnother = (a: Dummy, b: Dummy) => idOfDummy(a) !== idOfDummy(b);
    if (isAnother(cast, before.cast) || (isChosen && isAnother(dummy, before.dummy))) this.restart();
  }

  private restage(): void {
    const { playtest, fight, scene: before } = this;
    playtest.scene = sceneOf(this.editor, this.state);
    fight.forgetAdvantage();
    const hasMoved = before.dummy?.distance !== this.scene.dummy?.distance;
    if (hasMoved && this.state.mode === 'live' && !fight.hasBegun) return this.restart();
    if (this.state.isPaused) playtest.run.takeUp(this.scene);
    this.set({ score: fight.score });
  }
}
