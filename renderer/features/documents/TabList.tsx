import { useEffect, useState, type RefObject } from 'react';
import { groupBy } from '#shared/basics/group-by';
import { fileNameOf, folderOf, foldName } from '#shared/basics/paths';
import { remembered } from '#shared/basics/remembered';
import { isUnsaved, type OpenDocument } from '#shared/editing/document';
import { characterOf } from '#shared/project/project';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import type { EditorState } from '../../core/state';
import { Select } from '../../ui/Select';
import { tabsOf, titleOf } from '../../workspace/documents';
import { activate } from '../../workspace/tabs';

const byName = new WeakMap<EditorState['documents'], Map<string, OpenDocument[]>>();

/** Where another tab has the same name: its character, or as much of its folder as tells them apart. */
export function ownerOf(state: EditorState, { path }: OpenDocument): string | undefined {
  const nameOf = (file = '') => foldName(fileNameOf(file));
  const groups = remembered(byName, state.documents, () => groupBy(tabsOf(state), (tab) => nameOf(tab.path)));
  const others = (groups.get(nameOf(path)) ?? []).flatMap((tab) =>
    tab.path && tab.path !== path ? tab.path : [],
  );
  if (!path || others.length === 0) return undefined;
  const characterAt = (file: string) => characterOf(state, file)?.name ?? fileNameOf(folderOf(file));
  const own = characterAt(path);
  return others.some((other) => characterAt(other) === own)
    ? `${fileNameOf(folderOf(folderOf(path)))}/${own}`
    : own;
}

/** Whether the strip is too narrow for its `content`. As it is resized, the active tab stays in view. */
export function useOverflow(ref: RefObject<HTMLElement | null>, content: unknown): boolean {
  const [isOverflowing, setOverflowing] = useState(false);
  useEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      setOverflowing(element.scrollWidth > element.clientWidth);
      element.querySelector('[aria-selected=true]')?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref, content]);
  return isOverflowing;
}

/** All the tabs, for when the strip has no room for them. */
export function TabList() {
  const editor = useEditor();
  const t = useTranslate();
  const activeId = useEditorState((state) => state.activeId);
  const ids = useEditorState((state) => tabsOf(state).map(({ id }) => id));
  const names = useEditorState((state) =>
    tabsOf(state).map((tab) =>
      [titleOf(editor, tab), ownerOf(state, tab), isUnsaved(tab) && '●'].filter(Boolean).join('  '),
    ),
  );
  return (
    <span className="tab-list">
      <Select<string | undefined>
        label={t('app.allTabs', { count: ids.length })}
        value={activeId}
        options={ids.map((id, index) => [id, names[index] ?? ''])}
        onChange={(id) => activate(editor, id)}
        isQuiet
      />
    </span>
  );
}
