import { Activity, Contrast, FlipVertical2, Gamepad2, Ghost, Layers, Volume2, VolumeX } from 'lucide-react';
import { BACKGROUNDS } from '#shared/settings';
import { activeSnapshot, hasKeyframes } from '../../animation/active';
import { pinGhost, pinned } from '../../animation/backdrop';
import { playbackOf, transport } from '../../animation/playback';
import { askForUpdateRate } from '../../animation/update-rate';
import type { Editor } from '../../core/editor';
import { toggleIn, togglePreference, type Handlers } from '../../core/handler';
import { activeFolder } from '../../workspace/library';
import { previewing } from './state';

function toggleGhost(editor: Editor): void {
  const { state } = editor;
  const snapshot = activeSnapshot(state);
  // While playing, the frame under the playhead is chance. The selected one is what the designer pointed at.
  const selected = snapshot?.content.keyframes.find(({ id }) => id === snapshot.selection.anchor);
  const frame = (transport.of(state).isPlaying && selected) || playbackOf(editor).keyframe;
  pinGhost(editor, pinned.of(state).ghost ? undefined : frame);
}

export const previewCommands = {
  playAsGame: { icon: Gamepad2, ...togglePreference('playsAsGame') },
  setUpdateRate: { run: askForUpdateRate, isEnabled: (state) => activeFolder(state) !== undefined },
  flip: { icon: FlipVertical2, ...toggleIn(previewing, 'isFlipped') },
  onionSkin: { icon: Layers, ...togglePreference('onionSkin') },
  mute: {
    icon: Volume2,
    ...togglePreference('isMuted'),
    looks: ({ preferences }) => (preferences.isMuted ? { icon: VolumeX } : {}),
  },
  showStats: { icon: Activity, ...togglePreference('showStats') },
  pinGhost: {
    icon: Ghost,
    run: toggleGhost,
    isEnabled: (state) => pinned.of(state).ghost !== undefined || hasKeyframes(state),
    isChecked: (state) => pinned.of(state).ghost !== undefined,
  },
  nextBackground: {
    icon: Contrast,
    run(editor) {
      const next = BACKGROUNDS.indexOf(editor.state.preferences.background) + 1;
      editor.prefer({ background: BACKGROUNDS[next] ?? BACKGROUNDS[0] });
    },
  },
} satisfies Handlers;
