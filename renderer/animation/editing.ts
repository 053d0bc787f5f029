// Every change to a document goes through here.
import type { KeyframeId } from '#shared/animation/model';
import { applyEdit, travelTogether, type Edit, type OpenDocument } from '#shared/editing/document';
import { record, type Direction } from '#shared/editing/history';
import { pressInRun, type Press } from '#shared/editing/run';
import type { Selection } from '#shared/editing/selection';
import type { MessageKey } from '#shared/locales/message';
import type { Editor } from '../core/editor';
import { notify } from '../core/notices';
import { activeDocument } from '../core/state';

export function updateDocument(
  editor: Editor,
  id: string | undefined,
  change: (document: OpenDocument) => Partial<OpenDocument>,
): void {
  const update = (document: OpenDocument) =>
    document.id === id ? { ...document, ...change(document) } : document;
  editor.set({ documents: editor.state.documents.map(update) });
}

interface EditOptions {
  /** The active document unless said. */
  readonly id?: string;
}

/** Applies an edit as one named undo step. */
export function edit(editor: Editor, label: MessageKey, change: Edit, options: EditOptions = {}): void {
  updateDocument(editor, options.id ?? editor.state.activeId, ({ history }) => ({
    history: record(history, applyEdit(history.present, change), { label: { key: label } }),
  }));
}

/** Applies a key press to the active document, as part of a run of them. */
export const editInRun = (editor: Editor, label: MessageKey, press: Omit<Press, 'label'>): void =>
  updateDocument(editor, editor.state.activeId, (document) =>
    pressInRun(document, { ...press, label: { key: label } }),
  );

/** Edits many documents, by id, as one step that is undone from any of them. */
export function editTogether(editor: Editor, label: MessageKey, edits: ReadonlyMap<string, Edit>): void {
  const name = { label: { key: label }, link: Symbol(label) };
  const documents = editor.state.documents.map((document) => {
    const change = edits.get(document.id);
    if (!change) return document;
    return {
      ...document,
      history: record(document.history, applyEdit(document.history.present, change), name),
    };
  });
  editor.set({ documents });
}

/** An edit that follows a drag. Each update starts again from where the drag began. */
export interface Draft {
  update(change: Edit): void;
  commit(): void;
  drop(): void;
}

export function beginDraft(editor: Editor, label: MessageKey): Draft {
  const id = editor.state.activeId;
  return {
    update: (change) =>
      updateDocument(editor, id, ({ history }) => ({ draft: applyEdit(history.present, change) })),
    commit: () =>
      updateDocument(editor, id, ({ history, draft }) => ({
        history: draft ? record(history, draft, { label: { key: label } }) : history,
        draft: undefined,
      })),
    drop: () => updateDocument(editor, id, () => ({ draft: undefined })),
  };
}

export function select(editor: Editor, selection: Selection<KeyframeId>): void {
  updateDocument(editor, editor.state.activeId, ({ history }) => ({
    history: { ...history, present: { ...history.present, selection } },
  }));
}

export function undoOrRedo(editor: Editor, direction: Direction): void {
  const active = activeDocument(editor.state);
  if (!active) return;
  const link = active.history[direction].at(-1)?.link;
  const documents = travelTogether(editor.state.documents, active.id, direction);
  editor.set({ documents });
  if (
    link &&
    direction === 'past' &&
    documents.some(({ history }) => history.past.some((step) => step.link === link))
  ) {
    notify(editor, { key: 'notice.partlyUndone' });
  }
}
