// Tells `findLostNames` what a project holds.
import type { SoundLookup } from '../animation/event-files';
import { findLostNames } from '../animation/problems/lost-names';
import type { Problem } from '../animation/problems/problem';
import { fileNameOf } from '../basics/paths';
import { effectPathOf } from '../character/clips';
import { JUMP, moveNamed } from '../character/model';
import { animationFrom, type Cast } from './cast';
import type { Project, ProjectAnimation } from './project';

export interface Surroundings {
  readonly folder?: string;
  /** The folder's characters, whole. They may be left out unless `needsCasts`. */
  readonly casts?: readonly Cast[];
  /** With the folders of these animations' effects read. It may be left out unless `needsCasts`. */
  readonly project?: Project;
  /** That takes the disk to tell, so it has been found out beforehand. */
  soundOf?(animation: ProjectAnimation, value: string): SoundLookup | undefined;
}

const hasMove = ({ character: { moves, view } }: Cast, name: string): boolean =>
  moveNamed(moves, name) !== undefined || (view === 'side' && name.trim().toLowerCase() === JUMP);

export function lostNamesOf(file: ProjectAnimation, surroundings: Surroundings): Problem[] {
  const { folder, casts = [], project } = surroundings;
  // The moves of a character whose file is broken are not known.
  const own = casts.filter(({ members, fault }) => !fault && members.has(fileNameOf(file.path ?? '')));
  return findLostNames(file.animation, {
    soundOf: (value) => surroundings.soundOf?.(file, value),
    hasEffect: (event) =>
      !project ||
      !folder ||
      Boolean(animationFrom(project, folder, effectPathOf(event) ?? '')?.animation.keyframes.length),
    hasMove: (name) => own.length === 0 || own.some((cast) => hasMove(cast, name)),
  });
}
