import type { Context } from './contexts';
import { textKeeps } from './typing';

/** Keys with which a focused button, list or divider is worked. */
const CONTROL_KEYS = /^(Shift\+)?(Space|Enter|Home|End|Arrow\w+)$/;

/** The contexts that belong to no feature. */
export const USUAL_CONTEXTS: readonly Context[] = [
  { id: 'text', keeps: textKeeps },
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
