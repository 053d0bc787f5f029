import { COMMAND_IDS, commandOf, type CommandId } from '#shared/commands/catalog';
import { isShortcut } from '#shared/commands/keys';
import type { PressedKey } from './contexts';
import type { Editor } from './editor';

/** Whether a command, by key or by menu, is for the text field that has the keyboard. */
export function isForText({ state: { inside }, finishTyping }: Editor, id: CommandId): boolean {
  // Once a value is applied it is a step. The browser's own undo would go to whichever field was typed in last.
  const isAboutStep = (id === 'undo' || id === 'redo') && inside.includes('field') && !finishTyping;
  return inside.includes('text') && commandOf(id).inText !== undefined && !isAboutStep;
}

/** A text field keeps its letters and its own editing keys. */
export function textKeeps({ chord, isComposing }: PressedKey, editor: Editor): boolean {
  // In a dialog, a field that has no typing to give up leaves Escape to the dialog.
  if (chord === 'Escape')
    return editor.state.modals.length === 0 || Boolean(editor.finishTyping || isComposing);
  return (
    !isShortcut(chord) ||
    COMMAND_IDS.some((id) => commandOf(id).keys?.includes(chord) && isForText(editor, id))
  );
}
