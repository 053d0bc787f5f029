// The problems of a project, for the window's list and for `keyreel check`.
import { isEffect } from '../animation/marks-defaults';
import type { Animation } from '../animation/model';
import type { ChangedArt } from '../animation/problems/changed-art';
import { findProblems, type Circumstances } from '../animation/problems/find';
import { applyFixes, faultProblem, hasPlainFix, problem, type Problem } from '../animation/problems/problem';
import { foundSheet } from '../animation/sheet-lookup';
import { groupBy } from '../basics/group-by';
import { patched } from '../basics/patched';
import { fileNameOf, findNamesakes, stemOf } from '../basics/paths';
import { findBindingProblems } from '../character/bindings/problems';
import { checkCharacterFiles } from './character-check';
import { allControlsIn, charactersOf } from './characters';
import { FOLDER_SETTINGS_FILE, NO_FOLDER_SETTINGS } from './folder-settings';
import { lostNamesOf, type Surroundings } from './lost-names';
import { drawnFromAmong } from './one-sheet';
import { awaitsBake, nameOf, type FailedFile, type FolderListing, type ProjectAnimation } from './project';
import { isNamesHeader } from './runtime-files';
import {
  codeChoosesSheet,
  knownEngine,
  knowsPivots,
  liesOutside,
  needsOneSheet,
  pathInGame,
  type Game,
} from './survey';
import type { Uses } from './uses';

export interface FileProblems {
  readonly name: string;
  readonly path?: string;
  /** For a folder's settings or a character's file, which have no `path`. */
  readonly folder?: string;
  /** It is the game's source, which Keyreel does not open. */
  readonly isSource?: boolean;
  readonly documentId?: string;
  readonly problems: readonly Problem[];
}

export interface Checked extends Surroundings {
  readonly animations: readonly ProjectAnimation[];
  readonly failed: readonly FailedFile[];
  /** A binding may name any of its `files`, and not only those being checked. */
  readonly listing?: FolderListing;
  readonly game?: Game;
  readonly uses?: Uses;
  /** That takes pixels to tell, so it has been found out beforehand. */
  changedArtOf?(animation: ProjectAnimation): ChangedArt | undefined;
}

// Animations are immutable, so after an edit only the edited one is checked again.
const found = new WeakMap<Animation, { circumstances: Circumstances; problems: Problem[] }>();

function problemsOf(file: ProjectAnimation, game?: Game, more?: Circumstances): Problem[] {
  const { path, animation, sheet, sourceSheet } = file;
  const circumstances = {
    sheet,
    sourceSheet,
    awaitsBake: awaitsBake(file),
    fileStem: path && stemOf(path),
    // One with no file yet takes its game's dialect when it is saved.
    engine: path ? knownEngine(game) : undefined,
    pathInGame: path && game && pathInGame(game, path),
    knowsPivots: knowsPivots(game),
    needsNoSheet: codeChoosesSheet(game),
    isSheetOutside:
      game && sheet?.status === 'found' && sheet.via === 'path' && liesOutside(game, sheet.path),
    namesake: more?.namesake,
    drawnFrom: more?.drawnFrom,
    changedArt: more?.changedArt,
  };
  const known = found.get(animation);
  if (known && patched(known.circumstances, circumstances) === known.circumstances) return known.problems;
  const problems = findProblems(animation, circumstances);
  found.set(animation, { circumstances, problems });
  return problems;
}

/** By path, the other image that the game would draw an animation from. */
function findMisdrawn({
  folder,
  animations,
  listing,
  game,
  uses,
}: Checked): Map<string | undefined, string | undefined> {
  if (!folder || !listing || !uses || !needsOneSheet(game)) return new Map();
  const byPath = groupBy(animations, ({ path }) => path);
  const misdrawn = charactersOf(folder, listing.files, listing.settings).flatMap(({ files }) => {
    const members = files.flatMap((path) => byPath.get(path) ?? []);
    const drawnFrom = drawnFromAmong(members, uses);
    return members.map(
      (each) => [each.path, foundSheet(each) && drawnFrom(foundSheet(each)?.path ?? '')] as const,
    );
  });
  return new Map(misdrawn);
}

/** Casting a folder takes all its files, so it is done only where there is something of a character to check. */
export const needsCasts = ({ listing, animations }: Pick<Checked, 'listing' | 'animations'>): boolean =>
  Boolean(listing?.characterFiles?.length) ||
  animations.some(({ animation }) =>
    animation.keyframes.some(({ cancels, events }) => cancels?.length || events?.some(isEffect)),
  );

/** Lists every animation, also one with no problem. The folder's settings only show with one. */
export function checkFolder(checked: Checked): FileProblems[] {
  const { folder, animations, failed, listing, game, casts = [] } = checked;
  const unreadable = failed
    .filter(({ isOtherXml }) => !isOtherXml)
    .map(({ path, fault }) => ({
      name: fileNameOf(path),
      path,
      problems: [faultProblem('unreadable', fault)],
    }));
  const ofSettings = listing?.settingsFault
    ? [faultProblem('broken-folder-settings', listing.settingsFault)]
    : allControlsIn(listing?.settings ?? NO_FOLDER_SETTINGS)
        .filter(
          (controls) => !casts.some(({ origin, bindings }) => origin === 'file' && bindings === controls),
        )
        .flatMap((controls) => findBindingProblems(controls, listing?.files ?? []));
  const namesakes = findNamesakes(
    animations.flatMap(({ path, animation: { name } }) => (path ? { path, name } : [])),
  );
  const misdrawn = findMisdrawn(checked);
  return [
    ...unreadable,
    ...(ofSettings.length > 0 ? [{ name: FOLDER_SETTINGS_FILE, folder, problems: ofSettings }] : []),
    ...checkCharacterFiles(listing, casts).map((file) => ({ ...file, folder })),
    ...animations.map((each) => ({
      name: nameOf(each),
      path: each.path,
      documentId: each.id,
      problems: [
        ...problemsOf(each, game, {
          namesake: namesakes.get(each.path ?? ''),
          drawnFrom: misdrawn.get(each.path),
          changedArt: checked.changedArtOf?.(each),
        }),
        ...lostNamesOf(each, checked),
      ].sort((a, b) => a.line - b.line),
    })),
  ];
}

export const checkSources = (lost: Uses['lost']): FileProblems[] =>
  [...groupBy(lost, ({ file }) => file)].map(([path, literals]) => ({
    name: fileNameOf(path),
    path,
    isSource: true,
    problems: literals.map(({ line, text }) =>
      problem(isNamesHeader(path) ? 'outdated-names' : 'missing-source-path', line, { path: text }),
    ),
  }));

/** Fixes the problems that are wanted: unless said, those with one plain fix. */
export function planFixes(
  file: ProjectAnimation,
  game: Game | undefined,
  isWanted = hasPlainFix,
): { count: number; fixed: Animation } {
  const problems = problemsOf(file, game).filter(isWanted);
  return { count: problems.length, fixed: applyFixes(file.animation, problems) };
}
