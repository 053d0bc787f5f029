import { isUnsaved } from '#shared/editing/document';
import type { Editor } from '../../core/editor';
import { activeDocument, type EditorState } from '../../core/state';
import { duplicateFiles, newInFolder, renameFile, targetFiles, trashFiles } from '../library/files';
import { closeFolder, closeTabs } from '../../workspace/closing';
import { newAnimation, openTargets } from '../../animation/opening';
import { save, saveAll, saveAs } from '../../workspace/saving';
import { hasDocument, isInLibrary, type SomeHandlers } from '../../core/handler';

const hasFolder = (state: EditorState) => state.libraryFolder !== undefined;
const hasFile = (state: EditorState) =>
  state.focus === 'library' ? isInLibrary(state) : activeDocument(state)?.path !== undefined;

const choose = (kind: 'files' | 'folder') => async (editor: Editor) =>
  openTargets(editor, await editor.call('chooseToOpen', { kind, near: editor.state.libraryFolder }));

export const fileHandlers = {
  new: { run: (editor) => newAnimation(editor) },
  newInFolder: { run: newInFolder, isEnabled: hasFolder },
  open: { run: choose('files') },
  openFolder: { run: choose('folder') },
  openExample: { run: async (editor) => openTargets(editor, await editor.call('openExample', {})) },
  save: { run: (editor) => save(editor, editor.state.activeId ?? ''), isEnabled: hasDocument },
  saveAs: { run: (editor) => saveAs(editor, editor.state.activeId ?? ''), isEnabled: hasDocument },
  saveAll: { run: (editor) => saveAll(editor), isEnabled: ({ documents }) => documents.some(isUnsaved) },
  rename: { run: renameFile, isEnabled: hasFile },
  duplicateFile: { run: duplicateFiles, isEnabled: hasFile },
  trash: { run: trashFiles, isEnabled: hasFile },
  reveal: {
    run: (editor) => editor.call('reveal', { path: targetFiles(editor.state)[0] ?? '' }),
    isEnabled: hasFile,
  },
  closeTab: { run: (editor) => closeTabs(editor, [editor.state.activeId ?? '']), isEnabled: hasDocument },
  closeFolder: { run: closeFolder, isEnabled: hasFolder },
  quit: { run: (editor) => editor.call('requestClose', {}) },
} satisfies SomeHandlers;
