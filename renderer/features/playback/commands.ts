import { clamp } from '#shared/basics/geometry';
import { selectByClick } from '#shared/editing/selection';
import { BACKGROUNDS } from '#shared/settings';
import { activeDocument, activeSnapshot, hasKeyframes } from '../../animation/active';
import { select } from '../../animation/editing';
import { SPEEDS } from '../../animation/playback';
import { sheetKeyOf } from '../../animation/sheets';
import { askForUpdateRate } from '../../animation/update-rate';
import type { Editor } from '../../core/editor';
import { togglePreference, toggleState, type Handler, type SomeHandlers } from '../../core/handler';
import { activeFolder } from '../../workspace/library';

/** Stepping pauses, and takes the selection along. With Shift it extends the selection, and does not wrap. */
const step = (target: (index: number, count: number) => number): Handler => ({
  run(editor, { shift }) {
    const snapshot = activeSnapshot(editor.state);
    if (!snapshot) return;
    const order = snapshot.content.keyframes.map(({ id }) => id);
    const wanted = target(editor.playback.index, order.length);
    const index = shift ? clamp(wanted, 0, order.length - 1) : (wanted + order.length) % order.length;
    editor.set({ isPlaying: false });
    select(
      editor,
      selectByClick(snapshot.selection, order, order[index] ?? 0, { range: shift, toggle: false }),
    );
    editor.playback.show(index);
  },
  isEnabled: hasKeyframes,
});

const changeSpeed = (by: 1 | -1): Handler => ({
  run: (editor) =>
    editor.set({ speed: SPEEDS[SPEEDS.indexOf(editor.state.speed) + by] ?? editor.state.speed }),
});

function toggleGhost(editor: Editor): void {
  const { state, playback } = editor;
  const snapshot = activeSnapshot(state);
  // While playing, the frame under the playhead is chance. The selected one is what the designer pointed at.
  const selected = snapshot?.content.keyframes.find(({ id }) => id === snapshot.selection.anchor);
  const frame = (state.isPlaying && selected) || playback.keyframe;
  const sheetKey = sheetKeyOf(activeDocument(state));
  editor.set({ ghost: !state.ghost && frame && sheetKey ? { frame, sheetKey } : undefined });
}

export const playbackHandlers = {
  playPause: { run: (editor) => editor.playback.toggle(), isEnabled: hasKeyframes },
  previousFrame: step((index) => index - 1),
  nextFrame: step((index) => index + 1),
  firstFrame: step(() => 0),
  lastFrame: step((_index, count) => count - 1),
  slower: changeSpeed(-1),
  faster: changeSpeed(1),
  playSelection: toggleState('playsSelection'),
  playAsGame: togglePreference('playsAsGame'),
  setUpdateRate: { run: askForUpdateRate, isEnabled: (state) => activeFolder(state) !== undefined },
  flip: toggleState('isFlipped'),
  onionSkin: togglePreference('onionSkin'),
  showStats: togglePreference('showStats'),
  pinGhost: {
    run: toggleGhost,
    isEnabled: (state) => state.ghost !== undefined || hasKeyframes(state),
    isChecked: ({ ghost }) => ghost !== undefined,
  },
  nextBackground: {
    run(editor) {
      const next = BACKGROUNDS.indexOf(editor.state.preferences.background) + 1;
      editor.prefer({ background: BACKGROUNDS[next] ?? BACKGROUNDS[0] });
    },
  },
} satisfies SomeHandlers;
