// The names that boxes, points and events have across many animations.
import { allIds, updateKeyframes } from '../animation/edits';
import { withPointRenamed } from '../animation/marks';
import type { Animation } from '../animation/model';
import { groupBy } from '../basics/group-by';
import { compareNaturally } from '../basics/paths';
import type { ProjectAnimation } from './project';

const NAMED_KINDS = ['boxes', 'points', 'events'] as const;
export type NamedKind = (typeof NAMED_KINDS)[number];

export interface MarkName {
  readonly kind: NamedKind;
  readonly name: string;
  /** Where it is, with the numbers of the keyframes that have it. */
  readonly places: readonly { readonly user: ProjectAnimation; readonly numbers: readonly number[] }[];
}

export function markNamesIn(animations: readonly ProjectAnimation[]): MarkName[] {
  return NAMED_KINDS.flatMap((kind) => {
    const marks = animations.flatMap((user) =>
      user.animation.keyframes.flatMap((keyframe, index) =>
        (keyframe[kind] ?? []).map(({ name }) => ({ name, user, number: index + 1 })),
      ),
    );
    return [...groupBy(marks, ({ name }) => name)]
      .sort(([a], [b]) => compareNaturally(a, b))
      .map(([name, alike]) => ({
        kind,
        name,
        places: [...groupBy(alike, ({ user }) => user)].map(([user, own]) => ({
          user,
          numbers: [...new Set(own.map(({ number }) => number))],
        })),
      }));
  });
}

export const renameMarks = (animation: Animation, kind: NamedKind, from: string, to: string): Animation =>
  updateKeyframes(animation, allIds(animation), (keyframe) => {
    const marks: readonly { name: string }[] = keyframe[kind] ?? [];
    const effects = kind === 'points' ? withPointRenamed(keyframe, from, to) : {};
    if (!marks.some(({ name }) => name === from)) return effects;
    return { ...effects, [kind]: marks.map((mark) => (mark.name === from ? { ...mark, name: to } : mark)) };
  });
