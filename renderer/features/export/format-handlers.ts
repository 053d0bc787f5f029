import { hasDocument } from '../../animation/active';
import { openTargets } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import type { SomeHandlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { hasFolder, libraryPath } from '../../workspace/library';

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
        await editor.call('chooseToOpen', { kind: 'import', near: libraryPath(editor.state) }),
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
