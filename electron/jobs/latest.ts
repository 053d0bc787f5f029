import type { LoadedFile } from '#shared/project/project';
import { canonicalPath, revisionOf } from '../files/disk';
import type { Games } from '../files/game/games';

/** The text of animations whose edits are not yet on disk, by path. */
export type Unsaved = Readonly<Record<string, string>> | undefined;

/** A file as the designer sees it. */
export async function latestOf(games: Games, path: string, unsaved: Unsaved): Promise<LoadedFile> {
  const text = unsaved?.[await canonicalPath(path)];
  if (text === undefined) return games.load(path);
  return games.withSheets({ path, animation: await games.read(text, path), revision: revisionOf(text) });
}
