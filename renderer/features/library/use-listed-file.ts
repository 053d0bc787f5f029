import { useEffect, useMemo } from 'react';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { folderOf } from '#shared/basics/paths';
import { isUnsaved } from '#shared/editing/document';
import { animationAt, characterOf, documentAt } from '#shared/project/project';
import { artKeysOf } from '../../animation/art';
import { listedProblems, problemsAt } from '../../animation/problems';
import { useEditor, useEditorState } from '../../core/hooks';
import { worstOf } from '../../ui/SeverityIcon';
import { readSoon } from '../../workspace/folders';
import { libraryFolder } from '../../workspace/library';

/** What a row or a tile shows of a file. One that has not been read yet is read next. */
export function useListedFile(path: string) {
  const editor = useEditor();
  const file = useEditorState((state) => {
    const document = documentAt(state, path);
    const folder = state.folders[folderOf(path)] ?? libraryFolder(state);
    const listed = animationAt(state, path, folder);
    const animation = listed?.animation;
    const severity = worstOf(problemsAt(listedProblems.of(state).files, path));
    return {
      keyframes: animation?.keyframes,
      ...(listed && artKeysOf(listed)),
      isUnreadable: !animation && folder?.entries.has(path),
      hasUnsavedWork: document !== undefined && isUnsaved(document),
      conflict: document?.conflict,
      severity: severity === 'note' ? undefined : severity,
    };
  });
  const isUnread = !file.keyframes && !file.isUnreadable;
  useEffect(() => void (isUnread && readSoon(editor, folderOf(path))), [editor, path, isUnread]);
  return file;
}

/** Enough to tell how large a character's art is, since the pixels of each are read. */
const MOST_FELLOWS = 12;

/** The saved keyframes of some animations of a file's character that are on its sheet. */
export function useFellows(path: string) {
  const [entries, files] = useEditorState(
    (state) => [state.folders[folderOf(path)]?.entries, characterOf(state, path)?.files] as const,
  );
  return useMemo(() => {
    const loaded = (files ?? []).flatMap((file) => {
      const entry = entries?.get(file);
      return entry && 'animation' in entry ? entry : [];
    });
    const sheet = foundSheet(loaded.find((each) => each.path === path))?.path;
    const fellows = loaded.filter((each) => sheet && foundSheet(each)?.path === sheet);
    return fellows.slice(0, MOST_FELLOWS).map(({ animation }) => animation.keyframes);
  }, [entries, files, path]);
}
