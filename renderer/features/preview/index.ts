import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { previewCommands } from './commands';
import { previewEffectsOf } from './preview-effects';
import { followPreviewSounds } from './preview-sounds';
import { PreviewPanel } from './PreviewPanel';

/** The animation playing, as authored or as in the game. */
export const previewFeature = {
  commands: previewCommands,
  panels: [{ slot: SLOTS.upperRight, component: PreviewPanel }],
  start(editor) {
    editor.loop.add(previewEffectsOf(editor));
    followPreviewSounds(editor);
  },
} satisfies Feature;
