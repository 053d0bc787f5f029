// Every change that can be undone goes through here, whatever kind of document it is made in.
import { folderOf } from '#shared/basics/paths';
import {
  historyWith,
  nextToTravel,
  travelTogether,
  type Change,
  type OpenDocument,
} from '#shared/editing/document';
import type { Direction, StepName } from '#shared/editing/history';
import { isInRun, pressInRun, type Press } from '#shared/editing/run';
import type { MessageKey } from '#shared/locales/message';
import { holds } from '#shared/project/survey';
import type { Editor } from '../core/editor';
import { Slice } from '../core/extending';
import { notify } from '../core/notices';
import type { EditorState } from '../core/state';
import { updateDocument } from './documents';
import { activeFolder, libraryGame } from './library';

/** A change, ready to be made in its document. */
export interface PendingChange {
  readonly id: string | undefined;
  historyAfter(document: OpenDocument, name: StepName): OpenDocument['history'];
}

export const changeOf = <Content, Chosen>(
  target: OpenDocument<Content, Chosen> | undefined,
  change: Change<Content, Chosen>,
): PendingChange => ({
  id: target?.id,
  historyAfter: (document: OpenDocument<Content, Chosen>, name) =>
    historyWith(document, change(document.history.present), name),
});

/** One that leaves the selection as it is. */
export const contentChangeOf = <Content, Chosen>(
  target: OpenDocument<Content, Chosen> | undefined,
  change: (content: Content) => Content,
): PendingChange => changeOf(target, (snapshot) => ({ ...snapshot, content: change(snapshot.content) }));

function changeDocuments(
  editor: Editor,
  changes: readonly PendingChange[],
  make: (document: OpenDocument, change: PendingChange) => Partial<OpenDocument>,
): void {
  const byId = new Map(changes.map((change) => [change.id, change]));
  const documents = editor.state.documents.map((document) => {
    const change = byId.get(document.id);
    return change ? { ...document, ...make(document, change) } : document;
  });
  editor.set({ documents });
}

/** Makes one named undo step. With changes in several documents, it is undone from any of them. */
export function makeStep(editor: Editor, label: MessageKey, ...changes: PendingChange[]): void {
  const name = {
    label: { key: label },
    link: changes.length > 1 ? Symbol(label) : undefined,
    madeIn: editor.state.activeId,
  };
  changeDocuments(editor, changes, (document, change) => ({ history: change.historyAfter(document, name) }));
}

/** What other documents do as part of a step that changes one's content so. It may open them. */
export type Along<Content> = (before: Content, after: Content) => PendingChange[];

/** A press of a run, which other documents follow. Theirs too is worked out afresh from where the run began. */
export function pressTogether<Content, Chosen>(
  editor: Editor,
  target: OpenDocument<Content, Chosen>,
  press: Press<Content, Chosen>,
  along: Along<Content>,
): void {
  const { subject, label } = press;
  const last = target.run?.link;
  const members = editor.state.documents.filter(({ run }) => last && run?.link === last);
  const goesOn = last && !press.startsRun && members.every((each) => isInRun(each, subject));
  const link = goesOn ? last : Symbol(label.key);
  const pressed = pressInRun(target, { ...press, link, startsRun: !goesOn });
  const rewound = (each: OpenDocument) =>
    each.run?.link === link ? { ...each, history: each.run.from, run: undefined } : each;
  editor.set({
    documents: editor.state.documents.map((each) =>
      each.id === target.id ? { ...each, ...pressed } : rewound(each),
    ),
  });
  const { run, history } = pressed;
  if (!run) return;
  changeDocuments(editor, along(run.from.present.content, history.present.content), (document, change) => {
    const result = change.historyAfter(document, { label, link });
    return { history: result, run: { ...run, from: document.history, result, saved: document.saved } };
  });
}

/** A change that follows a drag. Each update starts again from where the drag began. */
export interface Draft<Update> {
  update(change: Update): void;
  commit(): void;
  drop(): void;
}

export const draftIn = <Content, Chosen>(
  editor: Editor,
  target: OpenDocument<Content, Chosen> | undefined,
  label: MessageKey,
): Draft<Change<Content, Chosen>> => ({
  update: (change) => updateDocument(editor, target, ({ history }) => ({ draft: change(history.present) })),
  commit: () =>
    updateDocument(editor, target, (document) => ({
      history: document.draft
        ? historyWith(document, document.draft, { label: { key: label } })
        : document.history,
      draft: undefined,
    })),
  drop: () => updateDocument(editor, target, () => ({ draft: undefined })),
});

/** The companion whose own view is showing. */
export const shownCompanion = new Slice<{ id?: string }>({});

/** The active tab, and the companions of its project. */
export function documentsAtHand(state: EditorState): OpenDocument[] {
  const [folder, game] = [activeFolder(state)?.path, libraryGame(state)];
  const isNear = (each: string) => each === folder || (game !== undefined && holds(game, each));
  return state.documents.filter(({ id, kind: { companion }, path }) =>
    companion?.hasView
      ? id === shownCompanion.of(state).id
      : id === state.activeId || (companion && (!path || isNear(folderOf(path)))),
  );
}

/** A companion's step belongs to its own view, or else to the tab in which it was made, if any. */
function documentToTravel(state: EditorState, direction: Direction): OpenDocument | undefined {
  const isOfThisTab = ({ id, kind, history }: OpenDocument) =>
    id === state.activeId ||
    kind.companion?.hasView === true ||
    [state.activeId, undefined].includes(history[direction].at(-1)?.madeIn);
  return nextToTravel(documentsAtHand(state).filter(isOfThisTab), direction);
}

/** The step that Undo or Redo would take. */
export const nextStep = (state: EditorState, direction: Direction): StepName | undefined =>
  documentToTravel(state, direction)?.history[direction].at(-1);

export const undoOrRedo = (editor: Editor, direction: Direction): void =>
  travelIn(editor, documentToTravel(editor.state, direction), direction);

export function travelIn(editor: Editor, document: OpenDocument | undefined, direction: Direction): void {
  if (!document) return;
  const link = document.history[direction].at(-1)?.link;
  const documents = travelTogether(editor.state.documents, document.id, direction);
  editor.set({ documents });
  const keepsStep = ({ history }: OpenDocument) => history.past.some((step) => step.link === link);
  if (link && direction === 'past' && documents.some(keepsStep))
    notify(editor, { key: 'notice.partlyUndone' });
}
