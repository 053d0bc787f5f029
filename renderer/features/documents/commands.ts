import { activeDocument, hasDocument } from '../../animation/active';
import { newAnimation, openTargets } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import type { SomeHandlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { closeFolder, closeTabs } from '../../workspace/closing';
import { hasFolder, isInLibrary, libraryPath, targetFiles } from '../../workspace/library';
import { awaitsSave, save, saveAll, saveAs } from '../../workspace/saving';
import { duplicateFiles, newInFolder, renameFile, trashFiles } from '../library/files';

const hasFile = (state: EditorState) =>
  state.focus === 'library' ? isInLibrary(state) : activeDocument(state)?.path !== undefined;

const choose = (kind: 'files' | 'folder') => async (editor: Editor) =>
  openTargets(editor, await editor.call('chooseToOpen', { kind, near: libraryPath(editor.state) }));

export const fileHandlers = {
  new: { run: (editor) => newAnimation(editor) },
  newInFolder: { run: newInFolder, isEnabled: hasFolder },
  open: { run: choose('files') },
  openFolder: { run: choose('folder') },
  openExample: { run: async (editor) => openTargets(editor, await editor.call('openExample', {})) },
  save: { run: (editor) => save(editor, editor.state.activeId ?? ''), isEnabled: hasDocument },
  saveAs: { run: (editor) => saveAs(editor, editor.state.activeId ?? ''), isEnabled: hasDocument },
  saveAll: { run: (editor) => saveAll(editor), isEnabled: ({ documents }) => documents.some(awaitsSave) },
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
