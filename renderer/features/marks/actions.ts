// What can be done to marks, whether by a key, a menu, the inspector or a click.
import { allIds, type Ids } from '#shared/animation/edits';
import {
  addMark,
  findMark,
  hasShapes,
  marksOf,
  putMarks,
  removeMark,
  renamedRef,
  sameRef,
  setMarkName,
  SHAPE_KINDS,
  updateMark,
  type Marked,
  type MarkRef,
  type ShapeKind,
} from '#shared/animation/marks';
import { freeName, presetPoint } from '#shared/animation/marks-defaults';
import type { Frame } from '#shared/animation/model';
import { toFloat } from '#shared/animation/values';
import { Fault } from '#shared/basics/fault';
import type { Point } from '#shared/basics/geometry';
import type { Edit } from '#shared/editing/animation-document';
import type { MessageKey } from '#shared/locales/message';
import { activeSnapshot, selectedKeyframes } from '../../animation/active';
import { chooseShape, chosenShape, markChoice } from '../../animation/chosen-mark';
import { clickKeyframe } from '../../animation/click-keyframe';
import { edit, editInRun } from '../../animation/editing';
import type { Editor } from '../../core/editor';
import type { Invocation } from '../../core/handler';
import { notify } from '../../core/notices';
import { CHARACTER_BOX, characterBoxOn } from './character-box';
import { chosenMark, marking, shownKeyframe } from './state';

const DUPLICATE_OFFSET = 2;

/** An edit like any other, after which the designer is told that the game must learn to read marks. */
export function editMarks(
  editor: Editor,
  label: MessageKey,
  change: Edit,
  options?: Parameters<typeof edit>[3],
): void {
  edit(editor, label, change, options);
  marking.set(editor, { hasEditedMarks: true });
}

export function parseName(text: string): string {
  if (text.trim() === '') throw Fault.of('entry.empty');
  return text.trim();
}

export function nudgeShape(editor: Editor, ref: MarkRef<ShapeKind>, by: Point): void {
  editInRun(editor, 'step.moveMark', {
    subject: JSON.stringify(ref),
    by,
    editFor: (total) => shifting(ref, total),
  });
  marking.set(editor, { hasEditedMarks: true });
}

export const shifting =
  (ref: MarkRef<ShapeKind>, by: Point): Edit =>
  (animation, ids) =>
    updateMark(animation, ids, ref, ({ x, y }) => ({ x: toFloat(x + by.x), y: toFloat(y + by.y) }));

/** A box or point that none of the selected keyframes has yet. */
export const freshRef = <Kind extends 'boxes' | 'points'>(editor: Editor, kind: Kind): MarkRef<Kind> => ({
  kind,
  name: freeName(selectedKeyframes(editor.state), kind),
  nth: 0,
});

/** Adds one in the middle of the frame, and shows it there, ready for the arrow keys. */
export function addShape(editor: Editor, kind: 'boxes' | 'points'): void {
  const frame = shownKeyframe(editor);
  if (!frame) return;
  const ref = freshRef(editor, kind);
  const { x, y } = presetPoint(frame, 'center');
  const box = { x: Math.floor(x / 2), y: Math.floor(y / 2), width: Math.max(x, 1), height: Math.max(y, 1) };
  const mark = { name: ref.name, ...(kind === 'boxes' ? box : { x, y }) };
  const label = kind === 'boxes' ? 'command.addBox' : 'command.addPoint';
  editMarks(editor, label, (animation, ids) => putMarks(animation, ids, [{ ref, mark }]));
  chooseShape(editor, ref);
  marking.set(editor, { frameTool: 'select' });
}

export function duplicateShape(editor: Editor): void {
  const [frame, ref] = [shownKeyframe(editor), chosenShape(editor.state)];
  const mark = frame && ref && findMark(frame, ref);
  if (!mark || ref.kind === 'pivot') return;
  const { kind, name } = ref;
  const copy = {
    ...mark,
    name,
    x: toFloat(mark.x + DUPLICATE_OFFSET),
    y: toFloat(mark.y + DUPLICATE_OFFSET),
  };
  editMarks(editor, 'step.duplicateMark', (animation, ids) => addMark(animation, ids, kind, copy));
  chooseShape(editor, marksOf(shownKeyframe(editor) ?? frame, [kind]).at(-1)?.ref);
}

