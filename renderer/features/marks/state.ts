import { findMark, type Marked, type MarkRef, type ShapeKind } from '#shared/animation/marks';
import type { Keyframe, KeyframeId } from '#shared/animation/model';
import type { Selection } from '#shared/editing/selection';
import { activeSnapshot, selectedKeyframes } from '../../animation/active';
import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';

export type FrameTool = 'select' | ShapeKind;

export interface MarksState {
  /** Set while the frame view stands in place of the sheet. */
  readonly frameTool?: FrameTool;
  /** It stays chosen from keyframe to keyframe, so that one box can be followed through a move. */
  readonly shape?: MarkRef<ShapeKind>;
  /** A marker clicked on the timeline. It is chosen only as long as the selection which that click made. */
  readonly event?: { readonly ref: MarkRef<'events'>; readonly selection: Selection<KeyframeId> };
  /** Whole marks, and the text that stands for them on the system's clipboard. */
  readonly copiedMarks?: { readonly text: string; readonly marks: readonly Marked[] };
  readonly hasEditedMarks?: boolean;
}

/** The selected keyframe that the frame view shows. It holds still while the preview plays. */
export function shownKeyframe({ state, playback: { keyframe } }: Editor): Keyframe | undefined {
  const isPausedOnSelected = !state.isPlaying && activeSnapshot(state)?.selection.ids.has(keyframe?.id ?? -1);
  return isPausedOnSelected ? keyframe : selectedKeyframes(state)[0];
}

const ifSelectionHas = <Ref extends MarkRef>(state: EditorState, ref: Ref | undefined): Ref | undefined =>
  ref && selectedKeyframes(state).some((keyframe) => findMark(keyframe, ref)) ? ref : undefined;

export const chosenShape = (state: EditorState): MarkRef<ShapeKind> | undefined =>
  ifSelectionHas(state, state.shape);

export const chosenEvent = (state: EditorState): MarkRef<'events'> | undefined =>
  state.event?.selection === activeSnapshot(state)?.selection
    ? ifSelectionHas(state, state.event?.ref)
    : undefined;

export const isInFrameView = ({ frameTool, focus }: EditorState): boolean =>
  frameTool !== undefined && focus === 'sheet';

/** The mark that Delete and Copy would act on, in the panel that has the keyboard. */
export function focusedMark(state: EditorState): MarkRef | undefined {
  if (isInFrameView(state)) return chosenShape(state);
  return state.focus === 'timeline' ? chosenEvent(state) : undefined;
}
