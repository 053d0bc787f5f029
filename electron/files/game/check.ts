// The problems of files on disk, for `keyreel check`, `keyreel info` and the review page.
import { basename, dirname, join, relative, resolve } from 'node:path';
import { groupBy } from '#shared/basics/group-by';
import { foldName, isWithin } from '#shared/basics/paths';
import { checkFolder, checkSources, type FileProblems } from '#shared/project/check';
import type { AnimationWithFile, FailedFile } from '#shared/project/project';
import { codeChoosesSheet } from '#shared/project/survey';
import { listXmlFiles } from '../animations';
import { canonicalPath } from '../disk';
import { folderSettingsPath } from '../folder-settings';
import { findChangedArt } from '../placed/changed-art';
import type { Games } from './games';

type File = AnimationWithFile | FailedFile;

/** A file's path may be relative, or lead through a link. Its game knows it by its folder's own path. */
export async function checkFiles(games: Games, files: readonly File[]): Promise<FileProblems[]> {
  const checked: FileProblems[] = [];
  const changedArt = await findChangedArt(files.filter((file) => 'animation' in file));
  const byFolder = groupBy(files, ({ path }) => dirname(path));
  // The root's settings hold the engine, so they count for every file under it.
  const folders = await Promise.all([...byFolder.keys()].map(canonicalPath));
  for (const folder of folders) {
    const { root } = await games.around(folder);
    if (!folders.includes(root) && (await games.settingsIn(root)).fault) byFolder.set(root, []);
  }
  for (const [given, inFolder] of byFolder) {
    const [folder, game] = [await canonicalPath(given), await games.around(given)];
    const { settings, fault: settingsFault } = await games.settingsIn(given);
    const whole = inFolder.map((file) => ({ ...file, path: join(folder, basename(file.path)) }));
    const asGiven = new Map(whole.map(({ path }, index) => [path, inFolder[index]?.path]));
    const found = checkFolder({
      folder,
      animations: whole.filter((file) => 'animation' in file),
      failed: whole.filter((file) => 'fault' in file),
      listing: { files: await listXmlFiles(folder).catch(() => []), settings, settingsFault },
      game,
      changedArtOf: ({ animation }) => changedArt.get(animation),
      uses: codeChoosesSheet(game) ? await games.usesIn(game) : undefined,
    });
    for (const each of found)
      checked.push({ ...each, path: asGiven.get(each.path ?? '') ?? folderSettingsPath(given) });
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
