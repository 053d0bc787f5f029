import type { Events } from '#shared/bridge';
import { COMMAND_IDS, commandOf } from '#shared/commands/catalog';
import { isChecked, isEnabled, labelOf, runCommand } from './commands';
import type { Editor } from './editor';
import { isForText } from './typing';

/** The menu need not follow every move of a drag. */
const SETTLE_MS = 100;

/** Keeps the native menu's items enabled, ticked and named as the commands are. */
export function followCommands(editor: Editor): void {
  let timer: number | undefined;
  let shown = '';
  const show = (): void => {
    timer = undefined;
    const { state } = editor;
    const forText = COMMAND_IDS.filter((id) => isForText(editor, id));
    const commands = {
      disabled: COMMAND_IDS.filter((id) => !forText.includes(id) && !isEnabled(state, id)),
      checked: COMMAND_IDS.filter((id) => isChecked(state, id)),
      forText,
      undo: labelOf(state, 'undo'),
      redo: labelOf(state, 'redo'),
    };
    if (shown !== (shown = JSON.stringify(commands))) void editor.call('showCommands', commands);
  };
  editor.observe(
    (state) => state,
    () => (timer ??= setTimeout(show, SETTLE_MS)),
  );
}

export function runFromMenu(editor: Editor, { id, byKey }: Events['command']): void {
  const { inText } = commandOf(id);
  if (inText && isForText(editor, id)) {
    if (inText !== 'nothing') void editor.call('editText', { action: inText });
  } else if (!byKey && editor.state.modals.length === 0) {
    // macOS hands the menu the keys that the dispatcher passed over. Those were passed over for a reason.
    runCommand(editor, id);
  }
}
