import type { Point } from '../basics/geometry';
import {
  record,
  rewriteHistory,
  startHistory,
  travel,
  type Direction,
  type History,
  type StepName,
} from './history';

/** What a document holds at one moment. Undo brings the selection back with the content. */
export interface Snapshot<Content = unknown, Chosen = unknown> {
  readonly content: Content;
  readonly selection: Chosen;
}

/** All that a kind of file must say to get undo, saving, conflicts and recovery. Its content is immutable. */
export interface DocumentKind<Content = unknown, Chosen = unknown> {
  isKindOf(path: string): boolean;
  /** Throws a `Fault` that says what is wrong with the text. */
  read(text: string): Content | Promise<Content>;
  write(content: Content): string;
  /** What is selected in content that has just been read, in place of `before` if it was open already. */
  select(content: Content, before?: Snapshot<Content, Chosen>): Chosen;
  /** Roughly, how many objects an edit copies. */
  weigh?(content: Content): number;
  /** Set for a companion: a file that serves its folder, has no tab and saves itself. Absent, it is `blank`. */
  readonly companion?: {
    readonly blank: Content;
    /** It is edited in a view of its own. Its steps are undone there, and nowhere else. */
    readonly hasView?: boolean;
    /** It holds the designer's own work, so what could not be saved is not given up unasked. */
    readonly holdsWork?: boolean;
  };
  /**
   * Makes in `content` the change that another program made from `before` to `after`, so that it need be no conflict.
   * Where both changed one thing, it takes the other program's and says that they clash.
   */
  rebase?(content: Content, before: Content, after: Content): { content: Content; clashes: boolean };
}

/** A file as it is on disk. */
export interface Stored<Content = unknown> {
  readonly path: string;
  readonly content: Content;
  /** Undefined for a companion that is absent. */
  readonly revision?: string;
}

/** A file that is open. */
export interface OpenDocument<Content = unknown, Chosen = unknown> {
  readonly id: string;
  readonly kind: DocumentKind<Content, Chosen>;
  /** Undefined until it is first saved. */
  readonly path?: string;
  readonly history: History<Snapshot<Content, Chosen>>;
  /** What a drag under way has made of the present. It becomes one step, or is dropped. */
  readonly draft?: Snapshot<Content, Chosen>;
  /** The last run of key presses: see `pressInRun`. */
  readonly run?: Run<Content, Chosen>;
  /** The content that the file holds, if any in the history is. */
  readonly saved?: Content;
  /** The content of the file that this document was read from or last saved as. */
  readonly revision?: string;
  /** What another program has done to the file, until the designer has decided. */
  readonly conflict?: 'changed' | 'deleted';
  /** What a companion could not save. It tries again once its content or its file changes. */
  readonly refused?: Content;
}

interface Run<Content, Chosen> {
  readonly subject: string;
  readonly from: History<Snapshot<Content, Chosen>>;
  readonly result: History<Snapshot<Content, Chosen>>;
  readonly total: Point;
  /** Shared by the documents that one run changes together. */
  readonly link?: symbol;
  readonly saved?: Content;
}

export type Change<Content, Chosen> = (snapshot: Snapshot<Content, Chosen>) => Snapshot<Content, Chosen>;

export const createDocument = <Content, Chosen>(
  kind: DocumentKind<Content, Chosen>,
  id: string,
  content: Content,
  more?: Partial<OpenDocument<Content, Chosen>>,
): OpenDocument<Content, Chosen> => ({
  id,
  kind,
  history: startHistory({ content, selection: kind.select(content) }),
  saved: content,
  ...more,
});

export const ifKind = <Content, Chosen>(
  kind: DocumentKind<Content, Chosen>,
  document: OpenDocument | undefined,
) => (document?.kind === kind ? (document as OpenDocument<Content, Chosen>) : undefined);

/** What the panels show. */
export const snapshotOf = <Content, Chosen>(
  document: OpenDocument<Content, Chosen>,
): Snapshot<Content, Chosen> => document.draft ?? document.history.present;

export const hasEdits = (document: OpenDocument): boolean =>
  document.history.present.content !== document.saved;

/** Whether closing it would lose something. */
export const isUnsaved = (document: OpenDocument): boolean =>
  hasEdits(document) || document.conflict === 'deleted';

/** The history with this as its present. A new selection alone is no step. */
export function historyWith<Content, Chosen>(
  { kind, history }: Pick<OpenDocument<Content, Chosen>, 'kind' | 'history'>,
  snapshot: Snapshot<Content, Chosen>,
  name: StepName,
): History<Snapshot<Content, Chosen>> {
  if (snapshot.content === history.present.content) return { ...history, present: snapshot };
  return record(history, snapshot, name, ({ content }) => kind.weigh?.(content) ?? 1);
}

/** The history with the content of every step changed alike, for something that undoing must not take back. */
export const historyRewritten = <Content, Chosen>(
  { history }: OpenDocument<Content, Chosen>,
  change: (content: Content) => Content,
): History<Snapshot<Content, Chosen>> =>
  rewriteHistory(history, (snapshot) => ({ ...snapshot, content: change(snapshot.content) }));

/** Whether something that `document` has not saved was done, or undone, as one step with `other`. */
export function sharesUnsavedStep(document: OpenDocument, { history }: OpenDocument): boolean {
  const sinceSave = (steps: OpenDocument['history']['past']) => {
    const index = steps.findLastIndex(({ state }) => state.content === document.saved);
    return index < 0 ? undefined : steps.slice(index);
  };
  const { past, future } = document.history;
  const links = new Set([...history.past, ...history.future].map(({ link }) => link));
  const unsaved = hasEdits(document) ? (sinceSave(past) ?? sinceSave(future) ?? past) : [];
  return unsaved.some(({ link }) => link && links.has(link));
}

/** Of these documents, the one that had the last step made, or undone. */
export function nextToTravel(
  documents: readonly OpenDocument[],
  direction: Direction,
): OpenDocument | undefined {
  const turnOf = ({ history }: OpenDocument) => history[direction].at(-1)?.turn ?? 0;
  return documents.filter(turnOf).sort((a, b) => turnOf(b) - turnOf(a))[0];
}

/** Undoes or redoes a document's step, and the same linked step wherever else it is next in line. */
export function travelTogether(
  documents: readonly OpenDocument[],
  id: string,
  direction: Direction,
): OpenDocument[] {
  const linkOf = (document?: OpenDocument) => document?.history[direction].at(-1)?.link;
  const link = linkOf(documents.find((document) => document.id === id));
  return documents.map((document) =>
    document.id === id || (link && linkOf(document) === link)
      ? { ...document, history: travel(document.history, direction) }
      : document,
  );
}
