// What the preview sounds like: the active animation's sounds, and those of its effects.
import type { Frame } from '#shared/animation/model';
import { activeDocument } from '../../animation/active';
import { shownIn } from '../../animation/art';
import { keyframeListeners, playbackOf, transport } from '../../animation/playback';
import { foundSoundsOf, keepSounds, soundFor, type SoundOwner } from '../../animation/sounds';
import { speakerOf, speaking } from '../../animation/speaker';
import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';
import { activeEffects } from './effect-track';

function ownersIn(state: EditorState): SoundOwner[] {
  const document = activeDocument(state);
  return document ? [shownIn(document), ...activeEffects(state).values()] : [];
}

export const hasSounds = (editor: Editor): boolean =>
  foundSoundsOf(editor, ownersIn(editor.state)).length > 0;

/** Under a dialog or behind another window, no key could pause it. */
const mayBeHeard = (state: EditorState): boolean =>
  !speaking.of(state).isStageOpen && state.modals.length === 0 && document.hasFocus();

export function hear(editor: Editor, path: string | undefined, frames: readonly Frame[]): void {
  if (!mayBeHeard(editor.state)) return;
  const events = frames.flatMap((frame) => frame.events ?? []);
  speakerOf(editor).play(events.map((event) => soundFor(editor, path, event)));
}

export function followPreviewSounds(editor: Editor): void {
  keepSounds(editor, ownersIn);
  keyframeListeners.add(editor, (keyframes) => {
    // Stepping quickly through a move should not pile its sounds up.
    if (!transport.of(editor.state).isPlaying && mayBeHeard(editor.state)) speakerOf(editor).stop();
    hear(editor, activeDocument(editor.state)?.path, keyframes);
  });
  editor.observe(
    (state) => [state.activeId, state.preferences.isMuted, speaking.of(state)],
    () => speakerOf(editor).stop(),
  );
  // The last sound of an animation that has played out rings on.
  editor.observe(
    (state) => transport.of(state).isPlaying,
    (isPlaying) => {
      const isPaused = !isPlaying && !playbackOf(editor).isPlayedOut;
      if (isPaused && !speaking.of(editor.state).isStageOpen) speakerOf(editor).stop();
    },
  );
}
