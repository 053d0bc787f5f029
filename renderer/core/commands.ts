import type { LucideIcon } from 'lucide-react';
import { commandOf, type CommandId } from '#shared/commands/catalog';
import { contexts, handlersOf } from './contexts';
import type { Editor } from './editor';
import type { Handler, Invocation } from './handler';
import { reportError } from './notices';
import type { EditorState } from './state';

export function isEnabled(state: EditorState, id: CommandId): boolean {
  const [handler] = handlersOf(state, id);
  return handler !== undefined && (handler.isEnabled?.(state) ?? true);
}

export const isChecked = (state: EditorState, id: CommandId): boolean | undefined =>
  handlersOf(state, id)[0]?.isChecked?.(state);

export const labelOf = (state: EditorState, id: CommandId): string =>
  state.translate(handlersOf(state, id)[0]?.looks?.(state).label ?? `command.${id}`);

/** A command has its icon in any context, also in one that does not hold. */
export const iconOf = (state: EditorState, id: CommandId): LucideIcon | undefined =>
  handlersOf(state, id)[0]?.looks?.(state).icon ??
  handlersOf(state, id).at(-1)?.icon ??
  contexts.of(state).find(({ commands }) => commands?.[id]?.icon)?.commands?.[id]?.icon;

export function runCommand(editor: Editor, id: CommandId, byKey?: Omit<Invocation, 'passOn'>): void {
  editor.finishTyping?.();
  if (editor.cancelDrag && id !== 'cancel' && !commandOf(id).keepsDrag) {
    editor.cancelDrag();
    // Undo, in the middle of a drag, means the drag.
    if (id === 'undo') return;
  }
  if (!isEnabled(editor.state, id)) return;
  editor.log.write(`command ${id}`);
  const run = async ([handler, ...outer]: readonly Handler[]): Promise<unknown> =>
    await handler?.run(editor, { shift: false, isRepeat: false, ...byKey, passOn: () => run(outer) });
  run(handlersOf(editor.state, id)).catch((error: unknown) => reportError(editor, error));
}
