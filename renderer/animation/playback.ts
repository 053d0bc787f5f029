import { pick } from '#shared/animation/edits';
import type { Keyframe } from '#shared/animation/model';
import { clamp } from '#shared/basics/geometry';
import { cursorOf } from '#shared/editing/selection';
import type { System } from '#shared/engine/game-loop';
import { Playhead } from '#shared/engine/playhead';
import { Schedule } from '#shared/engine/schedule';
import type { Editor } from '../core/editor';
import { service, Slice } from '../core/extending';
import type { EditorState } from '../core/state';
import { activeEngine, activeKeyframes, activeSnapshot, updateRate } from './active';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 1.5, 2, 4];

export const transport = new Slice({ isPlaying: false, speed: 1, playsSelection: false });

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

  /** Seconds from the animation's start. */
  get time(): number {
    return Schedule.of(activeKeyframes(this.editor.state)).startOf(this.index) + this.playhead.elapsed;
  }

  toggle(): void {
    const isPlaying = !transport.of(this.editor.state).isPlaying;
    if (isPlaying && this.playhead.isFinished) this.playhead.show(0);
    this.hasPlayedOut = false;
    this.isPlaced = !isPlaying;
    transport.set(this.editor, { isPlaying });
  }

  scrubTo(time: number): void {
    const schedule = Schedule.of(activeKeyframes(this.editor.state));
    const within = clamp(time, 0, schedule.duration);
    const index = schedule.indexAt(within);
    this.isPlaced = true;
    this.show(index, within - schedule.startOf(index));
  }

  show(index: number, elapsed = 0): void {
    this.playhead.show(this.places?.indexOf(index) ?? index, elapsed);
    this.editor.loop.wake();
  }

  update(deltaTime: number): void {
    if (!this.isBusy()) return;
    this.playhead.play(
      deltaTime * transport.of(this.editor.state).speed,
      gameRate(this.editor.state),
      activeEngine(this.editor.state),
    );
    if (!this.playhead.isFinished) return;
    this.hasPlayedOut = true;
    transport.set(this.editor, { isPlaying: false });
  }

  isBusy(): boolean {
    return transport.of(this.editor.state).isPlaying && this.keyframe !== undefined;
  }

  private restart(): void {
    this.playhead = new Playhead();
    this.loadClip();
    if (this.hasPlayedOut) this.toggle();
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
    this.show(activeKeyframes(state).findIndex(({ id }) => ids.has(id)));
  }
}

export const playbackOf = service((editor) => new Playback(editor));