export function deleteMark(editor: Editor, ref: MarkRef): void {
  edit(editor, 'step.deleteMark', (animation, ids) => removeMark(animation, ids, ref));
  // Another of the same name would otherwise take its place as the chosen one.
  chooseShape(editor, undefined);
}

/** The keyframes that a typed value is for, which need not be the selected ones by the time it is applied. */
export interface Target {
  readonly id: string | undefined;
  readonly ids: Ids;
}

export function renameMark(editor: Editor, ref: MarkRef, name: string, { id, ids }: Target): void {
  const { shape } = markChoice.of(editor.state);
  const frame = shownKeyframe(editor);
  editMarks(editor, 'step.renameMark', (animation) => setMarkName(animation, ids, ref, name), {
    id,
  });
  if (frame && shape && sameRef(ref, shape)) chooseShape(editor, renamedRef(frame, shape, name));
}

/** The keyframe to take marks from: the shown one if it has them, or else the first selected one that does. */
const sourceOf = (editor: Editor, has: (frame: Frame) => unknown): Frame | undefined =>
  [shownKeyframe(editor) ?? [], selectedKeyframes(editor.state)].flat().find(has);

export function sampleOf(editor: Editor, ref: MarkRef): Marked | undefined {
  const owner = sourceOf(editor, (frame) => findMark(frame, ref));
  const mark = owner && findMark(owner, ref);
  return mark && { ref, mark };
}

/** The chosen mark or, with none chosen, the shown keyframe's pivot, boxes and points. */
function marksToCopy(editor: Editor): Marked[] {
  const { state } = editor;
  const ref = chosenMark(state);
  const sample = ref && sampleOf(editor, ref);
  if (sample) return [sample];
  const frame = sourceOf(editor, hasShapes);
  return frame ? marksOf(frame, SHAPE_KINDS) : [];
}

export async function copyMarks(editor: Editor): Promise<void> {
  const marks = marksToCopy(editor);
  const text = marks.map(({ mark }) => JSON.stringify({ ...mark, source: undefined })).join('\n');
  marking.set(editor, { copied: { text, marks } });
  await editor.call('writeClipboard', { text });
}

/** Puts copied marks on the selected keyframes, unless something else has been copied since. */
export async function pasteMarks(editor: Editor, invocation: Invocation): Promise<unknown> {
  const [id, { copied }] = [editor.state.activeId, marking.of(editor.state)];
  const text = await editor.call('readClipboard', {});
  if (text !== copied?.text) return invocation.passOn();
  return editMarks(editor, 'command.paste', (animation, ids) => putMarks(animation, ids, copied.marks), {
    id,
  });
}

export function copyMarksToAll(editor: Editor): void {
  const marks = marksToCopy(editor);
  editMarks(editor, 'step.copyMarks', (animation) => putMarks(animation, allIds(animation), marks));
  notify(editor, { key: 'marks.copiedToAll', params: { count: marks.length } });
}

/** Goes on to that keyframe too, so that a box can be carried through a move and adjusted at each step. */
export function copyMarksToNext(editor: Editor): void {
  const { keyframes = [], loop } = activeSnapshot(editor.state)?.content ?? {};
  const shownId = shownKeyframe(editor)?.id;
  const next = keyframes[keyframes.findIndex(({ id }) => id === shownId) + 1] ?? (loop && keyframes[0]);
  if (!next) return;
  const marks = marksToCopy(editor);
  editMarks(editor, 'step.copyMarks', (animation) => putMarks(animation, new Set([next.id]), marks));
  clickKeyframe(editor, next.id);
}

export function chooseNextShape(editor: Editor): void {
  const frame = shownKeyframe(editor);
  const refs = frame ? marksOf(frame, SHAPE_KINDS).map(({ ref }) => ref) : [];
  if (characterBoxOn(editor, frame)) refs.push(CHARACTER_BOX);
  const next = refs.findIndex((ref) => sameRef(ref, markChoice.of(editor.state).shape)) + 1;
  chooseShape(editor, refs[next % refs.length]);
  marking.set(editor, { frameTool: 'select' });
}
