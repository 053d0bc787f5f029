import { clamp } from '#shared/basics/geometry';
import type { PlacedEffect } from '#shared/character/rig/effect-track';
import type { System } from '#shared/engine/game-loop';
import { updateRate } from '../../animation/active';
import { artKeysOf } from '../../animation/art';
import { playbackOf, transport } from '../../animation/playback';
import { pictureOf, type Picture } from '../../canvas/pictures';
import { sheetsOf } from '../../canvas/sheet-cache';
import type { Editor } from '../../core/editor';
import { service } from '../../core/extending';
import type { EditorState } from '../../core/state';
import { activeEffects, activeTrack, lookIn } from './effect-track';
import { hear } from './preview-sounds';

const NONE: readonly PlacedEffect[] = [];
/** A time that is meant to fall on an update may be a little short of it. */
const SLACK = 1e-3;

/** The effects under the preview's playhead. When an animation has played out, they go on to their own end. */
class PreviewEffects implements System {
  /** Seconds since it played out. */
  private overtime = 0;
  private heard = -1;

  constructor(private readonly editor: Editor) {}

  init(): void {
    const { editor } = this;
    const keysIn = (state: EditorState) =>
      [...activeEffects(state).values()]
        .map(artKeysOf)
        .flatMap(({ sheet, source }) => [sheet ?? [], source ?? []].flat());
    editor.observe(keysIn, sheetsOf(editor).holder());
  }

  get shown(): readonly PlacedEffect[] {
    return activeTrack(this.editor.state).updates[this.now] ?? NONE;
  }

  pictureOf({ path, keyframe }: PlacedEffect): Picture | undefined {
    const { state } = this.editor;
    const member = activeEffects(state).get(path);
    const look = lookIn(state, member?.animation);
    return member && pictureOf(sheetsOf(this.editor), artKeysOf(member), keyframe.frame, look);
  }

  update(deltaTime: number): void {
    const { isPlaying, isHeard, speed } = transport.of(this.editor.state);
    const goesOn = this.isBusy();
    if (goesOn) this.overtime += deltaTime * speed;
    else if (!playbackOf(this.editor).isPlayedOut) this.overtime = 0;
    const { now } = this;
    const isMoving = isPlaying || goesOn;
    if (isHeard && isMoving) this.hearUpTo(now);
    // Playing from a pause begins with the update that is showing.
    this.heard = isMoving ? now : now - 1;
  }

  isBusy(): boolean {
    return playbackOf(this.editor).isPlayedOut && this.now < activeTrack(this.editor.state).updates.length;
  }

  /** Counted from the keyframe's own start, so that an effect begins exactly with it at any rate. */
  private get now(): number {
    const { state } = this.editor;
    const [{ starts }, { index, elapsed, isPlayedOut }] = [activeTrack(state), playbackOf(this.editor)];
    const [start = 0, end = 1] = starts.slice(index, index + 2);
    const updatesIn = (seconds: number) => Math.floor(seconds * updateRate(state) + SLACK);
    return isPlayedOut ? end + updatesIn(this.overtime) : clamp(start + updatesIn(elapsed), start, end - 1);
  }

  private hearUpTo(now: number): void {
    const { state } = this.editor;
    const { updates } = activeTrack(state);
    const passed = updates.slice(now < this.heard ? 0 : this.heard + 1, now + 1).flat();
    for (const { path, keyframe, hasEntered } of passed)
      if (hasEntered) hear(this.editor, activeEffects(state).get(path)?.path, [keyframe.frame]);
  }
}

export const previewEffectsOf = service((editor) => new PreviewEffects(editor));
