// All that it takes to play some characters with keyreel.h, compared with what is on disk.
import { dirname, join } from 'node:path';
import { LIMITS } from '#shared/basics/limits';
import { remembered } from '#shared/basics/remembered';
import { linesToPaste } from '#shared/formats/cpp/paste-lines';
import { headerNameOf, writeNamesHeader } from '#shared/formats/cpp/names-header';
import type { HeadersStatus } from '#shared/formats/cpp/status';
import { writeTraceProgram } from '#shared/formats/cpp/trace-program';
import { RUNTIME_HEADER, TRACE_PROGRAM } from '#shared/formats/cpp/file-names';
import runtime from '../../../runtime/keyreel.h?raw';
import trace from '../../../runtime/trace.cpp?raw';
import { canonicalPath, exists, revisionOf } from '../disk';
import type { Games } from '../game/games';
import { loadCast, type LoadedCast } from '../game/load-project';
import { readBytes } from '../reading';
import type { FileChange } from '../writer/write';
import { namesFileFor, namesFilesIn, namesOf, type NamesFile } from './names';
import { findXmlLibrary, hostOf, startOf } from './places';
import { movesToStore, type HurtBoxFitter } from './stored-moves';

export interface HeadersRequest {
  /** The lines to paste are for the first. */
  readonly characters: readonly [LoadedCast, ...LoadedCast[]];
  readonly out: string;
  readonly withTrace?: boolean;
  /** The sheet for animations that name none. */
  readonly texture?: string;
}

/** One that is up to date has no `change`, so that the game is not built again for it. */
type PlannedFile = HeadersStatus['files'][number] & { readonly change?: FileChange };

export interface HeadersPlan extends HeadersStatus {
  readonly files: readonly PlannedFile[];
}

/** Git and Visual Studio may have changed the line ends, or added a byte order mark. */
const linesOf = (text: string): string[] => text.replace(/^\ufeff/, '').split(/\r?\n/);

/** Keyreel knows its own files by their first line. */
async function planned(kind: PlannedFile['kind'], path: string, content: string): Promise<PlannedFile> {
  if (!(await exists(path))) return { kind, path, state: 'new', change: { path, content, replaces: [] } };
  const bytes = await readBytes(path, LIMITS.sourceMegabytes);
  const [present, wanted] = [linesOf(String(bytes)), linesOf(content)];
  if (present.join('\n') === wanted.join('\n')) return { kind, path, state: 'current' };
  const state = present[0] === wanted[0] ? 'stale' : 'foreign';
  return { kind, path, state, change: { path, content, replaces: [revisionOf(bytes)] } };
}

/** The characters of the other headers in the folder. One that cannot be read keeps its header as it is. */
async function othersIn(games: Games, files: readonly NamesFile[]): Promise<[LoadedCast, NamesFile][]> {
  const others: [LoadedCast, NamesFile][] = [];
  for (const file of files) {
    const loaded = await loadCast(file.path, games).catch(() => undefined);
    if (loaded) others.push([loaded, file]);
  }
  return others;
}

/** The headers of names that are in the folder already are brought up to date too. */
export async function planHeaders(
  games: Games,
  { characters, out, withTrace, texture }: HeadersRequest,
  fit: HurtBoxFitter,
): Promise<HeadersPlan> {
  const folder = await canonicalPath(out);
  const libraries = new Map<string, ReturnType<typeof findXmlLibrary>>();
  const describe = async (loaded: LoadedCast, file: NamesFile) => {
    const host = await hostOf(games, dirname(file.path), folder);
    const [start, xml] = [
      startOf(host, folder),
      remembered(libraries, host.root, () => findXmlLibrary(host)),
    ];
    return { start, ...namesOf(loaded, file, { out: folder, start, xml: await xml }) };
  };

  const known = await namesFilesIn(folder);
  const asked: [LoadedCast, NamesFile][] = [];
  const moves: PlannedFile[] = [];
  for (const loaded of characters) {
    const file = namesFileFor(loaded.cast, [...known, ...asked.map(([, each]) => each)]);
    const sheet = texture ? await canonicalPath(texture) : file.sheet;
    asked.push([loaded, { ...file, sheet }]);
    const change = await movesToStore(loaded, fit, sheet);
    const state = !change ? 'current' : change.replaces.length > 0 ? 'stale' : 'new';
    moves.push({ kind: 'moves', path: file.path, state, change });
  }
  const others = await othersIn(
    games,
    known.filter(({ stem }) => !asked.some(([, file]) => file.stem === stem)),
  );
  const headers = await Promise.all([...asked, ...others].map(([loaded, file]) => describe(loaded, file)));
  const all = headers.map(({ names }) => names);
  const sources = await Promise.all([
    planned('runtime', join(out, RUNTIME_HEADER), runtime),
    ...all.map((names) => planned('names', join(out, headerNameOf(names.stem)), writeNamesHeader(names))),
    ...(withTrace ? [planned('trace', join(out, TRACE_PROGRAM), writeTraceProgram(trace, all))] : []),
  ]);
  const [{ start, names }] = headers as [(typeof headers)[number]];
  return {
    start,
    files: [...sources, ...moves],
    lines: linesToPaste(names.stem, names.character),
    warnings: headers.slice(0, asked.length).flatMap(({ warnings }) => warnings),
  };
}

export const changesOf = ({ files }: HeadersPlan, replacesForeign = false): FileChange[] =>
  files.flatMap(({ state, change }) =>
    change && state === 'foreign' && !replacesForeign ? { ...change, replaces: [] } : (change ?? []),
  );
