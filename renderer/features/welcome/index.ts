import { openTargets } from '../../animation/opening';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { tabsOf } from '../../workspace/documents';
import { hasFolder } from '../../workspace/library';
import { Welcome } from './Welcome';

/** What the window shows while nothing is open. */
export const welcomeFeature = {
  commands: {
    openExample: { run: async (editor) => openTargets(editor, await editor.call('openExample', {})) },
  },
  panels: [
    {
      slot: SLOTS.cover,
      component: Welcome,
      order: 1,
      shows: (state) => tabsOf(state).length === 0 && !hasFolder(state),
    },
  ],
} satisfies Feature;
