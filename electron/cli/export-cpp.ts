// `keyreel export --format cpp`
import { dirname } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { exists, isFolder } from '../files/disk';
import { Games } from '../files/game/games';
import { loadCast, loadCasts, type LoadedCast } from '../files/game/load-project';
import { changesOf, planHeaders } from '../files/headers/plan';
import { fitHurtBoxOn } from '../jobs/hurt-box';
import { NOTHING_PLACED, writeOutputs } from './outputs';
import type { Terminal } from './terminal';

interface Options {
  out: string;
  texture?: string;
  force?: boolean;
}

/** A character whose animations are all another's effects is none. */
function withoutEffects(all: readonly LoadedCast[]): LoadedCast[] {
  const effectsOfOthers = (own: LoadedCast) =>
    all.flatMap((each) =>
      each === own ? [] : [...each.cast.effectMembers.values()].map(({ path }) => path),
    );
  return all.filter((each) => {
    const effects = new Set(effectsOfOthers(each));
    return each.cast.origin !== 'guess' || !each.cast.owner.files.every((file) => effects.has(file));
  });
}

/** A folder with no character of its own stands for all that are under it. */
async function charactersAt(games: Games, path: string): Promise<LoadedCast[]> {
  if (!(await isFolder(path))) return [await loadCast(path, games)];
  const own = await loadCasts(path, games);
  if (own.length > 0) return withoutEffects(own);
  // Apart from `games`, so that each character has the rate and the engine that `keyreel play` gives it.
  const files = await new Games().loadAll([path]);
  const all: LoadedCast[] = [];
  for (const folder of new Set(files.map((file) => dirname(file.path))))
    all.push(...(await loadCasts(folder, games)));
  return withoutEffects(all);
}

export async function exportCpp(
  paths: readonly [string, ...string[]],
  { out, texture, force }: Options,
  terminal: Terminal,
): Promise<void> {
  if (texture && !(await exists(texture))) throw Fault.of('fault.notFound', {}, { file: texture });
  const games = new Games();
  const found = new Map<string, LoadedCast>();
  for (const path of paths)
    for (const each of await charactersAt(games, path)) found.set(each.cast.path, each);
  const [first, ...rest] = found.values();
  if (!first) throw Fault.of('character.nothingToPlay', {}, { file: paths[0] });

  const plan = await planHeaders(
    games,
    { characters: [first, ...rest], out, texture, withTrace: true },
    fitHurtBoxOn,
  );
  const changes = changesOf(plan, force);
  await writeOutputs(changes, [], NOTHING_PLACED);
  for (const warning of plan.warnings) terminal.warn(warning);
  for (const { path } of changes) terminal.print(path);
  if (changes.length === 0) terminal.tell({ key: 'headers.upToDate' });
  terminal.tell({ key: 'headers.pasteAndRun', params: { folder: plan.start } });
  for (const line of ['', ...plan.lines]) terminal.tell(line);
}
