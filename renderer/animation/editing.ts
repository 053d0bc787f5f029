// Steps in animations.
import { allIds, type Ids } from '#shared/animation/edits';
import type { Animation, KeyframeId } from '#shared/animation/model';
import type { Point } from '#shared/basics/geometry';
import {
  applyEdit,
  type AnimationDocument,
  type AnimationSnapshot,
  type Edit,
} from '#shared/editing/animation-document';
import { pressInRun, type Press } from '#shared/editing/run';
import type { Selection } from '#shared/editing/selection';
import type { MessageKey } from '#shared/locales/message';
import { documentOf } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { ExtensionPoint } from '../core/extending';
import { updateDocument } from '../workspace/documents';
import {
  changeOf,
  draftIn,
  makeStep,
  pressTogether,
  type Along,
  type Draft,
  type PendingChange,
} from '../workspace/steps';
import { activeDocument } from './active';

const changeIn = (editor: Editor, id: string | undefined, change: Edit) =>
  changeOf(documentOf(editor.state, { id }), (snapshot) => applyEdit(snapshot, change));

interface EditOptions {
  /** The active document unless said. */
  readonly id?: string;
}

/** What makes, in other documents, the edits of one. It gives nothing while none follow that one. */
export const followers = new ExtensionPoint<
  (document: AnimationDocument, label: MessageKey) => Along<Animation> | undefined
>();

const alongWith = (editor: Editor, document: AnimationDocument | undefined, label: MessageKey) =>
  document && followers.of(editor.state).flatMap((follow) => follow(document, label) ?? [])[0];

/** Gives an open file other content. The selection follows, as it does any edit. */
export const followingChange = (editor: Editor, path: string, animation: Animation): PendingChange =>
  changeIn(editor, documentOf(editor.state, { path })?.id, () => animation);

function stepTo(
  editor: Editor,
  label: MessageKey,
  document: AnimationDocument,
  after: AnimationSnapshot,
): void {
  const others = alongWith(editor, document, label)?.(document.history.present.content, after.content) ?? [];
  makeStep(
    editor,
    label,
    changeOf(document, () => after),
    ...others,
  );
}

/** Applies an edit as one named undo step. */
export function edit(editor: Editor, label: MessageKey, change: Edit, options: EditOptions = {}): void {
  const document = documentOf(editor.state, { id: options.id ?? editor.state.activeId });
  if (document) stepTo(editor, label, document, applyEdit(document.history.present, change));
}

/** Edits many documents, by id, as one step that is undone from any of them. */
export const editTogether = (editor: Editor, label: MessageKey, edits: ReadonlyMap<string, Edit>): void =>
  makeStep(editor, label, ...[...edits].map(([id, change]) => changeIn(editor, id, change)));

type KeyPress = Pick<Press<unknown, unknown>, 'subject' | 'by' | 'startsRun'> & {
  editFor(total: Point): Edit;
};

/** Applies a key press to the active document, as part of a run of them. */
export function editInRun(editor: Editor, label: MessageKey, keyPress: KeyPress): void {
  const document = activeDocument(editor.state);
  const along = alongWith(editor, document, label);
  const press = {
    ...keyPress,
    label: { key: label },
    changeFor: (total: Point) => (snapshot: AnimationSnapshot) =>
      applyEdit(snapshot, keyPress.editFor(total)),
  };
  if (document && along)
    pressTogether(editor, document, { ...press, subject: `${press.subject} ${document.id}` }, along);
  else updateDocument(editor, document, (now) => pressInRun(now, press));
}

export function beginDraft(editor: Editor, label: MessageKey): Draft<Edit> {
  const id = editor.state.activeId;
  const draft = draftIn(editor, activeDocument(editor.state), label);
  return {
    ...draft,
    update: (change) => draft.update((snapshot) => applyEdit(snapshot, change)),
    commit() {
      const document = documentOf(editor.state, { id });
      if (!document?.draft || !alongWith(editor, document, label)) return draft.commit();
      stepTo(editor, label, document, document.draft);
      draft.drop();
    },
  };
}

export function select(editor: Editor, selection: Selection<KeyframeId>): void {
  updateDocument(editor, activeDocument(editor.state), ({ history }) => ({
    history: { ...history, present: { ...history.present, selection } },
  }));
}

/** Reversing or retiming one keyframe is never what is meant, so fewer than two selected means all. */
export const runOf = (animation: Animation, selected: Ids): Ids =>
  selected.size > 1 ? selected : allIds(animation);
