// Import in two steps, so that the designer can look at the plan before anything is written.
import { Fault, type FaultReport } from '#shared/basics/fault';
import { importFormatOf } from '#shared/formats/import-list';
import { isUnchanged, type ImportPlan, type PlannedAnimation } from '#shared/formats/plan';
import { knowsPivots } from '#shared/project/survey';
import { animationChange } from '../files/animations';
import { canonicalPath, exists } from '../files/disk';
import { Games } from '../files/game/games';
import type { FileChange } from '../files/writer/write';
import type { InUse } from './again/growing-sheets';
import { findImported } from './again/imported';
import { planAgain } from './again/plan';
import { planNewAnimations } from './import-sheets';
import { homeOfTable, planTable } from './import-table';
import { inputsOf, readIncoming } from './incoming';
import type { Unsaved } from './latest';
import { nameNewFiles } from './new-files';

export interface ImportRequest {
  readonly files: readonly string[];
  /** Where the animations will go. It need not exist. */
  readonly folder: string;
  /** Folders near the source. A table goes to one of these instead, if its files are there. */
  readonly homes?: readonly string[];
  /** For a source that names no image, or one that is missing. */
  readonly texture?: string;
  /** Changes are made on top of these. */
  readonly unsaved?: Unsaved;
  /** Brings the folder's animations that came from these sources up to date, in place of making them anew. */
  readonly again?: boolean;
  readonly inUse?: InUse;
  /** Gives new files names that the folder does not have yet, so that none is replaced. */
  readonly keepsExisting?: boolean;
  /** In a game that knows pivots, an image from outside it is copied in, since no bake brings its art along. */
  readonly bringsImages?: boolean;
}

/** Reads the sources and writes nothing. */
export async function planImport(
  asked: ImportRequest,
  onProgress?: (fraction: number) => void,
): Promise<ImportPlan> {
  const given = [...new Set(asked.files)];
  const tables = given.filter((file) => importFormatOf(file) === 'csv');
  const home = tables[0] && asked.homes && (await homeOfTable(tables[0], asked.homes));
  const request = { ...asked, folder: home || asked.folder };
  const { folder, texture, inUse = [] } = request;
  const plan: ImportPlan = { folder, animations: [], sheets: [], warnings: [], followers: [], notices: [] };
  const games = new Games();
  for (const table of tables)
    plan.animations.push(...(await planTable(table, request, plan.warnings, games)));

  const byPivots = knowsPivots(await games.around(folder));
  const sources = given.filter((file) => !tables.includes(file));
  const clips = await readIncoming(sources, { texture, byPivots }, plan.warnings, onProgress);
  const imported = request.again ? await findImported(games, folder, clips, request.unsaved) : [];
  const taken = new Set(imported.map(({ clip }) => clip));
  const spared = [...given, ...inputsOf(clips), ...plan.animations.map(({ path }) => path)];
  const files = await nameNewFiles(
    clips.filter((clip) => !taken.has(clip)),
    { ...request, spared },
    plan.warnings,
  );

  const known = new Set(imported.map(({ origin }) => origin));
  const added = files.named.filter(({ from }) => known.has(from.path));
  const arriving = files.named.filter(({ from }) => !known.has(from.path));
  if (imported.length > 0) await planAgain({ games, plan, files, inUse }, imported, added);
  if (arriving.length > 0) await planNewAnimations({ games, plan, files }, arriving, request);
  await refuseRepeatedPaths(plan);
  // Animations that exist have their times.
  const isNeeded = ({ cause }: FaultReport) => files.named.length > 0 || cause.key !== 'import.noTiming';
  return { ...plan, warnings: plan.warnings.filter(isNeeded) };
}

/** What to give the writer. With `force`, files are replaced: one that a table changes, only as it was read. */
export function changesOf({ animations, sheets, followers }: ImportPlan, force = false): FileChange[] {
  const anything = force ? ('anything' as const) : [];
  const replacedBy = ({ update }: PlannedAnimation) =>
    !update ? anything : force || !('rows' in update) ? [update.revision] : [];
  return [
    ...sheets.map(({ path, png, revision }) =>
      revision
        ? { path, content: png, replaces: [revision], isProduct: true }
        : { path, content: png, replaces: anything },
    ),
    ...animations
      .filter((each) => !isUnchanged(each))
      .map((each) => animationChange(each.path, each.animation, replacedBy(each))),
    ...followers.map(({ path, animation, revision }) => animationChange(path, animation, [revision])),
  ];
}

/** New files that differ only in letter case are one file on Windows and macOS. */
async function refuseRepeatedPaths({ animations }: ImportPlan): Promise<void> {
  const seen = new Set<string>();
  for (const { path } of animations) {
    const real = await canonicalPath(path);
    const key = (await exists(real)) ? real : real.normalize().toLowerCase();
    if (seen.has(key)) throw Fault.of('import.sameFile', {}, { file: path });
    seen.add(key);
  }
}
