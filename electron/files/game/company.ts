// For work on files that bakes a sheet, in a game whose code chooses the sheet.
import { dirname } from 'node:path';
import { followsSheetOfFile } from '#shared/animation/game-engine';
import { inTreeOrder } from '#shared/basics/paths';
import { charactersOf, type CharacterFiles } from '#shared/project/characters';
import { companyOn, type Company } from '#shared/project/one-sheet';
import type { AnimationWithFile, LoadedFile } from '#shared/project/project';
import { engineFor, type Game } from '#shared/project/survey';
import { listXmlFiles } from '../animations';
import { canonicalPath } from '../disk';
import type { Games } from './games';

/** The animations of a project that can be read. A plain folder brings only its own. */
export async function animationsOf(games: Games, game: Game): Promise<LoadedFile[]> {
  const files: LoadedFile[] = [];
  for (const path of Object.values(game.animations).flat()) {
    const file = await games.tryToLoad(path);
    if ('animation' in file) files.push(file);
  }
  return files;
}

/** The characters of a folder once these files are in it too. */
export async function charactersWith(
  games: Games,
  folder: string,
  added: readonly string[] = [],
): Promise<CharacterFiles[]> {
  const present = await listXmlFiles(folder).catch(() => []);
  return charactersOf(
    folder,
    inTreeOrder(new Set([...present, ...added])),
    (await games.settingsIn(folder)).settings,
  );
}

/** Who else is on the sheet of these files. Undefined where the game loads whichever sheet a file names. */
export async function companyOnDisk(
  games: Games,
  image: string,
  changed: readonly AnimationWithFile[],
): Promise<Company<LoadedFile> | undefined> {
  const paths = await Promise.all(changed.map(({ path }) => canonicalPath(path)));
  const game = await games.around(dirname(paths[0] ?? image));
  if (followsSheetOfFile(engineFor(game, changed[0]?.animation.dialect))) return undefined;
  const characters = await Promise.all(
    [...new Set(paths.map(dirname))].map((folder) =>
      charactersWith(
        games,
        folder,
        paths.filter((path) => dirname(path) === folder),
      ),
    ),
  );
  const kin = characters
    .flat()
    .flatMap(({ files }) => (files.some((path) => paths.includes(path)) ? files : []));
  const others = (await animationsOf(games, game)).filter(({ path }) => !paths.includes(path));
  return companyOn(image, others, ({ path }) => kin.includes(path));
}
