import type { Events } from '#shared/bridge';
import { COMMAND_IDS, commandOf, type CommandId } from '#shared/commands/catalog';
import type { Translate } from '#shared/locales/translator';
import { nextStep } from '../workspace/steps';
import type { Editor } from './editor';
import { isChecked, isEnabled, runCommand } from './run';
import type { EditorState } from './state';

/** The menu need not follow every move of a drag. */
const SETTLE_MS = 100;

/** A command's name, with the step that it would undo or redo. */
export function labelOf(translate: Translate, state: EditorState, id: CommandId): string {
  if (id !== 'undo' && id !== 'redo') return translate(`command.${id}`);
  const step = nextStep(state, id === 'undo' ? 'past' : 'future');
  return step ? translate(`menu.${id}Step`, { step: step.label }) : translate(`command.${id}`);
}

/** Keeps the native menu's items enabled, ticked and named as the commands are. */
export function followCommands(editor: Editor): void {
  let timer: number | undefined;
  let shown = '';
  const show = (): void => {
    timer = undefined;
    const { state } = editor;
    const commands = {
      disabled: COMMAND_IDS.filter(
        (id) => !(state.isTyping && commandOf(id).inText) && !isEnabled(state, id),
      ),
      checked: COMMAND_IDS.filter((id) => isChecked(state, id)),
      undo: labelOf(editor.translate, state, 'undo'),
      redo: labelOf(editor.translate, state, 'redo'),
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
  if (editor.state.isTyping && inText) {
    if (inText !== 'nothing') void editor.call('editText', { action: inText });
  } else if (!byKey && editor.state.modals.length === 0) {
    // macOS hands the menu the keys that the dispatcher passed over. Those were passed over for a reason.
    runCommand(editor, id);
  }
}
