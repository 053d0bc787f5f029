import { indexAfter, insertFrames, pick } from '#shared/animation/edits';
import type { Dialect, Frame } from '#shared/animation/model';
import { edit } from '../editor/editing';
import type { Editor } from '../editor/editor';
import { notify } from '../editor/notices';
import { activeSnapshot } from '../editor/state';

/** The system's clipboard gets rows of numbers. The whole keyframes, boxes and all, are kept here. */
export interface CopiedFrames {
  readonly text: string;
  readonly frames: readonly Frame[];
  readonly dialect: Dialect;
}

export async function copyKeyframes(editor: Editor): Promise<void> {
  const snapshot = activeSnapshot(editor.state);
  if (!snapshot) return;
  const frames = pick(snapshot.animation, snapshot.selection.ids);
  const text = frames
    .map(({ x, y, width, height, time }) => [x, y, width, height, time].join('\t'))
    .join('\n');
  editor.set({ copied: { text, frames, dialect: snapshot.animation.dialect } });
  await editor.call('writeClipboard', { text });
}

export async function pasteKeyframes(editor: Editor): Promise<void> {
  const { activeId: id, copied } = editor.state;
  const text = await editor.call('readClipboard', {});
  if (text !== copied?.text) return notify(editor, { key: 'timeline.nothingToPaste' });
  edit(
    editor,
    'command.paste',
    (animation, selected) => {
      // Spelling from another dialect would be misread in this file.
      const frames = copied.frames.map((frame) =>
        copied.dialect === animation.dialect ? frame : { ...frame, source: undefined },
      );
      return insertFrames(animation, indexAfter(animation, selected), frames);
    },
    { id },
  );
}
