import { FileCheck, Share, Sheet } from 'lucide-react';
import { hasDocument } from '../../animation/active';
import type { Editor } from '../../core/editor';
import type { Handlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { hasFolder } from '../../workspace/library';

const hasWork = (state: EditorState) => hasDocument(state) || hasFolder(state);

// Loaded when first asked for, to keep them out of the start.
const exportDialog = () => import('./show-export');
const exporting = () => import('./exporting');

const showExport = async (editor: Editor) => (await exportDialog()).showExport(editor);

export const exportCommands = {
  export: { icon: Share, run: showExport, isEnabled: hasWork },
  exportAgain: {
    async run(editor) {
      if (!(await (await exporting()).exportAgain(editor))) await showExport(editor);
    },
    isEnabled: (state) => hasWork(state) && !state.jobs.some(({ label }) => label === 'export.running'),
  },
  exportReview: {
    icon: FileCheck,
    run: async (editor) => (await exportDialog()).showExport(editor, { format: 'review', scope: 'project' }),
    isEnabled: hasFolder,
  },
  exportTable: {
    icon: Sheet,
    run: async (editor) => (await exportDialog()).showExport(editor, { format: 'csv', scope: 'folder' }),
    isEnabled: hasFolder,
  },
} satisfies Handlers;
