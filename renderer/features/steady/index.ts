import { AlignEndHorizontal } from 'lucide-react';
import { hasKeyframes } from '../../animation/active';
import { hasSheet } from '../../animation/sheets';
import { INSPECTOR_SECTIONS } from '../../animation/slots';
import type { Feature } from '../../core/feature';
import { isInLibrary } from '../../workspace/library-rows';
import { isBaked, SourceSection } from './SourceSection';

/** Making frames one size, and aligned, and the source of a baked animation. */
export const steadyFeature = {
  commands: {
    steady: {
      icon: AlignEndHorizontal,
      run: async (editor) => (await import('./SteadyDialog')).showSteady(editor),
      isEnabled: (state) => isInLibrary(state) || (hasSheet(state) && hasKeyframes(state)),
    },
    chooseSource: {
      run: async (editor) => (await import('./source')).chooseSource(editor),
      isEnabled: isBaked,
    },
  },
  panels: [{ slot: INSPECTOR_SECTIONS, component: SourceSection, shows: isBaked, order: 0.5 }],
} satisfies Feature;
