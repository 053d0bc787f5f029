import type { Marked, MarkRef, ShapeKind } from '#shared/animation/marks';
import type { Keyframe } from '#shared/animation/model';
import { activeSnapshot, hasDocument, selectedKeyframes } from '../../animation/active';
import { chosenEvent, chosenShape, chosenSpanMark } from '../../animation/chosen-mark';
import { playbackOf, transport } from '../../animation/playback';
import type { Editor } from '../../core/editor';
import { Slice } from '../../core/extending';
import { closeAbove, isOnTop, SLOTS } from '../../core/slots';
import type { EditorState } from '../../core/state';

export type FrameTool = 'select' | 'pose' | 'motion' | ShapeKind;

interface Marking {
  /** Set while the frame view stands in place of the sheet. */
  readonly frameTool?: FrameTool;
  /** Whole marks, and the text that stands for them on the system's clipboard. */
  readonly copied?: { readonly text: string; readonly marks: readonly Marked[] };
  readonly hasEditedMarks?: boolean;
}

export const marking = new Slice<Marking>({});

export const showsFrame = (state: EditorState): boolean =>
  marking.of(state).frameTool !== undefined && hasDocument(state);

/** Over the sheet, and under the stage. */
export const ORDER = 1;

export const isFrameInSight = (state: EditorState): boolean => isOnTop(state, SLOTS.centre, ORDER);

/** Shows the frame view, in place of the stage too. */
export function openFrame(editor: Editor, frameTool: FrameTool): void {
  closeAbove(editor, SLOTS.centre, ORDER);
  marking.set(editor, { frameTool });
}

export const movesPoses = (state: EditorState): boolean => marking.of(state).frameTool === 'pose';

export const setsMotion = (state: EditorState): boolean => marking.of(state).frameTool === 'motion';

/** The selected keyframe that the frame view shows. It holds still while the preview plays. */
export function shownKeyframe(editor: Editor): Keyframe | undefined {
  const { state } = editor;
  const { keyframe } = playbackOf(editor);
  const isPausedOnSelected =
    !transport.of(state).isPlaying && activeSnapshot(state)?.selection.ids.has(keyframe?.id ?? -1);
  return isPausedOnSelected ? keyframe : selectedKeyframes(state)[0];
}

/** The mark that is drawn as chosen, on the timeline or in the frame view. */
export const chosenMark = (state: EditorState): MarkRef | undefined =>
  chosenEvent(state) ?? chosenSpanMark(state) ?? (showsFrame(state) ? chosenShape(state) : undefined);
