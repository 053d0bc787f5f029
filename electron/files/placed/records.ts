// Finds and writes the record of what an animation's keyframes were placed on.
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Fault, reportOf } from '#shared/basics/fault';
import type { Rect } from '#shared/basics/geometry';
import { groupBy } from '#shared/basics/group-by';
import { isAnimationName } from '#shared/basics/paths';
import { remembered } from '#shared/basics/remembered';
import { isRecordOf, readLines, withRecords, type Placed, type PlacedRecord } from '#shared/project/placed';
import { rectKey } from '#shared/sheet/relink/result';
import { canonicalPath, exists, isNetworkPath } from '../disk';
import { loadFolderSettings, saveFolderSettings } from '../folder-settings';
import { namesIn } from '../reading';
import { loadOwnRecords } from './own-records';

/** Other runs may be writing the same `keyreel.json`. */
const MOST_TRIES = 50;

/** An animation's file, by its own path, and its keyframes' rectangles on the sheet. */
export interface OnSheet {
  readonly path: string;
  readonly frames: readonly Rect[];
}

export interface FoundRecord {
  readonly entries: readonly Placed[];
  /** It is the one in `keyreel.json`, and of these very rectangles. */
  readonly isShared: boolean;
}

const signOf = (rects: readonly Rect[]): string => rects.map(rectKey).join(' ');

/**
 * The records of a folder that count for this image, by path. One of another sheet does not, since the designer
 * has chosen this one instead. If that sheet has gone, this one is its next version.
 */
async function sharedRecordsIn(folder: string, image: string): Promise<[string, Placed[]][]> {
  const { placedOn = {} } = (await loadFolderSettings(folder)).settings;
  const found: [string, Placed[]][] = [];
  for (const [sheet, records] of groupBy(Object.entries(placedOn), ([, record]) => record.sheet)) {
    const path = isNetworkPath(sheet) ? undefined : await canonicalPath(resolve(folder, sheet));
    if (path === image || (path && !(await exists(path))))
      for (const [name, { keyframes }] of records) found.push([join(folder, name), readLines(keyframes)]);
  }
  return found;
}

/** For each file. One that has none was perhaps renamed or copied, and takes that of a file with its rectangles. */
export async function findRecords(
  image: string,
  files: readonly OnSheet[],
): Promise<(FoundRecord | undefined)[]> {
  const shared = new Map<string, Placed[]>();
  for (const folder of new Set(files.map(({ path }) => dirname(path))))
    for (const [path, entries] of await sharedRecordsIn(folder, image)) shared.set(path, entries);
  const own = new Map(
    Object.entries(await loadOwnRecords(image)).map(([path, lines]) => [path, readLines(lines)]),
  );
  const alike = groupBy([...shared, ...own], ([, entries]) => signOf(entries));
  const listings = new Map<string, Promise<string[]>>();
  // By the listing, since on Windows a file whose letter case has changed still answers to its old name.
  const isThere = async (path: string) =>
    (
      await remembered(listings, dirname(path), () => namesIn(dirname(path)).catch((): string[] => []))
    ).includes(basename(path));

  async function recordOf({ path, frames }: OnSheet): Promise<FoundRecord | undefined> {
    const records = [shared.get(path), own.get(path)].filter((each) => each !== undefined);
    const exact = records.find((each) => isRecordOf(frames, each));
    const entries = exact ?? records[0];
    if (entries) return { entries, isShared: exact !== undefined && exact === shared.get(path) };

    const twins = alike.get(signOf(frames)) ?? [];
    for (const [other, entries] of twins) if (!(await isThere(other))) return { entries, isShared: false };
    const copied = twins[0]?.[1].map((entry) => ({ ...entry, isAssumed: true }));
    return copied && { entries: copied, isShared: false };
  }
  return Promise.all(files.map(recordOf));
}

/** The entries of files that have gone. They stay while a file has none, since it may be one of them renamed. */
async function obsoleteAmong(folder: string, recorded: readonly string[]): Promise<string[]> {
  const present = await namesIn(folder);
  const known = new Set(recorded);
  if (present.some((name) => isAnimationName(name) && !known.has(name))) return [];
  return recorded.filter((name) => !present.includes(name));
}

/** Writes these records, by file name, into the folder's `keyreel.json`. One that is damaged is not replaced. */
export async function shareRecords(
  folder: string,
  records: Readonly<Record<string, PlacedRecord>>,
): Promise<void> {
  for (let tries = 1; ; tries++) {
    const { settings, revision, fault } = await loadFolderSettings(folder);
    if (fault) throw new Fault(fault);
    const obsolete = await obsoleteAmong(folder, Object.keys({ ...settings.placedOn, ...records }));
    const removals = Object.fromEntries(obsolete.map((name) => [name, undefined]));
    const placedOn = withRecords(settings.placedOn, { ...removals, ...records });
    if (isDeepStrictEqual(placedOn, settings.placedOn)) return;
    try {
      return await saveFolderSettings(folder, { ...settings, placedOn }, revision);
    } catch (error) {
      const isOvertaken = ['fault.changedOnDisk', 'fault.exists'].includes(reportOf(error).cause.key);
      if (!isOvertaken || tries === MOST_TRIES) throw error;
    }
  }
}
