// What a review means for the keyframes as they are now.
import { foundSheet } from '#shared/animation/sheet-lookup';
import { referencesTo } from '#shared/project/references';
import { findingsOf, type Finding } from '#shared/project/relink';
import { activeDocument } from '../../animation/active';
import type { EditorState } from '../../core/state';
import { relinking, type Review, type SheetChange } from './state';

export function activeChange(state: EditorState): SheetChange | undefined {
  return relinking.of(state).sheetChanges.get(foundSheet(activeDocument(state))?.path ?? '');
}

export function activeReview(state: EditorState): Review | undefined {
  const change = activeChange(state);
  return change && 'review' in change ? change.review : undefined;
}

export const presentFindings = (state: EditorState, review: Review): Finding[] =>
  findingsOf(review, referencesTo(state, review.image).animations);
