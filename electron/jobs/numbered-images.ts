// Reads images that no other file describes: runs of numbered frames, and animated images.
import { basename, dirname, resolve } from 'node:path';
import { Fault, type FaultReport } from '#shared/basics/fault';
import { groupBy } from '#shared/basics/group-by';
import { stemOf } from '#shared/basics/paths';
import { PixelBudget } from '#shared/formats/budget';
import { layOut, NO_IMAGES } from '#shared/formats/lay-out';
import { clipOfMovie } from '#shared/formats/movie';
import { isPadded, runsAmong, slipsIn, type RunFrame } from '#shared/formats/runs';
import { about, canonicalPath, isFolder } from '../files/disk';
import { imagesIn } from '../files/frame-folders';
import { timedFramesIn } from '../files/movies/count';
import { loadMovie } from '../files/movies/load';
import { statToRead } from '../files/reading';
import { ImageLoader } from './image-loader';
import { warnerFor, type Source } from './read-sources';
import { named, type NamedRun } from './run-names';

/** How many of the images that are left out a warning names. */
const MOST_NAMED = 3;

const isWrittenByProgram = ({ number, time }: RunFrame): boolean => isPadded(number) || time !== undefined;

/** Each folder gives way to the images that are imported from it. */
export async function withFoldersOpened(
  paths: readonly string[],
  warnings: FaultReport[],
): Promise<string[]> {
  const files: string[][] = [];
  for (const path of paths) files.push((await isFolder(path)) ? await openFolder(path, warnings) : [path]);
  return [...new Set(files.flat())];
}

async function openFolder(file: string, warnings: FaultReport[]): Promise<string[]> {
  const { taken, leftOut } = await imagesIn(file);
  if (taken.length === 0) throw Fault.of('import.noNumberedImages', {}, { file });
  if (leftOut.length > 0) {
    const names = leftOut.slice(0, MOST_NAMED).map((path) => basename(path));
    if (leftOut.length > MOST_NAMED) names.push('…');
    warnings.push({ file, cause: { key: 'import.leftOut', params: { names: names.join(', ') } } });
  }
  return taken;
}

/** Each run of numbered images in a folder is one animation, and so is each animated image. */
export async function readNumberedImages(
  files: readonly string[],
  warnings: FaultReport[],
  asked: readonly string[],
): Promise<Source[]> {
  const timed = new Map<string, number>();
  for (const file of files) timed.set(file, await about(file, () => timedFramesIn(file)));
  const movies = files.filter((file) => (timed.get(file) ?? 0) > 1);
  const stills = files.filter((file) => (timed.get(file) ?? 0) <= 1);
  const runs = [];
  for (const [folder, images] of groupBy(stills, (file) => dirname(resolve(file)))) {
    for (const run of runsAmong(images)) {
      const paths = run.frames.map(({ path }) => path);
      // An animation of one frame still has its time and its loop, unless it is clearly cut from a longer one.
      const isCut = paths.length > 2 || (paths.length > 1 && run.frames.some(isWrittenByProgram));
      if (!isCut && paths.every((path) => timed.get(path))) movies.push(...paths);
      else runs.push({ ...run, folder });
    }
  }
  const loader = new ImageLoader(new PixelBudget());
  await loader.count(runs.flatMap(({ frames }) => frames.map(({ path }) => path)));

  const sources: Source[] = [];
  for (const run of named(runs, new Set(asked))) sources.push(await readRun(run, loader, warnings));
  for (const file of movies) sources.push(await readMovie(file, warnings));
  return sources;
}

async function readRun(run: NamedRun, loader: ImageLoader, warnings: FaultReport[]): Promise<Source> {
  const { name, title, folder, frames } = run;
  const file = frames[0]?.path ?? folder;
  const warn = warnerFor(warnings, file);
  const { missing, doubled } = slipsIn(run);
  if (missing !== undefined) warn({ key: 'import.missingNumber', params: { name: title, number: missing } });
  if (doubled !== undefined) warn({ key: 'import.doubledNumber', params: { name: title, number: doubled } });
  const images = new Map<string, string>();
  for (const { path } of frames) images.set(path, await canonicalPath(path));
  const clip = { name: title, loop: true, frames: frames.map(({ path, time }) => ({ image: path, time })) };
  const pictures = loader.byNames(new Map(frames.map(({ path }) => [path, path])));
  const { clips, baked } = await about(file, () => layOut([clip], pictures, { warn, budget: loader.budget }));
  const origin = frames.length > 1 || frames[0]?.number === stemOf(file) ? folder : file;
  return { file, origin, stem: title, title, images, baked, clips: clips.map((each) => ({ ...each, name })) };
}

const readMovie = (file: string, warnings: FaultReport[]): Promise<Source> =>
  about(file, async () => {
    const [stem, warn] = [stemOf(file), warnerFor(warnings, file)];
    const budget = new PixelBudget((await statToRead(file)).size);
    const clip = await clipOfMovie(await loadMovie(file), { stem, warn, budget });
    return {
      file,
      origin: file,
      stem,
      images: new Map(),
      ...(await layOut([clip], NO_IMAGES, { warn, budget })),
    };
  });
