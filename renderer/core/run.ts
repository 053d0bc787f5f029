import type { CommandId } from '#shared/commands/catalog';
import type { Editor } from './editor';
import { reportError } from './notices';
import type { EditorState } from './state';
import { artHandlers } from '../features/sheet/art-handlers';
import { isOutOfReach, playtestHandlers } from '../features/playtest/entering';
import { handlerOnMarks, markHandlers } from '../features/marks/commands';
import { editHandlers } from '../features/keyframes/edit-handlers';
import { fileHandlers } from '../features/documents/commands';
import { formatHandlers } from '../features/export/format-handlers';
import type { Handler, Invocation } from './handler';
import { keyframeHandlers } from '../features/keyframes/commands';
import { playbackHandlers } from '../features/playback/commands';
import { sheetHandlers } from '../features/sheet/commands';
import { viewHandlers } from '../features/view/commands';

/** A command with no handler does not compile. */
const HANDLERS: Record<CommandId, Handler> = {
  ...fileHandlers,
  ...formatHandlers,
  ...editHandlers,
  ...keyframeHandlers,
  ...markHandlers,
  ...sheetHandlers,
  ...artHandlers,
  ...playbackHandlers,
  ...playtestHandlers,
  ...viewHandlers,
};

const handlerOf = (state: EditorState, id: CommandId): Handler => handlerOnMarks(state, id) ?? HANDLERS[id];

export const isEnabled = (state: EditorState, id: CommandId): boolean =>
  !isOutOfReach(state, id) && (handlerOf(state, id).isEnabled?.(state) ?? true);

export const isChecked = (state: EditorState, id: CommandId): boolean | undefined =>
  handlerOf(state, id).isChecked?.(state);

export function runCommand(editor: Editor, id: CommandId, invocation?: Partial<Invocation>): void {
  editor.finishTyping?.();
  if (editor.cancelDrag && id !== 'playPause') {
    editor.cancelDrag();
    // Escape and Undo, in the middle of a drag, mean the drag.
    if (id === 'cancel' || id === 'undo') return;
  }
  if (!isEnabled(editor.state, id)) return;
  editor.log.write(`command ${id}`);
  const run = async () =>
    await handlerOf(editor.state, id).run(editor, { shift: false, isRepeat: false, ...invocation });
  run().catch((error: unknown) => reportError(editor, error));
}
