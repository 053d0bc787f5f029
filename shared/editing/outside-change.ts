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

  if (kind.rebase && saved !== undefined && !draft) {
    const rebased = historyRewritten(document, (each) =>
      each === saved ? file.content : kind.rebase?.(each, saved, file.content),
    );
    const history = withoutEmptySteps(rebased, (a, b) => kind.write(a.content) === kind.write(b.content));
    return { ...settled, history, saved: file.content };
  }
  return hasEdits(document) || draft ? { conflict: 'changed' } : reloaded(document, file);
}
