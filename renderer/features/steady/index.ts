import { AlignEndHorizontal, Paintbrush } from 'lucide-react';
import { isOnProduct } from '#shared/animation/baked';
import { activeSnapshot, hasKeyframes } from '../../animation/active';
import { hasSheet } from '../../animation/sheets';
import type { Feature } from '../../core/feature';
import type { EditorState } from '../../core/state';
import { isInLibrary } from '../../workspace/library-rows';

function isBaked(state: EditorState): boolean {
  const animation = activeSnapshot(state)?.content;
  return animation !== undefined && isOnProduct(animation);
}

/** Making frames one size, and aligned, and the source of a baked animation. */
export const steadyFeature = {
  commands: {
    steady: {
      icon: AlignEndHorizontal,
      run: async (editor) => (await import('./SteadyDialog')).showSteady(editor),
      isEnabled: (state) => isInLibrary(state) || (hasSheet(state) && hasKeyframes(state)),
    },
    chooseSource: {
      icon: Paintbrush,
      run: async (editor) => (await import('./source')).chooseSource(editor),
      isEnabled: isBaked,
    },
  },
} satisfies Feature;
