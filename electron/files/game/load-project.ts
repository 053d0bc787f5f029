// A folder as the window would have it, for console modes that play or check a whole character.
import { dirname } from 'node:path';
import { refuseAmbiguous } from '#shared/animation/problems/ambiguity';
import { Fault } from '#shared/basics/fault';
import { groupBy } from '#shared/basics/group-by';
import { isAnimationName } from '#shared/basics/paths';
import { restingFile, effectPathsIn } from '#shared/character/clips';
import { castOf, castsIn, type Cast } from '#shared/project/cast';
import { characterPathOf } from '#shared/project/character-file';
import { NO_FOLDER_SETTINGS } from '#shared/project/folder-settings';
import {
  charactersIn,
  type FailedFile,
  type Folder,
  type FolderListing,
  type LoadedFile,
  type Project,
} from '#shared/project/project';
import { listXmlFiles } from '../animations';
import { loadCharacterFiles } from '../character-files';
import { canonicalPath, isFolder } from '../disk';
import { LoosePaths } from '../loose-paths';
import { statToRead } from '../reading';
import { locateEffect } from './event-paths';
import { Games } from './games';

export async function listingOf(games: Games, folder: string): Promise<FolderListing> {
  const { settings, fault: settingsFault } = await games.settingsIn(folder);
  const files = await listXmlFiles(folder).catch(() => []);
  return { files, settings, settingsFault, characterFiles: await loadCharacterFiles(folder).catch(() => []) };
}

async function loadFolder(games: Games, path: string, listing: FolderListing): Promise<Folder> {
  const entries = new Map<string, LoadedFile | FailedFile>();
  for (const file of listing.files) entries.set(file, await games.tryToLoad(file));
  return { ...listing, path, isListed: true, entries };
}

/** The folder, the effects of its animations, and the settings of its game. */
export async function loadProject(games: Games, path: string, listing: FolderListing): Promise<Project> {
  const own = await loadFolder(games, path, listing);
  const game = await games.around(path);
  const folders = { [path]: own };
  folders[game.root] ??= { ...(await listingOf(games, game.root)), path: game.root, entries: new Map() };
  const paths = new LoosePaths();
  const animations = [...own.entries.values()].flatMap((each) => ('animation' in each ? each.animation : []));
  const effects: string[] = [];
  for (const effect of effectPathsIn(animations)) {
    const found = await locateEffect(path, effect, paths);
    if (found && isAnimationName(found) && dirname(found) !== path) effects.push(found);
  }
  // Nothing else in their folders concerns this character.
  for (const [home, files] of groupBy(effects, (file) => dirname(file)))
    folders[home] = await loadFolder(games, home, { settings: NO_FOLDER_SETTINGS, ...folders[home], files });
  return { documents: [], folders, surveys: [game] };
}

function castAt(project: Project, folder: Folder, path: string): Cast {
  const all = charactersIn(project, folder);
  const isWhole = path === folder.path;
  const owner = all.find((each) =>
    isWhole
      ? all.length === 1 || each.isOfFolder
      : each.files.includes(path) || characterPathOf(folder, each, all) === path,
  );
  if (!owner && isWhole && all.length > 1)
    throw Fault.of('character.several', { names: all.map(({ name }) => name).join(', ') }, { file: path });
  const cast = owner && castOf(project, folder, owner, path);
  if (cast && restingFile(cast.character, cast.clips)) return cast;
  const [failed] = [...folder.entries.values()]
    .filter((entry) => 'fault' in entry)
    .filter(({ isOtherXml }) => !isOtherXml);
  throw failed ? new Fault(failed.fault) : Fault.of('character.nothingToPlay', {}, { file: path });
}

/** A character that has a folder, and all that it was cast from. */
export interface LoadedCast {
  readonly project: Project;
  readonly cast: Cast & Required<Pick<Cast, 'folder' | 'owner' | 'path'>>;
}

/** Refuses whatever the window would guess around. */
function certain(project: Project, cast: Cast): LoadedCast {
  const [fault] = [
    cast.fault,
    ...Object.values(project.folders).map(({ settingsFault }) => settingsFault),
  ].filter(Boolean);
  if (fault) throw new Fault(fault);
  for (const member of [...cast.members.values(), ...cast.effectMembers.values()])
    refuseAmbiguous(member.animation, member.path);
  return { project, cast: cast as LoadedCast['cast'] };
}

/** The character of a folder or file, for work with nobody looking. */
export async function loadCast(given: string, games = new Games()): Promise<LoadedCast> {
  const isWhole = await isFolder(given);
  if (!isWhole) await statToRead(given);
  const path = await canonicalPath(given);
  const home = isWhole ? path : dirname(path);
  const project = await loadProject(games, home, await listingOf(games, home));
  return certain(project, castAt(project, project.folders[home] as Folder, path));
}

/** Likewise, all the characters of one folder that have something to play. */
export async function loadCasts(given: string, games: Games): Promise<LoadedCast[]> {
  const home = await canonicalPath(given);
  const project = await loadProject(games, home, await listingOf(games, home));
  return castsIn(project, project.folders[home])
    .filter(({ character, clips }) => restingFile(character, clips))
    .map((cast) => certain(project, cast));
}
