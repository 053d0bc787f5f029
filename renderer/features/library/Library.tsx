import { useVirtualizer } from '@tanstack/react-virtual';
import { Search } from 'lucide-react';
import { useCallback, useEffect, useEffectEvent, useMemo, useRef, type KeyboardEvent } from 'react';
import { fileNameOf, foldName, stemOf } from '#shared/basics/paths';
import { CONTEXT_MENUS } from '#shared/commands/menus';
import { cursorOf, selectionOf } from '#shared/editing/selection';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';
import { openContextMenu } from '../../ui/context-menu';
import { Note } from '../../ui/dialog-parts';
import { EmptyState } from '../../ui/EmptyState';
import { Spare, Toolbar } from '../../ui/Toolbar';
import { library, libraryGame, libraryPath } from '../../workspace/library';
import { libraryRows, libraryTree } from '../../workspace/library-rows';
import { heightOf, LibraryRow, rowId } from './LibraryRow';
import './library.css';

export default function Library() {
  const editor = useEditor();
  const t = useTranslate();
  const { folder, query, gaps, hasBranches } = useEditorState((state) => ({
    folder: libraryGame(state)?.root ?? libraryPath(state),
    query: library.of(state).search,
    gaps: libraryGame(state)?.gaps,
    hasBranches: libraryTree(state).branches.length > 0,
  }));
  const leaveSearch = ({ key, nativeEvent }: KeyboardEvent) => {
    if (nativeEvent.isComposing || !['Enter', 'ArrowDown', 'Escape'].includes(key)) return;
    const found = libraryRows(editor.state).filter(({ kind }) => kind === 'file' || kind === 'sheet');
    const first = found.find(({ id }) => foldName(stemOf(id)) === foldName(query.trim())) ?? found[0];
    if (key === 'Escape') library.set(editor, { search: '' });
    else library.set(editor, { selection: selectionOf(first ? [first.id] : []) });
    focusPanel(editor, 'library');
  };
  return (
    <nav className="library" data-keeps-panel aria-label={t('library.title')}>
      <Toolbar label={t('library.title')}>
        <h2 className="ellipsis" data-tooltip={folder}>
          {folder === undefined ? t('library.title') : fileNameOf(folder) || folder}
        </h2>
        <span className="spacer" />
        {hasBranches && (
          <Spare rank={2}>
            <CommandButton id="showWall" />
          </Spare>
        )}
        <Spare rank={1}>
          <CommandButton id="openFolder" />
        </Spare>
        <Spare rank={3}>
          <CommandButton id="newInFolder" />
        </Spare>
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
          {gaps?.map((gap) => (
            <Note key={gap.key} severity="warning">
              {t(gap)}
            </Note>
          ))}
          <RowList query={query} isTree={hasBranches} />
        </>
      )}
    </nav>
  );
}

function RowList({ query, isTree }: { query: string; isTree: boolean }) {
  const editor = useEditor();
  const t = useTranslate();
  const { rows, selection } = useEditorState((state) => ({
    rows: libraryRows(state),
    selection: library.of(state).selection,
  }));
  const cursorIndex = useMemo(
    () =>
      cursorOf(
        selection,
        rows.map(({ id }) => id),
      ),
    [selection, rows],
  );
  const cursorId = rows[cursorIndex]?.id;
  const ref = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => ref.current,
    estimateSize: (index) => heightOf(rows[index], isTree),
    // A new function makes it measure again.
    getItemKey: useCallback((index: number) => `${isTree} ${rows[index]?.id}`, [rows, isTree]),
  });
  const showCursor = useEffectEvent(() => cursorIndex >= 0 && list.scrollToIndex(cursorIndex));
  useEffect(() => void showCursor(), [cursorId, query]);

  if (rows.length === 0) {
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
  const visible = list.getVirtualItems();
  return (
    <div
      ref={ref}
      className="library-list"
      role={isTree ? 'tree' : 'listbox'}
      aria-label={t('library.title')}
      aria-multiselectable
      aria-activedescendant={
        visible.some(({ index }) => index === cursorIndex) ? rowId(cursorIndex) : undefined
      }
      data-panel="library"
      tabIndex={0}
      onContextMenu={(event) => openContextMenu(editor, event, CONTEXT_MENUS.library)}
    >
      <div style={{ height: list.getTotalSize(), paddingTop: visible[0]?.start }}>
        {visible.map(({ index }) => {
          const row = rows[index];
          return (
            row && (
              <LibraryRow
                key={row.id}
                row={row}
                index={index}
                isTree={isTree}
                isCursor={index === cursorIndex}
              />
            )
          );
        })}
      </div>
    </div>
  );
}
