import { addedIds, type Ids } from '../animation/edits';
import type { Animation } from '../animation/model';
import type { SheetLookup } from '../animation/sheet-lookup';
import type { Point } from '../basics/geometry';
import { startHistory, travel, type Direction, type History, type Snapshot } from './history';
import { selectionOf } from './selection';

/** An animation in a tab. */
export interface OpenDocument {
  readonly id: string;
  /** Undefined until it is first saved. */
  readonly path?: string;
  readonly history: History;
  /** What a drag under way has made of the present. It becomes one step, or is dropped. */
  readonly draft?: Snapshot;
  /** The last run of key presses: see `pressInRun`. */
  readonly run?: Run;
  /** The animation that the file holds, if any in the history is. */
  readonly saved?: Animation;
  /** The content of the file that this document was read from or last saved as. */
  readonly revision?: string;
  /** What another program has done to the file, until the designer has decided. */
  readonly conflict?: 'changed' | 'deleted';
  readonly sheet?: SheetLookup;
}

interface Run {
  readonly subject: string;
  readonly from: History;
  readonly result: History;
  readonly total: Point;
  readonly saved?: Animation;
}

export type Edit = (animation: Animation, selected: Ids) => Animation;

export const firstSnapshot = (animation: Animation): Snapshot => ({
  animation,
  selection: selectionOf(animation.keyframes.slice(0, 1).map(({ id }) => id)),
});

export const createDocument = (
  id: string,
  animation: Animation,
  more?: Partial<OpenDocument>,
): OpenDocument => ({
  id,
  history: startHistory(firstSnapshot(animation)),
  saved: animation,
  ...more,
});

/** What the panels show. */
export const snapshotOf = (document: OpenDocument): Snapshot => document.draft ?? document.history.present;

export const animationOf = (document: OpenDocument): Animation => snapshotOf(document).animation;

export const hasEdits = (document: OpenDocument): boolean =>
  document.history.present.animation !== document.saved;

/** Whether closing it would lose something. */
export const isUnsaved = (document: OpenDocument): boolean =>
  hasEdits(document) || document.conflict === 'deleted';

/** Applies an edit. What it adds becomes the selection; if it removes all that was selected, the next is. */
export function applyEdit({ animation: before, selection }: Snapshot, edit: Edit): Snapshot {
  const animation = edit(before, selection.ids);
  if (animation.nextId > before.nextId)
    return { animation, selection: selectionOf(addedIds(before, animation)) };
  if (animation.keyframes.length === before.keyframes.length) return { animation, selection };

  const remaining = animation.keyframes.filter(({ id }) => selection.ids.has(id));
  const place = before.keyframes.findIndex(({ id }) => selection.ids.has(id));
  const next = animation.keyframes.slice(Math.min(place, animation.keyframes.length - 1)).slice(0, 1);
  return { animation, selection: selectionOf((remaining.length > 0 ? remaining : next).map(({ id }) => id)) };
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
