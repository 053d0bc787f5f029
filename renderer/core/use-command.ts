import { useLayoutEffect } from 'react';
import { keysOf, type CommandId, type CommandIn } from '#shared/commands/catalog';
import type { ContextId, Panel } from '#shared/commands/contexts';
import { describeChord } from '#shared/commands/keys';
import { iconOf, isChecked, isEnabled, labelOf } from './commands';
import { contexts, type Context } from './contexts';
import type { Handler } from './handler';
import { useEditor, useEditorState } from './hooks';

/** How a command looks just now. With a `panel`, as it would if that had the focus. */
export function useCommand(id: CommandId, panel?: Panel) {
  const editor = useEditor();
  const [chord] = keysOf(id);
  return useEditorState((state) => ({
    label: labelOf(state, id),
    shortcut: chord && describeChord(chord, editor.isMac),
    icon: iconOf(state, id),
    isEnabled: isEnabled(panel ? { ...state, focus: panel } : state, id),
    isChecked: isChecked(state, id),
  }));
}

/** A view's part in a context, for as long as it shows. It must handle every command that is at home there. */
export type ViewContext<Id extends ContextId> = Context & {
  readonly id: Id;
  readonly commands: Record<CommandIn<Id>, Handler>;
};

/** `context` must stay the same from one render to the next. */
export function useContextWhileShown(context: Context | undefined): void {
  const editor = useEditor();
  useLayoutEffect(() => context && contexts.add(editor, context), [editor, context]);
}
