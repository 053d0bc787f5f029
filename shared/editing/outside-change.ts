// What becomes of a document when another program has written its file.
import { hasEdits, historyRewritten, historyWith, type OpenDocument, type Stored } from './document';
import { withoutEmptySteps } from './history';

/** A reload is a step like any other, so that it can be undone. */
export function reloaded(document: OpenDocument, { content, revision }: Stored): Partial<OpenDocument> {
  const selection = document.kind.select(content, document.history.present);
  const history = historyWith(document, { content, selection }, { label: { key: 'step.reload' } });
  return { history, saved: content, revision, conflict: undefined };
}

/** A clean document is reloaded. One with edits is in conflict, unless its kind can keep both changes. */
export function afterOutsideChange(document: OpenDocument, file: Stored): Partial<OpenDocument> {
  const { kind, saved, draft } = document;
  const { content } = document.history.present;
  const settled = { revision: file.revision, conflict: undefined };
  if (kind.write(content) === kind.write(file.content)) return { ...settled, saved: content };

  const isEdited = hasEdits(document) || draft !== undefined;
  // That a file has gone is a step of its own, so that Undo can bring it back.
  if (file.revision === undefined && !isEdited) return reloaded(document, file);

  const rebase = (each: unknown) =>
    saved === undefined ? undefined : kind.rebase?.(each, saved, file.content);
  const present = rebase(content);
  // Edits that stood in for a damaged file give way to the fixed one.
  const wasDamaged = document.revision === undefined && document.refused !== undefined;
  if (present && !draft && (!present.clashes || wasDamaged)) {
    const rebased = historyRewritten(document, (each) =>
      each === saved ? file.content : rebase(each)?.content,
    );
    const history = withoutEmptySteps(rebased, (a, b) => kind.write(a.content) === kind.write(b.content));
    return { ...settled, history, saved: file.content };
  }
  // What kept the edits from being saved has been taken away, and nothing is there to lose.
  if (file.revision === undefined && document.refused !== undefined)
    return { ...settled, saved: file.content };
  return isEdited ? { conflict: 'changed' } : reloaded(document, file);
}
