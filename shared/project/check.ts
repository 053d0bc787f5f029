// The problems of a folder, for the window's list and for `keyreel check`.
import type { Animation } from '../animation/model';
import { findProblems, type Circumstances } from '../animation/problems/find';
import { applyFixes, faultProblem, hasPlainFix, type Problem } from '../animation/problems/problem';
import { fileNameOf, findNamesakes, stemOf } from '../basics/paths';
import { findBindingProblems } from '../character/problems';
import { FOLDER_SETTINGS_FILE } from './folder-settings';
import { nameOf, type FailedFile, type FolderListing, type ProjectAnimation } from './project';

export interface FileProblems {
  readonly name: string;
  readonly path?: string;
  readonly documentId?: string;
  readonly problems: readonly Problem[];
}

export interface Checked {
  readonly animations: readonly ProjectAnimation[];
  readonly failed: readonly FailedFile[];
  /** A binding may name any of its `files`, and not only those being checked. */
  readonly listing?: FolderListing;
}

// Animations are immutable, so after an edit only the edited one is checked again.
const found = new WeakMap<Animation, Circumstances & { problems: Problem[] }>();

function problemsOf({ path, animation, sheet }: ProjectAnimation, namesake?: string): Problem[] {
  const fileStem = path && stemOf(path);
  const known = found.get(animation);
  if (known && known.sheet === sheet && known.fileStem === fileStem && known.namesake === namesake) {
    return known.problems;
  }
  const problems = findProblems(animation, { sheet, fileStem, namesake });
  found.set(animation, { sheet, fileStem, namesake, problems });
  return problems;
}

/** Lists every animation, also one with no problem. The folder's settings have no `path`, and only show with one. */
export function checkFolder({ animations, failed, listing }: Checked): FileProblems[] {
  const unreadable = failed
    .filter(({ isOtherXml }) => !isOtherXml)
    .map(({ path, fault }) => ({
      name: fileNameOf(path),
      path,
      problems: [faultProblem('unreadable', fault)],
    }));
  const ofSettings = listing?.settingsFault
    ? [faultProblem('broken-folder-settings', listing.settingsFault)]
    : findBindingProblems(listing?.settings.playtest, listing?.files ?? []);
  const namesakes = findNamesakes(
    animations.flatMap(({ path, animation: { name } }) => (path ? { path, name } : [])),
  );
  return [
    ...unreadable,
    ...(ofSettings.length > 0 ? [{ name: FOLDER_SETTINGS_FILE, problems: ofSettings }] : []),
    ...animations.map((each) => ({
      name: nameOf(each),
      path: each.path,
      documentId: each.id,
      problems: problemsOf(each, namesakes.get(each.path ?? '')),
    })),
  ];
}

/** Mends the problems that are wanted: unless said, those with one plain mend. */
export function planFixes(
  file: ProjectAnimation,
  isWanted = hasPlainFix,
): { count: number; mended: Animation } {
  const problems = problemsOf(file).filter(isWanted);
  return { count: problems.length, mended: applyFixes(file.animation, problems) };
}
