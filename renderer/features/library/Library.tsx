import { useVirtualizer } from '@tanstack/react-virtual';
import { Search } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent } from 'react';
import { fileNameOf } from '#shared/basics/paths';
import { CONTEXT_MENUS } from '#shared/commands/menus';
import { cursorOf, selectionOf } from '#shared/editing/selection';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton, Toolbar } from '../../ui/buttons';
import { openContextMenu } from '../../ui/context-menu';
import { EmptyState } from '../../ui/EmptyState';
import { library, libraryPath, listedFiles } from '../../workspace/library';
import { LibraryRow, ROW_HEIGHT, rowId } from './LibraryRow';
import './library.css';

export function Library() {
  const editor = useEditor();
  const t = useTranslate();
  const { folder, query } = useEditorState((state) => ({
    folder: libraryPath(state),
    query: library.of(state).search,
  }));

  const leaveSearch = ({ key, nativeEvent }: KeyboardEvent) => {
    if (nativeEvent.isComposing || !['Enter', 'ArrowDown', 'Escape'].includes(key)) return;
    if (key === 'Escape') library.set(editor, { search: '' });
    else library.set(editor, { selection: selectionOf(listedFiles(editor.state).slice(0, 1)) });
    focusPanel(editor, 'library');
  };

  return (
    <nav className="library" data-keeps-panel aria-label={t('library.title')}>
      <Toolbar label={t('library.title')}>
        <h2 className="ellipsis" data-tooltip={folder}>
          {folder === undefined ? t('library.title') : fileNameOf(folder) || folder}
        </h2>
        <span className="spacer" />
        <CommandButton id="openFolder" />
        <CommandButton id="newInFolder" />
      </Toolbar>
      {folder === undefined ? (
        <EmptyState body={t('library.noFolder')}>
          <CommandButton id="openFolder" look="text" />
        </EmptyState>
      ) : (
        <>
          <label className="input">
            <Search />
            <input
              aria-label={t('library.search')}
              placeholder={t('library.search')}
              value={query}
              onChange={({ target }) => library.set(editor, { search: target.value })}
              onKeyDown={leaveSearch}
            />
          </label>
          <FileList query={query} />
        </>
      )}
    </nav>
  );
}

function FileList({ query }: { query: string }) {
  const editor = useEditor();
  const t = useTranslate();
  const files = useEditorState(listedFiles);
  const cursorIndex = useEditorState((state) => cursorOf(library.of(state).selection, files));
  const ref = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: files.length,
    getScrollElement: () => ref.current,
    estimateSize: () => ROW_HEIGHT,
  });
  useEffect(() => {
    if (cursorIndex >= 0) rows.scrollToIndex(cursorIndex);
  }, [rows, cursorIndex]);

  if (files.length === 0) {
    return query ? (
      <EmptyState body={t('library.noMatch', { query })} />
    ) : (
      <EmptyState body={t('library.empty')}>
        <CommandButton id="newInFolder" look="text">
          {t('command.new')}
        </CommandButton>
      </EmptyState>
    );
  }
  const visible = rows.getVirtualItems();
  return (
    <div
      ref={ref}
      className="library-list"
      role="listbox"
      aria-label={t('library.title')}
      aria-multiselectable
      aria-activedescendant={
        visible.some(({ index }) => index === cursorIndex) ? rowId(cursorIndex) : undefined
      }
      data-panel="library"
      tabIndex={0}
      onContextMenu={(event) => openContextMenu(editor, event, CONTEXT_MENUS.library)}
    >
      <div style={{ height: rows.getTotalSize(), paddingTop: visible[0]?.start }}>
        {visible.map(({ index }) => (
          <LibraryRow
            key={files[index]}
            path={files[index] ?? ''}
            index={index}
            isCursor={index === cursorIndex}
          />
        ))}
      </div>
    </div>
  );
}
