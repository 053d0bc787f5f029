// A folder as the window would have it, for console modes that play or check a whole character.
import { basename, dirname } from 'node:path';
import { refuseAmbiguous } from '#shared/animation/problems/ambiguity';
import { Fault } from '#shared/basics/fault';
import { groupBy } from '#shared/basics/group-by';
import { isAnimationName } from '#shared/basics/paths';
import { restingFile, effectPathsIn } from '#shared/character/clips';
import { castOf, castsIn, type Cast } from '#shared/project/cast';
import { NO_FOLDER_SETTINGS } from '#shared/project/folder-settings';
import type { FailedFile, Folder, FolderListing, LoadedFile, Project } from '#shared/project/project';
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
export async function loadProject(games: Games, path: string): Promise<Project> {
  const own = await loadFolder(games, path, await listingOf(games, path));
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
  const casts = castsIn(project, folder);
  const cast =
    path === folder.path
      ? casts.find(({ owner }) => casts.length === 1 || owner?.isOfFolder)
      : casts.find((each) => each.path === path || each.owner?.files.includes(path));
  const names = casts.map(({ owner }) => owner?.name).join(', ');
  if (!cast && path === folder.path && casts.length > 1)
    throw Fault.of('character.several', { names }, { file: path });
  if (cast && restingFile(cast.character, cast.clips))
    return castOf(project, folder, cast.owner, basename(path));
  const [failed] = [...folder.entries.values()]
    .filter((entry) => 'fault' in entry)
    .filter(({ isOtherXml }) => !isOtherXml);
  throw failed ? new Fault(failed.fault) : Fault.of('character.nothingToPlay', {}, { file: path });
}

/** The character of a folder or file, for work with nobody looking. It refuses whatever the window would guess around. */
export async function loadCast(given: string): Promise<{ project: Project; cast: Cast }> {
  const isWhole = await isFolder(given);
  if (!isWhole) await statToRead(given);
  const path = await canonicalPath(given);
  const home = isWhole ? path : dirname(path);
  const project = await loadProject(new Games(), home);
  const cast = castAt(project, project.folders[home] as Folder, path);
  const [fault] = [
    cast.fault,
    ...Object.values(project.folders).map(({ settingsFault }) => settingsFault),
  ].filter(Boolean);
  if (fault) throw new Fault(fault);
  for (const member of [...cast.members.values(), ...cast.effectMembers.values()])
    refuseAmbiguous(member.animation, member.path);
  return { project, cast };
}
