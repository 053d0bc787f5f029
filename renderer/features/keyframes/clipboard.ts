import { artistSheetOf } from '#shared/animation/baked';
import { pasteFrames } from '#shared/animation/cells';
import { indexAfter, pick } from '#shared/animation/edits';
import type { Animation, Frame } from '#shared/animation/model';
import { animationOf } from '#shared/editing/animation-document';
import { framesToRows } from '#shared/formats/table/columns';
import { activeDocument, activeSnapshot } from '../../animation/active';
import { edit } from '../../animation/editing';
import type { Editor } from '../../core/editor';
import { Slice } from '../../core/extending';
import { notify } from '../../core/notices';
import type { EditorState } from '../../core/state';

/** The system's clipboard gets rows of numbers. The whole keyframes, boxes and all, are kept here. */
interface CopiedFrames {
  readonly text: string;
  readonly frames: readonly Frame[];
  readonly origin: Animation;
  readonly artistSheet?: string;
}

const clipboard = new Slice<{ copied?: CopiedFrames }>({});

function activeArtistSheet(state: EditorState): string | undefined {
  const document = activeDocument(state);
  return document && artistSheetOf(document, animationOf(document))?.path;
}

export async function copyKeyframes(editor: Editor): Promise<void> {
  const snapshot = activeSnapshot(editor.state);
  if (!snapshot) return;
  const frames = pick(snapshot.content, snapshot.selection.ids);
  const text = framesToRows(frames);
  clipboard.set(editor, {
    copied: { text, frames, origin: snapshot.content, artistSheet: activeArtistSheet(editor.state) },
  });
  await editor.call('writeClipboard', { text });
}

/** The reader of tables is loaded only when something comes from a spreadsheet. */
async function framesOfRows(editor: Editor, text: string): Promise<Frame[]> {
  if (!text.trim()) return [];
  const { rowsToFrames } = await import('#shared/formats/table/clipboard');
  return rowsToFrames(text, (warning) => notify(editor, warning));
}

export async function pasteKeyframes(editor: Editor): Promise<void> {
  const [id, { copied }] = [editor.state.activeId, clipboard.of(editor.state)];
  const artistSheet = activeArtistSheet(editor.state);
  const text = await editor.call('readClipboard', {});
  // Windows changes the line ends on the way.
  const own = text.replaceAll('\r\n', '\n') === copied?.text ? copied : undefined;
  const pasted = own?.frames ?? (await framesOfRows(editor, text));
  if (pasted.length === 0) return notify(editor, { key: 'timeline.nothingToPaste' });
  edit(
    editor,
    'command.paste',
    (animation, selected) => {
      // Spelling from another dialect would be misread in this file.
      const frames = pasted.map((frame) =>
        own?.origin.dialect === animation.dialect && own.origin.timeUnit === animation.timeUnit
          ? frame
          : { ...frame, source: undefined },
      );
      const origin = artistSheet && own?.artistSheet === artistSheet ? own.origin : undefined;
      return pasteFrames(animation, indexAfter(animation, selected), frames, origin);
    },
    { id },
  );
}
