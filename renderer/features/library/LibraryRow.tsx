import { ChevronRight, Image, ImageOff } from 'lucide-react';
import { memo, useMemo, useState, type MouseEvent } from 'react';
import { fileNameOf, pathWithin, stemOf } from '#shared/basics/paths';
import { Schedule } from '#shared/engine/schedule';
import { filesUnder, type Branch } from '#shared/project/tree';
import { listedProblems, problemsAt } from '../../animation/problems';
import { Thumbnail } from '../../canvas/Thumbnail';
import { prefersStillness } from '../../core/appearance';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { SeverityIcon, worstOf } from '../../ui/SeverityIcon';
import { library, libraryGame } from '../../workspace/library';
import type { Row } from '../../workspace/library-rows';
import { openRow, selectRow } from './rows';
import { useFellows, useListedFile } from './use-listed-file';

const INDENT = 12;

export const heightOf = (row: Row | undefined, isTree: boolean): number =>
  row?.kind === 'file' ? (isTree ? 40 : 56) : 28;

export const rowId = (index: number): string => `library-row-${index}`;

interface Props {
  row: Row;
  index: number;
  isTree: boolean;
  /** The row that the arrow keys last moved to. */
  isCursor: boolean;
}

export const LibraryRow = memo(function LibraryRow({ row, index, isTree, isCursor }: Props) {
  const editor = useEditor();
  const [isHovered, setHovered] = useState(false);
  const { isSelected, hasFocus } = useEditorState((state) => ({
    isSelected: library.of(state).selection.ids.has(row.id),
    hasFocus: state.focus === 'library',
  }));
  const click = ({ shiftKey: range, ctrlKey, metaKey }: MouseEvent) => {
    const toggle = editor.isMac ? metaKey : ctrlKey;
    selectRow(editor, row, { range, toggle });
    if (!range && !toggle) void openRow(editor, row);
  };
  return (
    <div
      id={rowId(index)}
      className={`library-row ${row.kind}`}
      role={isTree ? 'treeitem' : 'option'}
      aria-selected={isSelected}
      aria-level={isTree ? row.depth + 1 : undefined}
      aria-expanded={isTree && 'isOpen' in row ? row.isOpen : undefined}
      style={{ height: heightOf(row, isTree), paddingLeft: 4 + row.depth * INDENT }}
      onClick={click}
      onContextMenu={() => isSelected || selectRow(editor, row)}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      {'isOpen' in row && (
        <ChevronRight className={row.isOpen ? 'library-chevron open' : 'library-chevron'} />
      )}
      {row.kind === 'file' && (
        <FileFace path={row.id} isPlaying={isHovered || (isCursor && hasFocus && !prefersStillness())} />
      )}
      {row.kind === 'branch' && <BranchFace branch={row.branch} isOpen={row.isOpen} />}
      {row.kind === 'unused' && <UnusedFace count={row.count} />}
      {row.kind === 'sheet' && <SheetFace path={row.id} />}
    </div>
  );
});

function FileFace({ path, isPlaying }: { path: string; isPlaying: boolean }) {
  const t = useTranslate();
  const file = useListedFile(path);
  const fellows = useFellows(path);
  const { keyframes, conflict, severity } = file;
  const summary =
    keyframes &&
    t('library.summary', { count: keyframes.length, length: Schedule.of(keyframes).duration.toFixed(2) });
  return (
    <>
      <div className="library-thumbnail">
        {keyframes && file.sheet ? (
          <Thumbnail
            keyframes={keyframes}
            sheet={file.sheet}
            source={file.source}
            fellows={fellows}
            isPlaying={isPlaying}
          />
        ) : (
          (keyframes ?? file.isUnreadable) && <ImageOff />
        )}
      </div>
      <div className="library-text">
        <div className="ellipsis">{stemOf(path)}</div>
        <div className="ellipsis muted">{file.isUnreadable ? t('library.unreadable') : summary}</div>
      </div>
      {conflict ? (
        <SeverityIcon severity="warning" label={t(`conflict.${conflict}`, { name: fileNameOf(path) })} />
      ) : (
        severity && <SeverityIcon severity={severity} />
      )}
      {file.hasUnsavedWork && <span className="unsaved-dot" role="img" aria-label={t('app.unsaved')} />}
    </>
  );
}

/** A closed branch shows the worst of what it hides. */
function BranchFace({ branch, isOpen }: { branch: Branch; isOpen: boolean }) {
  const { files: listed } = useEditorState(listedProblems.of);
  const files = useMemo(() => filesUnder(branch), [branch]);
  const severity = isOpen ? undefined : worstOf(files.flatMap((path) => problemsAt(listed, path)));
  return (
    <>
      <span className="library-text ellipsis">{branch.name}</span>
      {severity && severity !== 'note' && <SeverityIcon severity={severity} />}
      <span className="library-count">{files.length}</span>
    </>
  );
}

function UnusedFace({ count }: { count: number }) {
  const t = useTranslate();
  return (
    <>
      <span className="library-text ellipsis">{t('library.unusedSheets')}</span>
      <span className="library-count">{count}</span>
    </>
  );
}

function SheetFace({ path }: { path: string }) {
  const t = useTranslate();
  const place = useEditorState((state) => pathWithin(libraryGame(state)?.root ?? '', path));
  return (
    <>
      <Image />
      <span className="library-text ellipsis" data-tooltip={t('slice.title', { name: place })}>
        {fileNameOf(path)}
      </span>
    </>
  );
}
