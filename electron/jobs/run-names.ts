// What a run of numbered images is called, where the names of its files do not tell.
import { basename, sep } from 'node:path';
import { groupBy } from '#shared/basics/group-by';
import { foldName } from '#shared/basics/paths';
import type { Run } from '#shared/formats/runs';
import { foldersAbove } from '../files/disk';

interface RunInFolder extends Run {
  readonly folder: string;
}

/** Its `name` comes from its own path alone, so it is the same each time that its folder is read. */
export interface NamedRun extends RunInFolder {
  /** What the new animation is called. */
  readonly title: string;
}

/** What programs call a frame, and what packs call a folder of them. */
const SAYS_NOTHING =
  /^((ezgif|pixil)-)?(frame|sprite|image|img|tile|layer|untitled|png|png sequence|sequence|export|)s?$/i;

/** Files that are `picked` one by one go by their own names. */
export function named(runs: readonly RunInFolder[], picked: ReadonlySet<string>): NamedRun[] {
  const isPicked = ({ frames }: Run) => frames.some(({ path }) => picked.has(path));
  const all = runs.map((run) => ({
    run,
    name: SAYS_NOTHING.test(run.name) ? nameOfFolder(run.folder) : run.name,
  }));
  const namesakes = groupBy(all, ({ name }) => foldName(name));
  const levels = new Map(
    [...namesakes].map(([key, some]) => [key, partingLevel(some.map(({ run }) => run.folder))]),
  );
  return all.map(({ run, name }) => {
    if (isPicked(run)) return { ...run, name, title: run.name || basename(run.folder) };
    // `Knight/Run` and `Mage/Run` become Knight_Run and Mage_Run.
    const owner = run.folder.split(sep)[levels.get(foldName(name)) ?? -1];
    return { ...run, name, title: owner && foldName(owner) !== foldName(name) ? `${owner}_${name}` : name };
  });
}

/** `Run/PNG` is called Run. */
function nameOfFolder(folder: string): string {
  const [own = '', above = ''] = foldersAbove(folder).map((each) => basename(each));
  return SAYS_NOTHING.test(own) && !SAYS_NOTHING.test(above) ? above : own;
}

/** The first level at which the folders are not all the same, or -1. */
function partingLevel(folders: readonly string[]): number {
  const paths = folders.map((folder) => folder.split(sep));
  const [first = []] = paths;
  return [...first, undefined].findIndex((part, level) => paths.some((path) => path[level] !== part));
}
