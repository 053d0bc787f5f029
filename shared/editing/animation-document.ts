import type { SheetOwner } from '../animation/baked';
import { addedIds, type Ids } from '../animation/edits';
import type { Animation, KeyframeId } from '../animation/model';
import { writeAnimation } from '../animation/write';
import { isAnimationName } from '../basics/paths';
import { ifKind, snapshotOf, type DocumentKind, type OpenDocument, type Snapshot } from './document';
import { selectionOf, type Selection } from './selection';

export type AnimationSnapshot = Snapshot<Animation, Selection<KeyframeId>>;

export interface AnimationDocument extends OpenDocument<Animation, Selection<KeyframeId>>, SheetOwner {}

export const ANIMATION: DocumentKind<Animation, Selection<KeyframeId>> = {
  isKindOf: isAnimationName,
  // Only main reads files, so the window starts without the parser.
  read: async (text) => (await import('../animation/read')).readAnimation(text),
  write: writeAnimation,
  weigh: ({ keyframes }) => keyframes.length,
  /** The keyframes in the places of those that were selected, or else the first. */
  select({ keyframes }, before) {
    const wasSelected = (index: number) =>
      before?.selection.ids.has(before.content.keyframes[index]?.id ?? -1);
    const kept = keyframes.filter((_, index) => wasSelected(index));
    return selectionOf((kept.length > 0 ? kept : keyframes.slice(0, 1)).map(({ id }) => id));
  },
};

export const ifAnimation = (document: OpenDocument | undefined): AnimationDocument | undefined =>
  ifKind(ANIMATION, document);

export const animationOf = (document: AnimationDocument): Animation => snapshotOf(document).content;

export type Edit = (animation: Animation, selected: Ids) => Animation;

/** Applies an edit. What it adds becomes the selection; if it removes all that was selected, the next is. */
export function applyEdit({ content: before, selection }: AnimationSnapshot, edit: Edit): AnimationSnapshot {
  const content = edit(before, selection.ids);
  const { keyframes } = content;
  if (content.nextId > before.nextId) return { content, selection: selectionOf(addedIds(before, content)) };
  if (keyframes.length === before.keyframes.length) return { content, selection };

  const remaining = keyframes.filter(({ id }) => selection.ids.has(id));
  const place = before.keyframes.findIndex(({ id }) => selection.ids.has(id));
  const next = keyframes.slice(Math.min(place, keyframes.length - 1)).slice(0, 1);
  return { content, selection: selectionOf((remaining.length > 0 ? remaining : next).map(({ id }) => id)) };
}
