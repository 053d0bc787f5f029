import { folderOf } from '#shared/basics/paths';
import { isUnsaved } from '#shared/editing/document';
import { selectionOf } from '#shared/editing/selection';
import { documentById } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { activeTab, dropDocuments, tabsOf, titleOf } from './documents';
import { library, libraryFolder, libraryPath } from './library';

/** The library follows the active tab to its folder. */
export function activate(editor: Editor, id: string | undefined): void {
  editor.finishTyping?.();
  editor.cancelDrag?.();
  const path = documentById(editor.state, id)?.path;
  editor.set({ activeId: id });
  if (!path) return;
  const isListed = libraryFolder(editor.state)?.files.includes(path);
  library.set(editor, {
    folder: isListed ? libraryPath(editor.state) : folderOf(path),
    selection: selectionOf([path]),
  });
}

export function cycleTabs(editor: Editor, step: 1 | -1): void {
  const [tabs, { activeId }] = [tabsOf(editor.state), editor.state];
  const index = tabs.findIndex(({ id }) => id === activeId);
  activate(editor, tabs.at((index + step) % tabs.length)?.id);
}

/** Closes tabs without asking. */
export function removeTabs(editor: Editor, ids: readonly string[]): void {
  const [tabs, { activeId }] = [tabsOf(editor.state), editor.state];
  const remaining = tabs.filter(({ id }) => !ids.includes(id));
  if (activeId !== undefined && ids.includes(activeId)) {
    const place = tabs.findIndex(({ id }) => id === activeId);
    activate(editor, (remaining[place] ?? remaining.at(-1))?.id);
  }
  dropDocuments(editor, ids);
}

export function followTitle(editor: Editor): void {
  editor.observe(
    (state) => {
      const active = activeTab(state);
      if (!active) return { title: 'Keyreel', isUnsaved: false };
      const mark = isUnsaved(active) ? '● ' : '';
      return { title: `${mark}${titleOf(editor, active)} — Keyreel`, isUnsaved: isUnsaved(active) };
    },
    (shown) => {
      document.title = shown.title;
      void editor.call('showTitle', shown);
    },
  );
}
