import { openTargets } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { tabsOf } from '../../workspace/documents';
import { hasFolder } from '../../workspace/library';
import { Welcome } from './Welcome';

const openExample = async (editor: Editor, example: 'pip' | 'nib') =>
  openTargets(editor, await editor.call('openExample', { example }));

/** What the window shows while nothing is open. */
export const welcomeFeature = {
  commands: {
    openExample: { run: (editor) => openExample(editor, 'pip') },
    openTopDownExample: { run: (editor) => openExample(editor, 'nib') },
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
