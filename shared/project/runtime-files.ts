// The C++ files that Keyreel hands to a game, as they are told from the game's own source.
import { fileNameOf, folderOf, foldName } from '../basics/paths';
import { RUNTIME_HEADER, TRACE_PROGRAM } from '../formats/cpp/file-names';

const isCalled = (name: string, path: string): boolean => foldName(fileNameOf(path)) === name;

export const isRuntimeHeader = (path: string): boolean => isCalled(RUNTIME_HEADER, path);

/** It names every animation of a character, and is written again, never edited. */
export const isNamesHeader = (path: string): boolean => /^keyreel_.+\.h$/i.test(fileNameOf(path));

/** Without the header and the trace program beside it, which are the same in every game. */
export function withoutRuntime(sources: readonly string[]): string[] {
  const homes = new Set(sources.filter(isRuntimeHeader).map(folderOf));
  const isTrace = (path: string) => isCalled(TRACE_PROGRAM, path) && homes.has(folderOf(path));
  return sources.filter((path) => !isRuntimeHeader(path) && !isTrace(path));
}
