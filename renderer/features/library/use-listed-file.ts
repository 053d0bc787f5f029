import { useEffect } from 'react';
import { folderOf } from '#shared/basics/paths';
import { isUnsaved } from '#shared/editing/document';
import { animationAt, documentAt } from '#shared/project/project';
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
