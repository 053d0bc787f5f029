// The decoded picture of the sheet being sliced.
import { sheetsOf, useSheet } from '../../canvas/sheet-cache';
import { sheetKey, type Sheet } from '../../canvas/sheet-image';
import type { Editor } from '../../core/editor';
import { useEditor, useEditorState } from '../../core/hooks';
import type { EditorState } from '../../core/state';
import { backgroundOf, colorKeyOf } from './seen';
import { slicing } from './state';

export const plainSheetKey = (state: EditorState): string => sheetKey(slicing.of(state).image);

/** Only for a key colour that was chosen. The one that was found is hidden in the plain sheet too. */
function keyedSheetKey(state: EditorState): string | undefined {
  const key = backgroundOf(state).key && colorKeyOf(state);
  return key ? sheetKey(slicing.of(state).image, `${key.color} ${key.tolerance}`) : undefined;
}

export const wholeImage = (editor: Editor): Sheet['original'] | undefined =>
  sheetsOf(editor).get(plainSheetKey(editor.state))?.original;

/** With the background in force hidden. */
export function keyedImage(editor: Editor): Sheet['keyed'] | undefined {
  const [{ state }, sheets] = [editor, sheetsOf(editor)];
  if (backgroundOf(state).key === null) return wholeImage(editor);
  return (sheets.get(keyedSheetKey(state) ?? '') ?? sheets.get(plainSheetKey(state)))?.keyed;
}

/** Keeps it decoded while the component shows. */
export function useKeyedImage(): Sheet['keyed'] | undefined {
  const editor = useEditor();
  useSheet(useEditorState((state) => (slicing.of(state).isOpen ? plainSheetKey(state) : undefined)));
  useSheet(useEditorState(keyedSheetKey));
  return useEditorState(() => [keyedImage(editor)])[0];
}
