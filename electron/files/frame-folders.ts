// Folders of loose frames, as artists export them and as packs are downloaded.
import type { Dirent } from 'node:fs';
import { relative } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { inTreeOrder, isCharacterName, isImageName, isXmlName } from '#shared/basics/paths';
import { runsAmong, type Run } from '#shared/formats/runs';
import { FOLDER_SETTINGS_FILE } from '#shared/project/folder-settings';
import { imageOfSpriteMap } from '#shared/sheet/map/sprite-map';
import { isNamedAsSheet, looksLikeFrames, looksLikeSheets, measured, type MeasuredRun } from './frame-looks';
import { glanceAtFile } from './game/infer';
import { isSourceName } from './game/root';
import { isAnimated } from './movies/count';
import { filesAmong, isBuildFile, walk } from './walk';

/** How much is looked through. */
const MOST = { depth: 8, folders: 2_000, entries: 20_000 };

const SHOWCASE = /(?<![a-z]|removebg-)(preview|screenshot|thumbnail)s?(?![a-z])/i;

const isPicture = (name: string): boolean => isImageName(name) || /\.apng$/i.test(name);

/** Throws where it is too large. */
async function* listings(root: string): AsyncGenerator<[folder: string, entries: Dirent[]]> {
  let [folders, entries] = [0, 0];
  for await (const listing of walk(root, { depth: MOST.depth })) {
    entries += listing[1].length;
    if (++folders > MOST.folders || entries > MOST.entries)
      throw Fault.of('import.largeFolder', {}, { file: root });
    yield listing;
  }
}

/** Whether it is mostly frames, and no project or game. Any doubt leaves it a folder to open. */
export const isFrameFolder = (root: string): Promise<boolean> => holdsMostlyFrames(root).catch(() => false);

async function holdsMostlyFrames(root: string): Promise<boolean> {
  const folders: string[][] = [];
  for await (const [folder, entries] of listings(root)) {
    if (await isProject(folder, entries)) return false;
    folders.push(filesAmong(folder, entries, isPicture));
  }
  let lead = 0;
  for (const run of folders.flatMap((images) => candidatesAmong(root, images))) {
    const isForImport = run.frames.length > 1 ? looksLikeFrames(await measured(run)) : run.name === '';
    lead += isForImport ? run.frames.length : -run.frames.length;
  }
  return lead > 0;
}

async function isProject(folder: string, entries: readonly Dirent[]): Promise<boolean> {
  const isSign = (name: string) =>
    name === FOLDER_SETTINGS_FILE || isSourceName(name) || isCharacterName(name) || imageOfSpriteMap(name);
  if (entries.some((entry) => isBuildFile(entry) || isSign(entry.name))) return true;
  for (const file of filesAmong(folder, entries, isXmlName)) if (await glanceAtFile(file)) return true;
  return false;
}

/** The images to import from a folder and those below it, and the others, such as previews and whole sheets. */
export async function imagesIn(root: string): Promise<{ taken: string[]; leftOut: string[] }> {
  const images: string[][] = [];
  const [frames, movies, poses]: [MeasuredRun[], Run[], MeasuredRun[]] = [[], [], []];
  for await (const [folder, entries] of listings(root)) {
    const own = filesAmong(folder, entries, isPicture);
    images.push(own);
    const runs = candidatesAmong(root, own);
    const mayHoldPoses = runs.length === 1 || runs.some((run) => run.frames.length > 1);
    for (const each of runs) {
      const run = await measured(each);
      if (await isAnimated(run.frames[0]?.path ?? '')) movies.push(run);
      else if (areFrames(run, folder === root)) frames.push(run);
      else if (mayHoldPoses && run.frames.length === 1 && !isNamedAsSheet(run)) poses.push(run);
    }
  }
  // A pose of one picture is as large as some frames are.
  const sizes = new Set(frames.flatMap(sizeKeysOf));
  const stills = [...frames, ...poses.filter((run) => sizeKeysOf(run).some((key) => sizes.has(key)))];
  // Beside frames, an animated image only shows what they look like.
  const taken = new Set((stills.length > 0 ? stills : movies).flatMap(pathsOf));
  return {
    taken: inTreeOrder(taken),
    leftOut: inTreeOrder(images.flat().filter((path) => !taken.has(path))),
  };
}

/** In the folder that was asked for, a run is taken whatever it looks like. A first frame may be alone, as `Jump/0.png`. */
function areFrames(run: MeasuredRun, isAskedFor: boolean): boolean {
  if (run.frames.length > 1) return isAskedFor || !looksLikeSheets(run);
  return /^0*[01]$/.test(run.frames[0]?.number ?? '') && !looksLikeSheets(run);
}

const sizeKeysOf = ({ sizes }: MeasuredRun): string[] =>
  sizes.map(({ width, height }) => `${width}x${height}`);

const pathsOf = ({ frames }: Run): string[] => frames.map(({ path }) => path);

/** An image with no number stands alone, since `Run.png` may be the sheet of `Run_1.png` and `Run_2.png`. */
const candidatesAmong = (root: string, images: readonly string[]): Run[] =>
  runsAmong(images.filter((path) => !SHOWCASE.test(relative(root, path)))).flatMap(({ name, frames }) =>
    [frames.filter(({ number }) => number), ...frames.filter(({ number }) => !number).map((frame) => [frame])]
      .filter((some) => some.length > 0)
      .map((some) => ({ name, frames: some })),
  );
