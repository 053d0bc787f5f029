import { fileNameOf, folderOf } from '#shared/basics/paths';
import {
  filesOf,
  readControls,
  renameAnimation,
  storeControls,
  type Controls,
} from '#shared/character/bindings';
import type { Editor } from '../../core/editor';
import { changeFolderSettings } from '../../workspace/folders';

export const saveControls = (editor: Editor, folder: string, controls: Controls): Promise<boolean> =>
  changeFolderSettings(editor, folder, ({ playtest }) => ({ playtest: storeControls(controls, playtest) }));

/** Bindings follow a file to its new name. */
export async function carryBindings(editor: Editor, from: string, to: string): Promise<void> {
  const stored = editor.state.folders[folderOf(from)]?.settings.playtest;
  const controls = stored && readControls(stored);
  if (!controls || !filesOf(controls).includes(fileNameOf(from))) return;
  await saveControls(editor, folderOf(from), renameAnimation(controls, fileNameOf(from), fileNameOf(to)));
}
