// The problems of files on disk, for `keyreel check`, `keyreel info` and the review page.
import { basename, dirname, join, relative, resolve } from 'node:path';
import { groupBy } from '#shared/basics/group-by';
import { foldName, isCharacterName, isWithin } from '#shared/basics/paths';
import { castsIn } from '#shared/project/cast';
import { checkFolder, checkSources, needsCasts, type FileProblems } from '#shared/project/check';
import type { AnimationWithFile, FailedFile } from '#shared/project/project';
import { needsOneSheet } from '#shared/project/survey';
import { canonicalPath } from '../disk';
import { compareIfPossible } from '../image-library';
import { findChangedArt } from '../placed/changed-art';
import { soundsOf } from './event-paths';
import type { Games } from './games';
import { listingOf, loadProject } from './load-project';

type File = AnimationWithFile | FailedFile;

/** A file's path may be relative, or lead through a link. Its game knows it by its folder's own path. */
export async function checkFiles(games: Games, files: readonly File[]): Promise<FileProblems[]> {
  const checked: FileProblems[] = [];
  const changedArt = await compareIfPossible(
    () => findChangedArt(files.filter((file) => 'animation' in file)),
    undefined,
  );
  const byFolder = groupBy(files, ({ path }) => dirname(path));
  for (const [folder, named] of byFolder)
    byFolder.set(
      folder,
      named.filter(({ path }) => !isCharacterName(path)),
    );
  // The root's settings hold the engine, so they count for every file under it.
  const folders = await Promise.all([...byFolder.keys()].map(canonicalPath));
  for (const folder of folders) {
    const { root } = await games.around(folder);
    if (!folders.includes(root) && (await games.settingsIn(root)).fault) byFolder.set(root, []);
  }
  for (const [given, inFolder] of byFolder) {
    const [folder, game] = [await canonicalPath(given), await games.around(given)];
    const whole = inFolder.map((file) => ({ ...file, path: join(folder, basename(file.path)) }));
    const asGiven = new Map(whole.map(({ path }, index) => [path, inFolder[index]?.path]));
    const animations = whole.filter((file) => 'animation' in file);
    const listing = await listingOf(games, folder);
    const project = needsCasts({ listing, animations })
      ? await loadProject(games, folder, listing)
      : undefined;
    const found = checkFolder({
      folder,
      animations,
      failed: whole.filter((file) => 'fault' in file),
      listing,
      casts: project && castsIn(project, project.folders[folder]),
      project,
      soundOf: await soundsOf(games, animations),
      game,
      changedArtOf: ({ animation }) => changedArt?.get(animation),
      uses: needsOneSheet(game) ? await games.usesIn(game) : undefined,
    });
    for (const each of found)
      checked.push({ ...each, path: asGiven.get(each.path ?? '') ?? join(given, each.name) });
  }
  return checked;
}

/** The lost paths in a game's source that concern a folder: they stand in it, or would lead into it. */
export async function checkSourcesFor(games: Games, given: string): Promise<FileProblems[]> {
  const [folder, game] = [await canonicalPath(given), await games.around(given, true)];
  const leadsInto = (text: string) =>
    game.starts.some((start) =>
      isWithin(foldName(folder), foldName(resolve(game.root, start, text.replaceAll('\\', '/')))),
    );
  const { lost } = await games.usesIn(game);
  return checkSources(lost.filter(({ file, text }) => isWithin(folder, file) || leadsInto(text))).map(
    (each) => ({
      ...each,
      path: join(given, relative(folder, each.path ?? '')),
    }),
  );
}
