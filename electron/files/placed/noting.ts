// Notes what keyframes are placed on: when their files are written, and when they are first looked at.
import { basename, dirname } from 'node:path';
import { groupBy } from '#shared/basics/group-by';
import { LIMITS } from '#shared/basics/limits';
import { followedImage, framesOnArt } from '#shared/project/followed-art';
import { lineOf, type Placed, type PlacedRecord } from '#shared/project/placed';
import { isAnimationName } from '#shared/basics/paths';
import { canonicalPath } from '../disk';
import { Games } from '../game/games';
import { relativePath } from '../sheets';
import type { FileChange } from '../writer/write';
import { changeOwnRecords } from './own-records';
import { findRecords, shareRecords, type OnSheet } from './records';
import { SheetHistory } from './sheet-history';

export interface PlacedFile {
  readonly path: string;
  /** One for each keyframe. */
  readonly placed: readonly Placed[];
}

export interface WrittenFile extends Pick<FileChange, 'path'> {
  /**
   * What each keyframe was placed on, where the writer knows: null for the sheet as it is now. `anew` says that of
   * them all. Otherwise it is as the file's record has it.
   */
  readonly placed?: readonly (Placed | null)[] | 'anew';
}

/** The file's entry for `keyreel.json`. Its checksums tell a change on any machine. */
export async function recordFor(history: SheetHistory, { path, placed }: PlacedFile): Promise<PlacedRecord> {
  const keyframes: string[] = [];
  for (const entry of placed)
    keyframes.push(lineOf({ ...(await history.brought(entry)), art: await history.artOf(entry) }));
  return { sheet: relativePath(dirname(path), history.image), keyframes };
}

/** Into each folder's `keyreel.json`, or else into the data folder. Gives why the first did not work. */
export async function writeRecords(history: SheetHistory, files: readonly PlacedFile[]): Promise<unknown[]> {
  await history.present?.keepAsVersionOf(history.image);
  const errors: unknown[] = [];
  const unshared = new Set(files.filter(({ placed }) => placed.length > LIMITS.recordedKeyframes));
  const wanted = files.filter((file) => !unshared.has(file));
  for (const [folder, inFolder] of groupBy(wanted, ({ path }) => dirname(path))) {
    const records: [string, PlacedRecord][] = [];
    for (const file of inFolder) records.push([basename(file.path), await recordFor(history, file)]);
    await shareRecords(folder, Object.fromEntries(records)).catch((error: unknown) => {
      errors.push(error);
      for (const file of inFolder) unshared.add(file);
    });
  }
  await keepToOurselves(history, [...unshared]);
  return errors;
}

/** Never fails: the data folder may be read-only. */
async function keepToOurselves(history: SheetHistory, files: readonly PlacedFile[]): Promise<void> {
  const lines = new Map<string, string[]>();
  for (const { path, placed } of files) {
    lines.set(path, []);
    for (const entry of placed) lines.get(path)?.push(lineOf(await history.brought(entry)));
  }
  await changeOwnRecords(history.image, lines).catch(() => undefined);
}

/** Writes each record where it is already, and so adds nothing to a project. */
export async function reviseRecords(history: SheetHistory, files: readonly PlacedFile[]): Promise<void> {
  const records = await findRecords(
    history.image,
    files.map(({ path, placed }) => ({ path, frames: placed })),
  );
  await writeRecords(
    history,
    files.filter((_, index) => records[index]?.isShared),
  );
  await keepToOurselves(
    history,
    files.filter((_, index) => !records[index]?.isShared),
  );
}

/** What each keyframe was placed on. One with no record is taken to be right, and noted in the data folder. */
export async function lookAt(
  history: SheetHistory,
  files: readonly OnSheet[],
): Promise<(Placed | undefined)[][]> {
  const { image, present } = history;
  const records = await findRecords(image, files);
  const recalled: (Placed | undefined)[][] = [];
  const unshared: PlacedFile[] = [];
  for (const [index, { path, frames }] of files.entries()) {
    const entries = await history.recall(frames, records[index]?.entries ?? []);
    const placed = present && frames.map((frame, at) => entries[at] ?? present.place(frame, true));
    recalled.push(placed ?? entries);
    if (placed && !records[index]?.isShared) unshared.push({ path, placed });
  }
  await present?.keepAsVersionOf(image);
  await keepToOurselves(history, unshared);
  return recalled;
}

/** The animations among files that have just been written. Never fails: they are saved, whatever becomes of this. */
export async function noteWritten(written: readonly WrittenFile[], games = new Games()): Promise<void> {
  const files = [];
  for (const { path: given, placed } of written.filter(({ path }) => isAnimationName(path))) {
    const path = await canonicalPath(given);
    const file = await games.tryToLoad(path);
    if ('fault' in file) continue;
    const [image, frames] = [followedImage(file), framesOnArt(file.animation)];
    if (image && frames.length > 0) files.push({ image, frames, path, placed });
  }
  for (const [image, onSheet] of groupBy(files, (file) => file.image))
    await noteOn(image, onSheet).catch(() => undefined);
}

async function noteOn(image: string, files: readonly (OnSheet & WrittenFile)[]): Promise<void> {
  const history = await SheetHistory.of(image);
  const records = await findRecords(image, files);
  const noted: PlacedFile[] = [];
  for (const [index, { path, frames, placed: said }] of files.entries()) {
    const record = records[index]?.entries;
    const entries = said === 'anew' ? [] : (said ?? (await history.recall(frames, record ?? [])));
    const isAssumed = !said && !record;
    const placed = frames.flatMap(
      (frame, at) => entries[at] ?? history.present?.place(frame, isAssumed) ?? [],
    );
    if (placed.length === frames.length) noted.push({ path, placed });
  }
  await writeRecords(history, noted);
}

/** A file that replaces nothing, or whatever is there, is not an edit of what was. */
export const asWritten = ({ path, replaces }: Pick<FileChange, 'path' | 'replaces'>): WrittenFile => ({
  path,
  placed: replaces === 'anything' || replaces.length === 0 ? 'anew' : undefined,
});
