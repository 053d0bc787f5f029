import { ImageOff } from 'lucide-react';
import { memo, useState, type MouseEvent } from 'react';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { fileNameOf, stemOf } from '#shared/basics/paths';
import { isUnsaved } from '#shared/editing/document';
import { selectByClick, selectionOf } from '#shared/editing/selection';
import { Schedule } from '#shared/engine/schedule';
import { animationAt, documentAt } from '#shared/project/project';
import { openFiles } from '../../animation/opening';
import { listedProblems } from '../../animation/problems';
import { sheetKey } from '../../canvas/sheet-image';
import { Thumbnail } from '../../canvas/Thumbnail';
import { prefersStillness } from '../../core/appearance';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import type { EditorState } from '../../core/state';
import { SeverityIcon, worstOf } from '../../ui/SeverityIcon';
import { library, libraryFolder, listedFiles } from '../../workspace/library';

export const ROW_HEIGHT = 56;

export const rowId = (index: number): string => `library-row-${index}`;

function describeFile(state: EditorState, path: string) {
  const document = documentAt(state, path);
  const file = animationAt(state, path, libraryFolder(state));
  const [animation, sheet] = [file?.animation, foundSheet(file)];
  return {
    keyframes: animation?.keyframes,
    sheet: sheet && sheetKey(sheet.path, animation?.colorKey),
    isUnreadable: !animation && libraryFolder(state)?.entries.has(path),
    hasUnsavedWork: document !== undefined && isUnsaved(document),
    conflict: document?.conflict,
    severity: worstOf(listedProblems.of(state).files.find((file) => file.path === path)?.problems ?? []),
    isSelected: library.of(state).selection.ids.has(path),
    hasFocus: state.focus === 'library',
  };
}

interface Props {
  path: string;
  index: number;
  /** The row that the arrow keys last moved to. */
  isCursor: boolean;
}

export const LibraryRow = memo(function LibraryRow({ path, index, isCursor }: Props) {
  const editor = useEditor();
  const t = useTranslate();
  const [isHovered, setHovered] = useState(false);
  const file = useEditorState((state) => describeFile(state, path));
  const { keyframes, conflict, severity } = file;

  const click = ({ shiftKey: range, ctrlKey, metaKey }: MouseEvent) => {
    const { state } = editor;
    const toggle = editor.isMac ? metaKey : ctrlKey;
    library.set(editor, {
      selection: selectByClick(library.of(state).selection, listedFiles(state), path, { range, toggle }),
    });
    if (!range && !toggle) void openFiles(editor, [path]);
  };
  const summary =
    keyframes &&
    t('library.summary', { count: keyframes.length, length: Schedule.of(keyframes).duration.toFixed(2) });
  const isPlaying = isHovered || (isCursor && file.hasFocus && !prefersStillness());

  return (
    <div
      id={rowId(index)}
      className="library-row"
      role="option"
      aria-selected={file.isSelected}
      style={{ height: ROW_HEIGHT }}
      onClick={click}
      onContextMenu={() => file.isSelected || library.set(editor, { selection: selectionOf([path]) })}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <div className="library-thumbnail">
        {keyframes && file.sheet ? (
          <Thumbnail keyframes={keyframes} sheet={file.sheet} isPlaying={isPlaying} />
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
        severity && severity !== 'note' && <SeverityIcon severity={severity} />
      )}
      {file.hasUnsavedWork && <span className="unsaved-dot" role="img" aria-label={t('app.unsaved')} />}
    </div>
  );
});
