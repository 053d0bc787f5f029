// What can be steadied from where the designer is.
import { artistSheetOf } from '#shared/animation/baked';
import { pick } from '#shared/animation/edits';
import { snapshotOf } from '#shared/editing/document';
import {
  allAnimations,
  animationAt,
  gameOfFile,
  projectAnimationOf,
  type ProjectAnimation,
} from '#shared/project/project';
import type { Subject } from '#shared/project/steady';
import { knowsPivots } from '#shared/project/survey';
import { activeDocument } from '../../animation/active';
import type { EditorState } from '../../core/state';
import { activeGame, libraryFolder } from '../../workspace/library';
import { isInLibrary, targetFiles } from '../../workspace/library-rows';

export interface Scope {
  readonly kind: 'keyframes' | 'animation' | 'files' | 'sheet';
  readonly count: number;
  readonly subjects: readonly Subject[];
}

const imageOf = (owner: ProjectAnimation) => artistSheetOf(owner, owner.animation)?.path;

const whole = (kind: Scope['kind'], users: readonly ProjectAnimation[]): Scope => ({
  kind,
  count: users.length,
  subjects: users.map((user) => ({ ...user, keyframes: user.animation.keyframes })),
});

/** From the narrowest, which is the one meant, to the widest. */
export function scopesIn(state: EditorState): Scope[] {
  if (isInLibrary(state)) {
    const selected = targetFiles(state).flatMap(
      (path) => animationAt(state, path) ?? animationAt(state, path, libraryFolder(state)) ?? [],
    );
    return [whole('files', selected)];
  }
  const active = activeDocument(state);
  if (!active) return [];
  const { content: animation, selection } = snapshotOf(active);
  const keyframes = pick(animation, selection.ids);
  const image = imageOf(projectAnimationOf(active));
  const onSheet = allAnimations(state).filter(
    (other) => other.id !== active.id && image && imageOf(other) === image,
  );

  const scopes = [whole('animation', [projectAnimationOf(active)])];
  if (keyframes.length > 1 && keyframes.length < animation.keyframes.length)
    scopes.unshift({
      kind: 'keyframes',
      count: keyframes.length,
      subjects: [{ ...projectAnimationOf(active), keyframes }],
    });
  if (onSheet.length > 0) scopes.push(whole('sheet', [projectAnimationOf(active), ...onSheet]));
  return scopes;
}

/** An animation with no file yet goes by the library's game. */
export const setsPivots = (state: EditorState, { path }: Subject): boolean =>
  knowsPivots(gameOfFile(state, path) ?? activeGame(state));

export const canBeSteadied = (subject: Subject): boolean =>
  imageOf(subject) !== undefined && subject.keyframes.length > 0;
