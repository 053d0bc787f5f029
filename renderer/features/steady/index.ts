import { AlignEndHorizontal } from 'lucide-react';
import { hasKeyframes } from '../../animation/active';
import { hasSheet } from '../../animation/sheets';
import type { Feature } from '../../core/feature';
import { isInLibrary } from '../../workspace/library-rows';

/** Making frames one size, and aligned. */
export const steadyFeature = {
  commands: {
    steady: {
      icon: AlignEndHorizontal,
      run: async (editor) => (await import('./SteadyDialog')).showSteady(editor),
      isEnabled: (state) => isInLibrary(state) || (hasSheet(state) && hasKeyframes(state)),
    },
  },
} satisfies Feature;
