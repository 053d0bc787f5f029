import type { Editor } from '../editor/editor';
import type { EditorState } from '../editor/state';
import { openTargets } from '../workspace/opening';
import { hasDocument, type SomeHandlers } from './handler';

const hasFolder = (state: EditorState) => state.libraryFolder !== undefined;
const hasWork = (state: EditorState) => hasDocument(state) || hasFolder(state);

// Loaded when first asked for, to keep them out of the start.
const exportDialog = () => import('../export/ExportDialog');
const exporting = () => import('../export/exporting');

const showExport = async (editor: Editor) => (await exportDialog()).showExport(editor);

export const formatHandlers = {
  import: {
    run: async (editor) =>
      openTargets(
        editor,
        await editor.call('chooseToOpen', { kind: 'import', near: editor.state.libraryFolder }),
      ),
  },
  export: { run: showExport, isEnabled: hasWork },
  exportAgain: {
    async run(editor) {
      if (!(await (await exporting()).exportAgain(editor))) await showExport(editor);
    },
    isEnabled: (state) => hasWork(state) && !state.jobs.some(({ label }) => label === 'export.running'),
  },
  exportTable: {
    run: async (editor) => (await exportDialog()).showExport(editor, { format: 'csv', scope: 'folder' }),
    isEnabled: hasFolder,
  },
} satisfies SomeHandlers;
