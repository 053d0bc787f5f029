// Which of the listed problems the stage tells of.
import { LOST_NAME_PROBLEMS, type Problem, type ProblemCode } from '#shared/animation/problems/problem';
import { leastBy } from '#shared/basics/least-by';
import { fileNameOf, folderOf, foldName } from '#shared/basics/paths';
import { filesOf } from '#shared/character/model';
import type { Cast } from '#shared/project/cast';
import type { FileProblems } from '#shared/project/check';
import { FOLDER_SETTINGS_FILE } from '#shared/project/folder-settings';

/** With one of these, an animation cannot be seen on the stage. */
const HIDING: readonly ProblemCode[] = [
  'unreadable',
  'no-keyframes',
  'no-texture',
  'missing-texture',
  'network-texture',
  'unreadable-texture',
];

/** An error comes first, and then what hides an animation. */
export function firstProblemOf(
  { character, folder, path, effectMembers }: Cast,
  files: readonly FileProblems[],
): { file: FileProblems; problem: Problem } | undefined {
  const played = new Set(filesOf(character).map(foldName));
  const effects = new Set([...effectMembers.values()].map((each) => each.path));
  const describes = (file: FileProblems) =>
    file.folder === folder?.path && [FOLDER_SETTINGS_FILE, fileNameOf(path ?? '')].includes(file.name);
  const plays = (file: FileProblems) =>
    file.path === undefined
      ? file.folder === undefined
      : effects.has(file.path) || (folderOf(file.path) === folder?.path && played.has(foldName(file.name)));
  const found = files.flatMap((file) =>
    file.problems
      .filter(
        ({ code }) => describes(file) || ([...HIDING, ...LOST_NAME_PROBLEMS].includes(code) && plays(file)),
      )
      .map((problem) => ({ file, problem })),
  );
  return leastBy(found, ({ problem }) =>
    problem.severity === 'error' ? 0 : HIDING.includes(problem.code) ? 1 : 2,
  );
}
