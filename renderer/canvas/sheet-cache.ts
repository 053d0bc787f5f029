import { useEffect } from 'react';
import { ResourceCache } from '#shared/engine/resource-cache';
import { service, Slice } from '../core/extending';
import { useEditor, useEditorState } from '../core/hooks';
import { decodeSheet, freeSheet, type Sheet } from './sheet-image';

/** Counts up when a sheet has been decoded, or has failed to, so that the store's listeners look again. */
export const sheetLoads = new Slice({ count: 0 });

/** The decoded sheets, by `sheetKey`. */
export const sheetsOf = service(
  (editor) =>
    new ResourceCache<Sheet>(
      {
        load: (key) => decodeSheet(key, editor.call),
        free: freeSheet,
        onChange: () => sheetLoads.set(editor, { count: sheetLoads.of(editor.state).count + 1 }),
      },
      editor.ledger,
    ),
);

/** Keeps a sheet of the editor's cache decoded while the component shows. Undefined until it is. */
export function useSheet(key: string | undefined): Sheet | undefined {
  const sheets = sheetsOf(useEditor());
  useEffect(() => (key === undefined ? undefined : sheets.hold(key)), [sheets, key]);
  return useEditorState(() => sheets.get(key ?? ''));
}
