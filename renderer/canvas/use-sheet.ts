import { useEffect } from 'react';
import type { Sheet } from './sheet-image';
import { useEditor, useEditorState } from '../core/hooks';

/** Keeps a sheet of the editor's cache decoded while the component shows. Undefined until it is. */
export function useSheet(key: string | undefined): Sheet | undefined {
  const { sheets } = useEditor();
  useEffect(() => (key === undefined ? undefined : sheets.hold(key)), [sheets, key]);
  return useEditorState(() => sheets.get(key ?? ''));
}
