import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';
import { openTargets } from '../../animation/opening';
import { hasDocument, type SomeHandlers } from '../../core/handler';

const hasFolder = (state: EditorState) => state.libraryFolder !== undefined;
const hasWork = (state: EditorState) => hasDocument(state) || hasFolder(state);

// Loaded when first asked for, to keep them out of the start.
const exportDialog = () => import('./ExportDialog');
const exporting = () => import('./exporting');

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
