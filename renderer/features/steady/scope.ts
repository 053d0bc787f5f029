// What can be steadied from where the designer is.
import { pick } from '#shared/animation/edits';
import type { Keyframe } from '#shared/animation/model';
import { snapshotOf } from '#shared/editing/document';
import { isInLibrary } from '../../core/handler';
import { activeDocument, type EditorState } from '../../core/state';
import { targetFiles } from '../library/files';
import { allUsers, userOf, usersOf, type SheetUser } from '../../animation/sheet-users';
import { foundSheet } from '../../animation/sheets';

export interface Subject extends SheetUser {
  /** Those of its keyframes that are to be steadied. */
  readonly keyframes: readonly Keyframe[];
}

export interface Scope {
  readonly kind: 'keyframes' | 'animation' | 'files' | 'sheet';
  readonly count: number;
  readonly subjects: readonly Subject[];
}

const whole = (kind: Scope['kind'], users: readonly SheetUser[]): Scope => ({
  kind,
  count: users.length,
  subjects: users.map((user) => ({ ...user, keyframes: user.animation.keyframes })),
});

/** From the narrowest, which is the one meant, to the widest. */
export function scopesIn(state: EditorState): Scope[] {
  if (isInLibrary(state)) {
    const users = allUsers(state);
    const selected = targetFiles(state).flatMap((path) => users.find((user) => user.path === path) ?? []);
    return [whole('files', selected)];
  }
  const active = activeDocument(state);
  if (!active) return [];
  const { animation, selection } = snapshotOf(active);
  const keyframes = pick(animation, selection.ids);
  const onSheet = usersOf(state, foundSheet(active)?.path ?? '').filter(({ id }) => id !== active.id);

  const scopes = [whole('animation', [userOf(active)])];
  if (keyframes.length > 1 && keyframes.length < animation.keyframes.length)
    scopes.unshift({
      kind: 'keyframes',
      count: keyframes.length,
      subjects: [{ ...userOf(active), keyframes }],
    });
  if (onSheet.length > 0) scopes.push(whole('sheet', [userOf(active), ...onSheet]));
  return scopes;
}

export const canBeSteadied = (subject: Subject): boolean =>
  foundSheet(subject) !== undefined && subject.keyframes.length > 0;
