// The one mark that is drawn as chosen, and that keys therefore act on.
import { findMark, marksOf, type MarkRef, type ShapeKind } from '#shared/animation/marks';
import type { KeyframeId } from '#shared/animation/model';
import type { Selection } from '#shared/editing/selection';
import type { Editor } from '../core/editor';
import { Slice } from '../core/extending';
import type { EditorState } from '../core/state';
import { activeKeyframes, activeSnapshot, selectedKeyframes } from './active';
import { clickKeyframe } from './click-keyframe';

interface Choice {
  /** It stays chosen from keyframe to keyframe, so that one box can be followed through a move. */
  readonly shape?: MarkRef<ShapeKind>;
  /** It is chosen only as long as the selection that choosing it made. */
  readonly event?: { readonly ref: MarkRef<'events'>; readonly selection: Selection<KeyframeId> };
}

export const markChoice = new Slice<Choice>({});

/** With none, no mark is chosen. */
export const chooseShape = (editor: Editor, shape?: MarkRef<ShapeKind>): void =>
  markChoice.set(editor, { shape, event: undefined });

export function chooseEvent(editor: Editor, id: KeyframeId, ref: MarkRef<'events'>): void {
  clickKeyframe(editor, id);
  const selection = activeSnapshot(editor.state)?.selection;
  markChoice.set(editor, { shape: undefined, event: selection && { ref, selection } });
}

/** An event that has been moved to a keyframe is the last there. */
export function chooseLastEvent(editor: Editor, id: KeyframeId): void {
  const keyframe = activeKeyframes(editor.state).find((each) => each.id === id);
  const ref = keyframe && marksOf(keyframe, ['events']).at(-1)?.ref;
  if (ref) chooseEvent(editor, id, ref);
}

const ifSelectionHas = <Ref extends MarkRef>(state: EditorState, ref: Ref | undefined): Ref | undefined =>
  ref && selectedKeyframes(state).some((keyframe) => findMark(keyframe, ref)) ? ref : undefined;

export const chosenShape = (state: EditorState): MarkRef<ShapeKind> | undefined =>
  ifSelectionHas(state, markChoice.of(state).shape);

export function chosenEvent(state: EditorState): MarkRef<'events'> | undefined {
  const { event } = markChoice.of(state);
  return event?.selection === activeSnapshot(state)?.selection
    ? ifSelectionHas(state, event?.ref)
    : undefined;
}
