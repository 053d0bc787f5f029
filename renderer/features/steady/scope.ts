// What can be steadied from where the designer is.
import { pick } from '#shared/animation/edits';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { snapshotOf } from '#shared/editing/document';
import { companyOn, type Company } from '#shared/project/one-sheet';
import {
  allAnimations,
  animationAt,
  characterOf,
  gameOfFile,
  isSameAnimation,
  projectAnimationOf,
  type ProjectAnimation,
} from '#shared/project/project';
import { referencesTo } from '#shared/project/references';
import type { Subject } from '#shared/project/steady';
import { engineFor } from '#shared/project/survey';
import { activeDocument } from '../../animation/active';
import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';
import { readEverything } from '../../workspace/folders';
import { libraryFolder, libraryGame } from '../../workspace/library';
import { isInLibrary, targetFiles } from '../../workspace/library-rows';

export interface Scope {
  readonly kind: 'keyframes' | 'animation' | 'files' | 'sheet';
  readonly count: number;
  readonly subjects: readonly Subject[];
}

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
  const onSheet = referencesTo(state, foundSheet(active)?.path ?? '').animations.filter(
    ({ id }) => id !== active.id,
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

export const canBeSteadied = (subject: Subject): boolean =>
  foundSheet(subject) !== undefined && subject.keyframes.length > 0;

/** Who else is on the sheet of these subjects. Undefined where the game loads whichever sheet a file names. */
export async function companyOf(
  editor: Editor,
  image: string,
  subjects: readonly Subject[],
): Promise<Company<ProjectAnimation> | undefined> {
  await readEverything(editor);
  const { state } = editor;
  const { path, animation } = subjects[0] ?? {};
  const game = path ? gameOfFile(state, path) : libraryGame(state);
  if (engineFor(game, animation?.dialect).readsTexturePath) return undefined;
  const kin = new Set(subjects.flatMap((subject) => characterOf(state, subject.path)?.files ?? []));
  const others = allAnimations(state).filter(
    (each) => !subjects.some((subject) => isSameAnimation(subject, each)),
  );
  return companyOn(image, others, (other) => kin.has(other.path ?? ''));
}
