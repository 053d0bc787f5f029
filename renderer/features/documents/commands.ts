import { File, FilePlus, FolderOpen, Redo2, Save, SaveAll, Undo2, X } from 'lucide-react';
import type { Direction } from '#shared/editing/history';
import { newAnimation, openTargets } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import type { Handler, Handlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { closeFolder, closeTabs } from '../../workspace/closing';
import { activeTab, tabsOf } from '../../workspace/documents';
import { hasFolder, libraryPath } from '../../workspace/library';
import { awaitsSave, save, saveAll, saveAs } from '../../workspace/saving';
import { nextStep, undoOrRedo } from '../../workspace/steps';
import { cycleTabs } from '../../workspace/tabs';

const travelling = (id: 'undo' | 'redo', direction: Direction): Handler => ({
  run: (editor) => undoOrRedo(editor, direction),
  isEnabled: (state) => nextStep(state, direction) !== undefined,
  looks(state) {
    const step = nextStep(state, direction);
    return { label: step && { key: `menu.${id}Step`, params: { step: step.label } } };
  },
});

const hasTab = (state: EditorState) => activeTab(state) !== undefined;

const hasTabs = (state: EditorState) => tabsOf(state).length > 1;

const choose = (kind: 'files' | 'folder') => async (editor: Editor) =>
  openTargets(editor, await editor.call('chooseToOpen', { kind, near: libraryPath(editor.state) }));

export const documentCommands = {
  new: { icon: FilePlus, run: (editor) => newAnimation(editor) },
  open: { icon: File, run: choose('files') },
  openFolder: { icon: FolderOpen, run: choose('folder') },
  save: { icon: Save, run: (editor) => save(editor, editor.state.activeId ?? ''), isEnabled: hasTab },
  saveAs: { run: (editor) => saveAs(editor, editor.state.activeId ?? ''), isEnabled: hasTab },
  saveAll: {
    icon: SaveAll,
    run: (editor) => saveAll(editor),
    isEnabled: ({ documents }) => documents.some(awaitsSave),
  },
  closeTab: { icon: X, run: (editor) => closeTabs(editor, [editor.state.activeId ?? '']), isEnabled: hasTab },
  closeFolder: { run: closeFolder, isEnabled: hasFolder },
  quit: { run: (editor) => editor.call('requestClose', {}) },
  undo: { icon: Undo2, ...travelling('undo', 'past') },
  redo: { icon: Redo2, ...travelling('redo', 'future') },
  nextTab: { run: (editor) => cycleTabs(editor, 1), isEnabled: hasTabs },
  previousTab: { run: (editor) => cycleTabs(editor, -1), isEnabled: hasTabs },
} satisfies Handlers;
