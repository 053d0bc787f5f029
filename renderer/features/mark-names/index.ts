import { TextSearch } from 'lucide-react';
import { hasDocument } from '../../animation/active';
import type { Feature } from '../../core/feature';
import { hasFolder } from '../../workspace/library';

/** Finding and renaming the name of a box, a point or an event across the project. */
export const markNamesFeature = {
  commands: {
    findMarks: {
      icon: TextSearch,
      run: async (editor) => (await import('./FindMarks')).showFindMarks(editor),
      isEnabled: (state) => hasFolder(state) || hasDocument(state),
    },
  },
} satisfies Feature;
