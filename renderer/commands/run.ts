import type { CommandId } from '#shared/commands/catalog';
import type { Editor } from '../editor/editor';
import { reportError } from '../editor/notices';
import type { EditorState } from '../editor/state';
import { artHandlers } from '../sheet/art-handlers';
import { isOutOfReach, playtestHandlers } from '../playtest/entering';
import { handlerOnMarks, markHandlers } from '../marks/handlers';
import { editHandlers } from './edit-handlers';
import { fileHandlers } from './file-handlers';
import { formatHandlers } from './format-handlers';
import type { Handler, Invocation } from './handler';
import { keyframeHandlers } from './keyframe-handlers';
import { playbackHandlers } from './playback-handlers';
import { sheetHandlers } from './sheet-handlers';
import { viewHandlers } from './view-handlers';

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
