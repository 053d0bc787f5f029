import { pick } from '#shared/animation/edits';
import type { Keyframe } from '#shared/animation/model';
import { clamp } from '#shared/basics/geometry';
import { cursorOf } from '#shared/editing/selection';
import type { System } from '#shared/engine/game-loop';
import { Playhead } from '#shared/engine/playhead';
import { Schedule } from '#shared/engine/schedule';
import type { Editor } from '../core/editor';
import { ExtensionPoint, service, Slice } from '../core/extending';
import type { EditorState } from '../core/state';
import { activeEngine, activeKeyframes, activeSnapshot, updateRate } from './active';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 1.5, 2, 4];

export const transport = new Slice({
  isPlaying: false,
  speed: 1,
  playsSelection: false,
  /** The designer has asked to hear this animation. One that plays only because it was opened is silent. */
  isHeard: false,
});

/** Who hears of the keyframes that begin: by playing, or by the designer's going to them. */
export const keyframeListeners = new ExtensionPoint<(keyframes: readonly Keyframe[]) => void>();

/** Undefined when playing as authored. */
const gameRate = (state: EditorState): number | undefined =>
  state.preferences.playsAsGame ? updateRate(state) : undefined;

/** The active animation's playhead. It lives outside the store, so that playing causes no React work. */
class Playback implements System {
  private playhead = new Playhead();
  /** When only the selection plays: the place in the animation of each keyframe that does. */
  private places: number[] | undefined;
  /** Stopped by reaching the end, not by the designer: the next animation shown should play. */
  private hasPlayedOut = false;

  /** The designer has put it where it is, by pausing or scrubbing, since the selection was made. */
  private isPlaced = false;

  /** Playing starts at the very start of a keyframe, which the playhead does not count as entering it. */
  private isAboutToBegin = false;

  constructor(private readonly editor: Editor) {}

  init(): void {
    const { editor } = this;
    editor.observe(
      ({ activeId }) => activeId,
      () => this.restart(),
    );
    editor.observe(
      (state) => [
        activeSnapshot(state)?.content,
        transport.of(state).playsSelection &&
          transport.of(state).isPlaying &&
          activeSnapshot(state)?.selection,
      ],
      () => this.loadClip(),
    );
    editor.observe(
      (state) => [activeSnapshot(state)?.selection],
      () => {
        this.isPlaced = false;
        this.followSelection();
      },
    );
  }

  /** The playing keyframe's place in the animation. */
  get index(): number {
    return this.places?.[this.playhead.index] ?? this.playhead.index;
  }

  /** The place that a step goes on from. A playhead that runs, or has run out, is wherever chance has it. */
  get cursor(): number {
    const snapshot = activeSnapshot(this.editor.state);
    const selected = snapshot
      ? cursorOf(
          snapshot.selection,
          snapshot.content.keyframes.map(({ id }) => id),
        )
      : -1;
    return this.isPlaced || selected < 0 ? this.index : selected;
  }

  get keyframe(): Keyframe | undefined {
    return this.playhead.keyframe;
  }

  /** Seconds that the keyframe has been showing. */
  get elapsed(): number {
    return this.playhead.elapsed;
  }

  /** It has run to its end, and rests there. */
  get isPlayedOut(): boolean {
    return this.hasPlayedOut && !this.isPlaced && this.playhead.isFinished;
  }

  /** Seconds from the animation's start. */
  get time(): number {
    return Schedule.of(activeKeyframes(this.editor.state)).startOf(this.index) + this.playhead.elapsed;
  }

  toggle(): void {
    this.setPlaying(!transport.of(this.editor.state).isPlaying);
    this.letBeHeard();
  }

  letBeHeard(): void {
    transport.set(this.editor, { isHeard: true });
  }

  scrubTo(time: number): void {
    const schedule = Schedule.of(activeKeyframes(this.editor.state));
    const within = clamp(time, 0, schedule.duration);
    const index = schedule.indexAt(within);
    this.isPlaced = true;
    const isAnother = index !== this.index;
    this.place(index, within - schedule.startOf(index));
    if (isAnother) this.announce([this.playhead.index]);
  }

  /** Goes to a keyframe for the designer, who then hears it. */
  show(index: number, elapsed = 0): void {
    this.place(index, elapsed);
    this.announce([this.playhead.index]);
  }

  update(deltaTime: number): void {
    if (!this.isBusy()) return;
    const first = this.isAboutToBegin ? [this.playhead.index] : [];
    this.isAboutToBegin = false;
    const entered = this.playhead.play(
      deltaTime * transport.of(this.editor.state).speed,
      gameRate(this.editor.state),
      activeEngine(this.editor.state),
    );
    if (transport.of(this.editor.state).isHeard) this.announce([...first, ...entered]);
    if (!this.playhead.isFinished) return;
    this.hasPlayedOut = true;
    transport.set(this.editor, { isPlaying: false });
  }

  isBusy(): boolean {
    return transport.of(this.editor.state).isPlaying && this.keyframe !== undefined;
  }

  private setPlaying(isPlaying: boolean): void {
    if (isPlaying && this.playhead.isFinished) this.playhead.show(0);
    this.hasPlayedOut = false;
    this.isPlaced = !isPlaying;
    this.isAboutToBegin = isPlaying && this.playhead.elapsed === 0;
    transport.set(this.editor, { isPlaying });
  }

  private place(index: number, elapsed = 0): void {
    this.playhead.show(this.places?.indexOf(index) ?? index, elapsed);
    this.editor.loop.wake();
  }

  private announce(entered: readonly number[]): void {
    if (entered.length === 0) return;
    const { state } = this.editor;
    const keyframes = entered.flatMap((index) => activeKeyframes(state)[this.places?.[index] ?? index] ?? []);
    for (const listener of keyframeListeners.of(state)) listener(keyframes);
  }

  private restart(): void {
    this.playhead = new Playhead();
    this.loadClip();
    transport.set(this.editor, { isHeard: false });
    if (this.hasPlayedOut) this.setPlaying(!transport.of(this.editor.state).isPlaying);
    this.followSelection();
  }

  private loadClip(): void {
    const { state } = this.editor;
    const snapshot = activeSnapshot(state);
    const ids =
      transport.of(state).playsSelection && transport.of(state).isPlaying
        ? snapshot?.selection.ids
        : undefined;
    if (snapshot && ids && ids.size > 0) {
      this.places = snapshot.content.keyframes.flatMap(({ id }, place) => (ids.has(id) ? place : []));
      this.playhead.setClip({ keyframes: pick(snapshot.content, ids), loop: true });
    } else {
      this.places = undefined;
      this.playhead.setClip(snapshot?.content ?? { keyframes: [], loop: true });
    }
  }

  /** While paused, the preview shows what is selected. Playing never moves the selection. */
  private followSelection(): void {
    const { state } = this.editor;
    const ids = activeSnapshot(state)?.selection.ids;
    if (transport.of(state).isPlaying || !ids?.size || ids.has(this.keyframe?.id ?? -1)) return;
    this.place(activeKeyframes(state).findIndex(({ id }) => ids.has(id)));
  }
}

export const playbackOf = service((editor) => new Playback(editor));
