// The one mark that is drawn as chosen, and that keys therefore act on.
import {
  findMark,
  marksOf,
  sameRef,
  type MarkRef,
  type ShapeKind,
  type SpanKind,
} from '#shared/animation/marks';
import type { KeyframeId } from '#shared/animation/model';
import { idsIn, spansOf, type Span } from '#shared/animation/spans';
import { rememberingLast } from '#shared/basics/remembered';
import { selectionOf, type Selection } from '#shared/editing/selection';
import type { Editor } from '../core/editor';
import { Slice } from '../core/extending';
import type { EditorState } from '../core/state';
import { activeKeyframes, activeSnapshot, selectedKeyframes } from './active';
import { clickKeyframe } from './click-keyframe';
import { select } from './editing';

interface Choice {
  /** It stays chosen from keyframe to keyframe, so that one box can be followed through a move. */
  readonly shape?: MarkRef<ShapeKind>;
  /** It is chosen only as long as the selection that choosing it made. */
  readonly event?: { readonly ref: MarkRef<'events'>; readonly selection: Selection<KeyframeId> };
  /** So is the mark of a span in a lane. A box is then the chosen shape too. */
  readonly span?: { readonly ref: MarkRef<SpanKind>; readonly selection: Selection<KeyframeId> };
}

export const markChoice = new Slice<Choice>({});

/** With none, no mark is chosen. */
export function chooseShape(editor: Editor, shape?: MarkRef<ShapeKind>): void {
  const { span } = markChoice.of(editor.state);
  markChoice.set(editor, {
    shape,
    event: undefined,
    span: span && sameRef(span.ref, shape) ? span : undefined,
  });
}

/** On the keyframes that are selected. */
export function chooseSpanMark(editor: Editor, ref: MarkRef<SpanKind>): void {
  const selection = activeSnapshot(editor.state)?.selection;
  const shape = ref.kind === 'boxes' ? { ...ref, kind: ref.kind } : undefined;
  markChoice.set(editor, { shape, event: undefined, span: selection && { ref, selection } });
}

/** Selects the whole span of this mark that has the keyframe at `place`. */
export function chooseSpan(editor: Editor, ref: MarkRef<SpanKind>, place: number): void {
  const span = activeSpans(editor.state).find(
    (each) => sameRef(ref, each.ref) && each.from <= place && place <= each.to,
  );
  if (!span) return;
  select(editor, selectionOf(idsIn(activeKeyframes(editor.state), span)));
  chooseSpanMark(editor, ref);
}

export function chooseEvent(editor: Editor, id: KeyframeId, ref: MarkRef<'events'>): void {
  clickKeyframe(editor, id);
  const selection = activeSnapshot(editor.state)?.selection;
  markChoice.set(editor, { shape: undefined, span: undefined, event: selection && { ref, selection } });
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

export function chosenSpanMark(state: EditorState): MarkRef<SpanKind> | undefined {
  const { span } = markChoice.of(state);
  return span?.selection === activeSnapshot(state)?.selection ? ifSelectionHas(state, span?.ref) : undefined;
}

const spansIn = rememberingLast(spansOf);

export const activeSpans = (state: EditorState): readonly Span[] => spansIn(activeKeyframes(state));

/** The first of the chosen mark's spans that starts on a selected keyframe. */
export const chosenSpan = rememberingLast((state: EditorState): Span | undefined => {
  const [ref, keyframes] = [chosenSpanMark(state), activeKeyframes(state)];
  const isSelected = (place: number) => activeSnapshot(state)?.selection.ids.has(keyframes[place]?.id ?? -1);
  return ref && activeSpans(state).find((span) => sameRef(span.ref, ref) && isSelected(span.from));
});
