// Steps in animations.
import { allIds, type Ids } from '#shared/animation/edits';
import type { Animation, KeyframeId } from '#shared/animation/model';
import type { Point } from '#shared/basics/geometry';
import { applyEdit, type Edit } from '#shared/editing/animation-document';
import { pressInRun, type Press } from '#shared/editing/run';
import type { Selection } from '#shared/editing/selection';
import type { MessageKey } from '#shared/locales/message';
import { documentOf } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { updateDocument } from '../workspace/documents';
import { changeOf, draftIn, makeStep, type Draft } from '../workspace/steps';
import { activeDocument } from './active';

const changeIn = (editor: Editor, id: string | undefined, change: Edit) =>
  changeOf(documentOf(editor.state, { id }), (snapshot) => applyEdit(snapshot, change));

interface EditOptions {
  /** The active document unless said. */
  readonly id?: string;
}

/** Applies an edit as one named undo step. */
export const edit = (editor: Editor, label: MessageKey, change: Edit, options: EditOptions = {}): void =>
  makeStep(editor, label, changeIn(editor, options.id ?? editor.state.activeId, change));

/** Edits many documents, by id, as one step that is undone from any of them. */
export const editTogether = (editor: Editor, label: MessageKey, edits: ReadonlyMap<string, Edit>): void =>
  makeStep(editor, label, ...[...edits].map(([id, change]) => changeIn(editor, id, change)));

type KeyPress = Pick<Press<unknown, unknown>, 'subject' | 'by' | 'startsRun'> & {
  editFor(total: Point): Edit;
};

/** Applies a key press to the active document, as part of a run of them. */
export const editInRun = (editor: Editor, label: MessageKey, press: KeyPress): void =>
  updateDocument(editor, activeDocument(editor.state), (document) =>
    pressInRun(document, {
      ...press,
      label: { key: label },
      changeFor: (total) => (snapshot) => applyEdit(snapshot, press.editFor(total)),
    }),
  );

export function beginDraft(editor: Editor, label: MessageKey): Draft<Edit> {
  const draft = draftIn(editor, activeDocument(editor.state), label);
  return { ...draft, update: (change) => draft.update((snapshot) => applyEdit(snapshot, change)) };
}

export function select(editor: Editor, selection: Selection<KeyframeId>): void {
  updateDocument(editor, activeDocument(editor.state), ({ history }) => ({
    history: { ...history, present: { ...history.present, selection } },
  }));
}

/** Reversing or retiming one keyframe is never what is meant, so fewer than two selected means all. */
export const runOf = (animation: Animation, selected: Ids): Ids =>
  selected.size > 1 ? selected : allIds(animation);
