// What a review means for the keyframes as they are now.
import type { Keyframe } from '#shared/animation/model';
import { sameRect } from '#shared/basics/geometry';
import { rectKey, type Link } from '#shared/sheet/relink/result';
import { activeDocument, type EditorState } from '../../core/state';
import { isSameUser, usersOf, type SheetUser } from '../../animation/sheet-users';
import { foundSheet } from '../../animation/sheets';
import type { Review, SheetChange } from './state';

export interface Finding {
  readonly user: SheetUser;
  readonly keyframe: Keyframe;
  readonly number: number;
  readonly link: Link;
}

export const stays = ({ status }: Link): boolean => status === 'doubtful' || status === 'missing';

export const moves = (link: Link): boolean =>
  (link.status === 'moved' || link.status === 'redrawn') &&
  !sameRect({ ...link.from, ...link.to }, link.from);

/** Art that was only repainted in its place needs no word. */
export const needsReview = ({ results }: Review): boolean =>
  [...results].some(
    ([oldKey, { links, key }]) => key !== oldKey || links.some((link) => moves(link) || stays(link)),
  );

export function activeChange(state: EditorState): SheetChange | undefined {
  return state.sheetChanges.get(foundSheet(activeDocument(state))?.path ?? '');
}

export function activeReview(state: EditorState): Review | undefined {
  const change = activeChange(state);
  return change && 'review' in change ? change.review : undefined;
}

/** A keyframe that was added or moved since the sheet changed was placed on the new art, and is left out. */
export function findingsOf(state: EditorState, { image, users, results }: Review): Finding[] {
  const linksByKey = new Map(
    [...results].map(([key, { links }]) => [key, new Map(links.map((link) => [rectKey(link.from), link]))]),
  );
  return usersOf(state, image).flatMap((user) => {
    const then = users.find((each) => isSameUser(each, user))?.animation;
    const links = then && linksByKey.get(then.colorKey);
    const places = new Map(then?.keyframes.map((keyframe) => [keyframe.id, rectKey(keyframe)]));
    return user.animation.keyframes.flatMap((keyframe, index) => {
      const link = places.get(keyframe.id) === rectKey(keyframe) && links?.get(rectKey(keyframe));
      return link ? { user, keyframe, number: index + 1, link } : [];
    });
  });
}

/** The key colour that an animation needs on the new sheet. */
export function newKeyOf({ results }: Review, { animation: { colorKey } }: SheetUser): string | undefined {
  const result = results.get(colorKey);
  return result ? result.key : colorKey;
}

/** The animations that a yes would change. */
export const usersToUpdate = (review: Review, findings: readonly Finding[]): SheetUser[] => [
  ...new Set(
    findings
      .filter(({ user, link }) => moves(link) || newKeyOf(review, user) !== user.animation.colorKey)
      .map(({ user }) => user),
  ),
];
