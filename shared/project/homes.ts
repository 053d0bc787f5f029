// Where new files belong in a game: animations beside their character's, and sheets beside the other sheets.
import { foundSheet } from '../animation/sheet-lookup';
import { commonest } from '../basics/group-by';
import { fileNameOf, folderOf, foldName, isWithin, pathIn, safeStem, stemOf } from '../basics/paths';
import { namesGait, namesRole } from '../character/guess/names';
import { isGenericFolder } from './characters';
import {
  animationsIn,
  animationsOfGame,
  charactersIn,
  foldersOf,
  type AnimationWithFile,
  type Project,
} from './project';
import type { Survey } from './survey';
import { treeOf } from './tree';

const wordsOf = (name: string): string =>
  ` ${foldName(name.replace(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}\d]+/gu, ' ')).trim()} `;

const sheetFolderOf = (animation: AnimationWithFile): string | undefined => {
  const sheet = foundSheet(animation)?.path;
  return sheet && folderOf(sheet);
};

/** The folder for the animations of a sheet that has none yet. It may not exist. `current` is where the designer is. */
export function homeOfSheet(project: Project, game: Survey, image: string, current?: string): string {
  const characters = foldersOf(project, game).flatMap((folder) => charactersIn(project, folder));
  const animations = animationsOfGame(project, game);
  const [beside, isInGame] = [folderOf(image), isWithin(game.root, image)];
  const besideTheirSheets = animations.filter((each) => sheetFolderOf(each) === folderOf(each.path));
  if (isInGame && besideTheirSheets.length > animations.length / 2) return beside;

  const namedIn = (text: string) =>
    characters
      .map((character) => ({ character, at: wordsOf(text).indexOf(wordsOf(character.name)) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at)[0]?.character.folder;
  const named = namedIn(stemOf(image)) ?? (isInGame ? namedIn(fileNameOf(beside)) : undefined);
  if (named) return named;

  const neighbours = animations
    .filter((each) => sheetFolderOf(each) === beside)
    .map(({ path }) => folderOf(path));
  if (new Set(neighbours).size === 1 && neighbours.length < animations.length) return neighbours[0] ?? beside;

  const top = treeOf(game.root, characters);
  if (characters.length === 0) {
    const assets = game.folders.find((folder) => /^_?assets$/i.test(fileNameOf(folder)));
    const usual = game.folders.find((folder) => /^anim(ation)?s?$/i.test(fileNameOf(folder)));
    return usual ?? (assets ? pathIn(assets, 'Animation') : isInGame ? beside : game.root);
  }
  if (current && current in game.animations && namesRole(stemOf(image))) return current;
  // A new character gets a folder where the others have theirs.
  const isOneCharacter = top.files.length > 0 && !isGenericFolder(top.folder) && top.folder !== game.root;
  const hasFolders = isOneCharacter || top.branches.some(({ folder }) => folder !== top.folder);
  const hasOwnFolder = isInGame && neighbours.length === 0 && !isGenericFolder(beside);
  const name = safeStem(hasOwnFolder ? fileNameOf(beside) : stemOf(image));
  return hasFolders ? pathIn(isOneCharacter ? folderOf(top.folder) : top.folder, name) : top.folder;
}

/**
 * A second idle or walk means that a sheet is not more moves of the character in `home`, but another form of it.
 * That gets a folder of its own inside, so that the two do not play as one: `Kirby/Sword` for `Kirby_Sword.png`.
 */
export function homeOfMoves(project: Project, home: string, image: string, names: readonly string[]): string {
  const stems = new Set(project.folders[home]?.files.map((path) => foldName(stemOf(path))));
  if (!names.some((name) => namesGait(name) && stems.has(foldName(name.trim())))) return home;
  const [stem, owner] = [stemOf(image), fileNameOf(home)];
  const rest = wordsOf(stem).startsWith(wordsOf(owner))
    ? stem.slice(owner.length).replace(/^[_\-. ]+/, '')
    : '';
  return pathIn(home, safeStem(rest || stem));
}

/** The folder for a sheet that is brought into the game, for animations in `home`. */
export function folderForSheets(project: Project, game: Survey, home: string): string {
  const foldersOfSheets = (animations: readonly AnimationWithFile[]) =>
    animations.flatMap((each) => sheetFolderOf(each) ?? []).filter((folder) => isWithin(game.root, folder));
  const own = commonest(foldersOfSheets(animationsIn(project, project.folders[home])));
  const usual = game.folders.find((folder) => /^_?(textures?|sprites?|images?)$/i.test(fileNameOf(folder)));
  return own ?? usual ?? commonest(foldersOfSheets(animationsOfGame(project, game))) ?? home;
}
