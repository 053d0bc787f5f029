import { Import } from 'lucide-react';
import { openers, openTargets, pathsOfKind } from '../../animation/opening';
import type { Feature } from '../../core/feature';
import { libraryPath } from '../../workspace/library';

/** Other tools' files become animations. */
export const importFeature = {
  commands: {
    import: {
      icon: Import,
      run: async (editor) =>
        openTargets(
          editor,
          await editor.call('chooseToOpen', { kind: 'import', near: libraryPath(editor.state) }),
        ),
    },
  },
  start: (editor) =>
    openers.add(editor, (targets) => {
      const sources = pathsOfKind(targets, 'import');
      // Not awaited: its dialog needs the window, which at the start is waiting for the files to open.
      if (sources.length > 0)
        void import('./ImportDialog').then(({ showImport }) => showImport(editor, sources));
    }),
} satisfies Feature;
