// The animations that other tools' files hold, each with what it takes to find it there again.
import type { Origin } from '#shared/animation/model';
import { Fault, type FaultReport } from '#shared/basics/fault';
import { groupBy } from '#shared/basics/group-by';
import { fileNameOf } from '#shared/basics/paths';
import { recordOf, type ImportRecord } from '#shared/formats/again/record';
import { IMPORT_EXTENSIONS, importFormatOf } from '#shared/formats/import-list';
import type { LaidOutClip } from '#shared/formats/lay-out';
import { createNamer } from '#shared/formats/namer';
import { canonicalPath, isFolder } from '../files/disk';
import { relativePath } from '../files/sheets';
import { readNumberedImages, withFoldersOpened } from './numbered-images';
import { readSource, type Source } from './read-sources';

export interface Incoming extends LaidOutClip {
  readonly source: Source;
  /** The whole path of its source's origin, and a name that no other clip has there. */
  readonly from: Omit<Origin, 'record'>;
  readonly record?: ImportRecord;
}

export async function readIncoming(
  paths: readonly string[],
  options: Parameters<typeof readSource>[2],
  warnings: FaultReport[],
  onProgress: (fraction: number) => void = () => {},
): Promise<Incoming[]> {
  const files = await withFoldersOpened(paths, warnings);
  const sources: Source[] = [];
  const images: string[] = [];
  for (const [index, file] of files.entries()) {
    onProgress(index / files.length);
    const format = importFormatOf(file);
    if (/\.(res|scn)$/i.test(file)) throw Fault.of('godot.notText', { path: fileNameOf(file) }, { file });
    if (!format || format === 'csv')
      throw Fault.of('format.unknown', { extensions: IMPORT_EXTENSIONS.join(', ') }, { file });
    if (format === 'images' || format === 'gif') images.push(file);
    else sources.push(await readSource(file, format, options, warnings));
  }
  sources.push(...(await readNumberedImages(await unusedBy(sources, images), warnings, paths)));

  const incoming: Incoming[][] = [];
  for (const [origin, alike] of groupBy(sources, (source) => source.origin))
    incoming.push(await clipsIn(origin, alike));
  return incoming.flat();
}

/** An image that came along with its atlas is no animation of its own. */
async function unusedBy(sources: readonly Source[], images: readonly string[]): Promise<string[]> {
  const used = new Set(sources.flatMap((source) => [...source.images.values()]));
  const real = await Promise.all(images.map(canonicalPath));
  return images.filter((image, index) => !used.has(real[index] ?? image));
}

async function clipsIn(origin: string, sources: readonly Source[]): Promise<Incoming[]> {
  const [path, uniqueName] = [await canonicalPath(origin), createNamer()];
  const clips = sources.flatMap((source) => source.clips.map((clip) => ({ ...clip, source })));
  // A folder may hold more images than were given.
  const clipCount = (await isFolder(path)) ? 0 : clips.length;
  return clips.map((clip) => ({
    ...clip,
    from: { path, name: uniqueName(clip.name || clip.source.stem) },
    record: clip.art && recordOf(clip.art, clip.frames, { clipCount, loop: clip.loop }),
  }));
}

/** The image on disk that a clip is drawn from. None if it is on its source's baked sheet. */
export const keptImageOf = ({ source, image }: Incoming): string | undefined =>
  image === undefined ? undefined : source.images.get(image);

export const inputsOf = (clips: readonly Incoming[]): string[] =>
  [...new Set(clips.map(({ source }) => source))].flatMap(({ file, images, texts = [] }) => [
    file,
    ...images.values(),
    ...texts,
  ]);

/** As an animation in `folder` names it. */
export const originFrom = (folder: string, { from }: Incoming): Incoming['from'] => ({
  ...from,
  path: relativePath(folder, from.path) || '.',
});
