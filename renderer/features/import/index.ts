import { Import } from 'lucide-react';
import { withoutOrigin } from '#shared/animation/origin';
import { animationDocuments } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import { edit } from '../../animation/editing';
import { openers, openTargets, pathsOfKind } from '../../animation/opening';
import { hasSourceNews, originKeyOf, origins } from '../../animation/origins';
import { ANIMATION_ROWS } from '../../animation/slots';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import type { EditorState } from '../../core/state';
import { loadedLater } from '../../ui/loaded-later';
import { libraryPath } from '../../workspace/library';

const hasOrigin = (state: EditorState): boolean => originKeyOf(activeDocument(state)) !== undefined;

const canImportAgain = (state: EditorState): boolean => hasOrigin(state) && !origins.of(state).isImporting;

/** Other tools' files become animations, and those follow their files. */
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
    importAgain: {
      run: async (editor) => (await import('./again')).importAgain(editor),
      isEnabled: canImportAgain,
    },
    reviewImport: {
      icon: Import,
      run: async (editor) => (await import('./again')).reviewImportAgain(editor),
      isEnabled: canImportAgain,
    },
    forgetImport: {
      run: (editor) => edit(editor, 'command.forgetImport', withoutOrigin),
      isEnabled: canImportAgain,
    },
  },
  panels: [
    {
      slot: SLOTS.aboveCentre,
      component: loadedLater(() => import('./OriginBanner')),
      shows: hasSourceNews,
      order: 0.25,
    },
    { slot: ANIMATION_ROWS, component: loadedLater(() => import('./OriginRow')), shows: hasOrigin },
  ],
  start(editor) {
    openers.add(editor, (targets) => {
      const files = pathsOfKind(targets, 'import');
      const question = { files, folder: libraryPath(editor.state), isSuggestion: true };
      // Not awaited: its dialog needs the window, which at the start is waiting for the files to open.
      if (files.length > 0)
        void import('./ImportDialog').then(({ showImport }) => showImport(editor, question));
    });
    let isFollowing = false;
    editor.observe(
      (state) => new Set(animationDocuments(state).flatMap((each) => originKeyOf(each) ?? [])),
      (keys) => {
        isFollowing ||= keys.size > 0;
        if (isFollowing) void import('./follow-origins').then(({ followOrigins }) => followOrigins(editor));
      },
    );
  },
} satisfies Feature;
