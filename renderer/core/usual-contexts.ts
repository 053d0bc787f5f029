import { isTextKey } from '#shared/commands/keys';
import type { Context } from './contexts';

/** Keys with which a focused button, list or divider is worked. */
const CONTROL_KEYS = /^(Shift\+)?(Space|Enter|Home|End|Arrow\w+)$/;

/** The contexts that belong to no feature. */
export const USUAL_CONTEXTS: readonly Context[] = [
  {
    id: 'text',
    keeps({ chord, isComposing }, { state, finishTyping }) {
      // In a dialog, a field that has no typing to give up leaves Escape to the dialog.
      const leavesEscape = state.modals.length > 0 && !finishTyping && !isComposing;
      return chord === 'Escape' ? !leavesEscape : isTextKey(chord);
    },
  },
  { id: 'control', keeps: ({ chord }) => CONTROL_KEYS.test(chord) },
  {
    id: 'dialog',
    holds: ({ modals, contextMenu }) => modals.length > 0 || contextMenu !== undefined,
    keeps: () => true,
  },
  {
    id: 'notice',
    holds: ({ notices }) => notices.length > 0,
    commands: { cancel: { run: (editor) => editor.set({ notices: [] }) } },
  },
  { id: 'editor', holds: () => true },
  { id: 'window', holds: () => true },
];
