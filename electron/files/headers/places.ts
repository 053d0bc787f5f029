// Where things lie in the game that gets the headers.
import { basename, dirname, join, resolve } from 'node:path';
import { leastBy } from '#shared/basics/least-by';
import { isWithin } from '#shared/basics/paths';
import type { XmlLibrary } from '#shared/formats/cpp/names-header';
import { RUNTIME_HEADER } from '#shared/formats/cpp/file-names';
import type { Game, Survey } from '#shared/project/survey';
import { exists, foldersAbove, isNetworkPath } from '../disk';
import type { Games } from '../game/games';
import { CODE_FOLDER } from '../game/root';
import { readHead } from '../reading';

/** tinyxml2 opens its namespace within the first 5 kB. */
const HEAD_BYTES = 2 ** 13;

const FIRST_SOURCE = /^((win)?main\.c\w*|(stdafx|pch)\.h)$/i;

/** The game that will run a character: the one that holds its folder, or else whatever holds the headers. */
export async function hostOf(games: Games, folder: string, out: string): Promise<Game> {
  const own = await games.around(folder);
  return own.kind === 'game' ? own : games.around(out);
}

/** The folder that the game runs in. With no game to ask, it is that of the headers, unless that is only for source. */
export function startOf({ kind, root, engine: { pathsStart } }: Game, out: string): string {
  if (kind !== 'game') return CODE_FOLDER.test(basename(out)) ? dirname(out) : out;
  return pathsStart === null || isNetworkPath(pathsStart) ? root : resolve(root, pathsStart);
}

/** The game's own copy of tinyxml2, under whatever name. Its `path` is a whole one. */
export async function findXmlLibrary(game: Survey): Promise<XmlLibrary | undefined> {
  const isLikely = (path: string) => Number(/xml/i.test(basename(path)));
  const headers = game.sources.filter((path) => /\.h\w*$/i.test(path));
  for (const path of headers.sort((a, b) => isLikely(b) - isLikely(a))) {
    const head = await readHead(path, HEAD_BYTES).then(String, () => '');
    const namespace = /#\s*define\s+TINYXML2_INCLUDED\b[^]*?^\s*namespace\s+(\w+)/m.exec(head)?.[1];
    if (namespace) return { path, namespace };
  }
  return undefined;
}

/** Where the header already is, or else beside the source that the game starts in, or above all of it. */
export async function proposeFolder(game: Game): Promise<string | undefined> {
  const isOwn = (path: string) => !game.innerRoots.some((inner) => isWithin(inner, path));
  for (const folder of game.inferred.knowsPivots ? game.folders.filter(isOwn) : [])
    if (await exists(join(folder, RUNTIME_HEADER))) return folder;
  const sources = game.sources.filter(isOwn);
  const starts = sources.filter((path) => FIRST_SOURCE.test(basename(path)));
  const start = leastBy(starts, (path) => foldersAbove(path).length);
  if (start) return dirname(start);
  const above = sources[0] ? foldersAbove(dirname(sources[0])) : [];
  return above.find((folder) => sources.every((path) => isWithin(folder, path)));
}
