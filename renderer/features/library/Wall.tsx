import { useVirtualizer } from '@tanstack/react-virtual';
import { X } from 'lucide-react';
import { useCallback, useLayoutEffect, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { stemOf } from '#shared/basics/paths';
import type { Branch } from '#shared/project/tree';
import { ClipTile } from '../../canvas/ClipTile';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton, IconButton } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';
import { useWishWhileShown } from '../../ui/folding';
import { SeverityIcon } from '../../ui/SeverityIcon';
import { Spare, Toolbar } from '../../ui/Toolbar';
import { activeTab } from '../../workspace/documents';
import { library } from '../../workspace/library';
import { listedFiles, shownTree } from '../../workspace/library-rows';
import { openRow } from './rows';
import { useListedFile } from './use-listed-file';
import { hideWall } from './wall-state';
import './wall.css';

const [TILE_WIDTH, TILE_HEIGHT, HEADING_HEIGHT, MARGIN] = [112, 136, 36, 16];

type Line = { readonly heading: string; readonly count: number } | { readonly files: readonly string[] };

function linesOf(branch: Branch, columns: number, trail: readonly string[] = []): Line[] {
  const { files, name } = branch;
  const rows = Array.from({ length: Math.ceil(files.length / columns) }, (_, row) => ({
    files: files.slice(row * columns, (row + 1) * columns),
  }));
  const heading = { heading: trail.join(' › ') || (name.split('/').at(-1) ?? ''), count: files.length };
  return [
    ...(rows.length > 0 ? [heading, ...rows] : []),
    ...branch.branches.flatMap((each) => linesOf(each, columns, [...trail, each.name])),
  ];
}

const ROOM_FOR_TILES = { timeline: false };

/** Every animation that the library lists, playing. */
export default function Wall() {
  const editor = useEditor();
  const t = useTranslate();
  useWishWhileShown(ROOM_FOR_TILES);
  const { tree, files, query } = useEditorState((state) => ({
    tree: shownTree(state),
    files: listedFiles(state),
    query: library.of(state).search,
  }));
  const ref = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(1);
  const [chosen, setChosen] = useState(() => activeTab(editor.state)?.path);
  const cursor = chosen && files.includes(chosen) ? chosen : files[0];
  const lines = useMemo(() => linesOf(tree, columns), [tree, columns]);
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => ref.current,
    estimateSize: (index) => ('files' in (lines[index] ?? {}) ? TILE_HEIGHT : HEADING_HEIGHT),
    getItemKey: useCallback((index: number) => JSON.stringify([index, lines[index]]), [lines]),
  });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = () =>
      setColumns(Math.max(1, Math.floor((element.clientWidth - 2 * MARGIN) / TILE_WIDTH)));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    element.focus();
    return () => observer.disconnect();
  }, []);

  const open = (path: string) => openRow(editor, { kind: 'file', id: path, depth: 0 });
  const onKeyDown = (event: KeyboardEvent) => {
    const rows = lines.flatMap((line) => ('files' in line ? [line.files] : []));
    const row = rows.findIndex((each) => each.includes(cursor ?? ''));
    const column = rows[row]?.indexOf(cursor ?? '') ?? 0;
    const inRow = (each?: readonly string[]) => each?.[Math.min(column, each.length - 1)];
    const next = {
      ArrowLeft: rows[row]?.[column - 1] ?? rows[row - 1]?.at(-1),
      ArrowRight: rows[row]?.[column + 1] ?? rows[row + 1]?.[0],
      ArrowUp: inRow(rows[row - 1]),
      ArrowDown: inRow(rows[row + 1]),
      Home: rows[0]?.[0],
      End: rows.at(-1)?.at(-1),
    }[event.key];
    if (cursor && ['Enter', ' '].includes(event.key)) void open(cursor);
    if (!next) return;
    event.preventDefault();
    setChosen(next);
    list.scrollToIndex(lines.findIndex((line) => 'files' in line && line.files.includes(next)));
  };

  const visible = list.getVirtualItems();
  const isCursorDrawn = visible.some(({ index }) =>
    (lines[index] as { files?: string[] }).files?.includes(cursor ?? ''),
  );
  return (
    <section className="stage" aria-label={t('command.showWall')}>
      <Toolbar
        label={t('command.showWall')}
        end={<IconButton icon={X} label={t('app.close')} onClick={() => hideWall(editor)} />}
      >
        <h2>{t('library.animations', { count: files.length })}</h2>
        <span className="spacer" />
        <Spare rank={1}>
          <CommandButton id="exportReview" look="quiet" />
        </Spare>
      </Toolbar>
      {files.length === 0 && (
        <EmptyState body={query ? t('library.noMatch', { query }) : t('library.empty')} />
      )}
      <div
        ref={ref}
        className="wall"
        role="listbox"
        aria-label={t('command.showWall')}
        aria-activedescendant={isCursorDrawn ? CURSOR_ID : undefined}
        data-context="control"
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: list.getTotalSize(), paddingTop: visible[0]?.start, paddingInline: MARGIN }}>
          {visible.map(({ index, size }) => {
            const line = lines[index];
            return (
              <div key={index} className="wall-line" role="presentation" style={{ height: size }}>
                {line && 'files' in line
                  ? line.files.map((path) => (
                      <Tile key={path} path={path} isCursor={path === cursor} onOpen={open} />
                    ))
                  : line && (
                      <span className="wall-heading ellipsis" aria-hidden>
                        {line.heading} <span className="muted">{line.count}</span>
                      </span>
                    )}
              </div>
            );
          })}
        </div>
      </div>
    </section>
  );
}

const CURSOR_ID = 'wall-cursor';

function Tile({
  path,
  isCursor,
  onOpen,
}: {
  path: string;
  isCursor: boolean;
  onOpen: (path: string) => Promise<void>;
}) {
  const { keyframes = [], sheet, source, severity } = useListedFile(path);
  return (
    <div
      id={isCursor ? CURSOR_ID : undefined}
      className="wall-tile"
      role="option"
      aria-selected={isCursor}
      style={{ width: TILE_WIDTH }}
      onClick={() => void onOpen(path)}
    >
      <ClipTile keyframes={keyframes} sheet={sheet} source={source} />
      <span className="wall-caption">
        <span className="ellipsis">{stemOf(path)}</span>
        {severity && <SeverityIcon severity={severity} />}
      </span>
    </div>
  );
}
