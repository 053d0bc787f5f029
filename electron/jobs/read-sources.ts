// Reads other tools' files into frames that our format can say.
import { basename, dirname, resolve } from 'node:path';
import { Fault, type FaultReport } from '#shared/basics/fault';
import { stemOf } from '#shared/basics/paths';
import { refuseTooManyPixels } from '#shared/formats/budget';
import { READERS } from '#shared/formats/codecs';
import { layOut, type LaidOutClip } from '#shared/formats/lay-out';
import { groupByName } from '#shared/formats/numbered';
import type { ReadContext, Reader, SourceClip, Warn } from '#shared/formats/source';
import { LIMITS } from '#shared/basics/limits';
import type { Pixels } from '#shared/sheet/pixels';
import { about, canonicalPath } from '../files/disk';
import { readImageFile, readImageHeader } from '../files/images';
import { loadPixels } from '../files/pixels';
import { decodeText, readBytes } from '../files/reading';
import { findImages } from './source-images';

export interface Source {
  readonly file: string;
  /** What a baked sheet is named after. */
  readonly stem: string;
  readonly clips: readonly LaidOutClip[];
  readonly baked?: Pixels;
  /** The path on disk of each image that the clips name. */
  readonly images: ReadonlyMap<string, string>;
}

export const warnerFor =
  (warnings: FaultReport[], file?: string): Warn =>
  (cause) =>
    warnings.push({ file, cause });

export const readSource = (
  file: string,
  format: keyof typeof READERS,
  { texture, byPivots }: { texture?: string; byPivots?: boolean },
  warnings: FaultReport[],
): Promise<Source> =>
  about(file, async () => {
    const context = { stem: stemOf(file), warn: warnerFor(warnings, file) };
    const clips = await readClips(file, READERS[format], context);
    if (clips.every(({ frames }) => frames.length === 0)) throw Fault.of('format.noAnimations');
    const named = clips.flatMap(({ frames }) =>
      frames.flatMap(({ image }) => (typeof image === 'string' ? image : [])),
    );
    const images = await findImages(file, [...new Set(named)], texture, context.warn);
    return {
      file,
      stem: context.stem,
      images,
      ...layOut(clips, await loadImages(images), context.warn, byPivots),
    };
  });

/** Each run of numbered images in a folder is one animation. */
export async function readNumberedImages(
  files: readonly string[],
  warnings: FaultReport[],
): Promise<Source[]> {
  const sources: Source[] = [];
  const folderOf = (file: string) => dirname(resolve(file));
  for (const folder of new Set(files.map(folderOf))) {
    const frames = files
      .filter((file) => folderOf(file) === folder)
      .map((image) => ({ name: basename(image), image }));
    for (const clip of groupByName(frames, basename(folder))) {
      const paths = clip.frames.map(({ image }) => image as string);
      const images = new Map<string, string>();
      for (const file of paths) {
        images.set(file, await canonicalPath(file));
        if (await isAnimated(file)) warnings.push({ file, cause: { key: 'import.firstFrameOnly' } });
      }
      const file = paths[0] ?? folder;
      const laidOut = await about(file, async () =>
        layOut([clip], await loadImages(images), warnerFor(warnings, file)),
      );
      sources.push({ file, stem: clip.name, images, ...laidOut });
    }
  }
  return sources;
}

async function isAnimated(image: string): Promise<boolean> {
  const { bytes, type } = await readImageFile(image);
  const beforePixels = (marker: string, pixels: string) =>
    bytes.subarray(0, bytes.indexOf(pixels)).includes(marker);
  return type === 'png'
    ? beforePixels('acTL', 'IDAT')
    : type === 'webp' && bytes.includes('ANMF') && beforePixels('ANIM', 'ANMF');
}

async function readClips(file: string, reader: Reader, context: ReadContext): Promise<SourceClip[]> {
  const bytes = await readBytes(file, reader.takes === 'text' ? LIMITS.xmlMegabytes : LIMITS.imageMegabytes);
  if (bytes.length === 0) throw Fault.of('fault.emptyFile');
  if (reader.takes === 'text') return reader.read(decodeText(bytes), context);
  try {
    return reader.read(bytes, context);
  } catch (error) {
    // Decoders meet damaged bytes with errors of their own.
    throw error instanceof Fault ? error : Fault.of('format.damaged');
  }
}

async function loadImages(paths: ReadonlyMap<string, string>): Promise<Map<string, Pixels>> {
  const sizes = [];
  for (const path of paths.values()) sizes.push(await readImageHeader(path));
  refuseTooManyPixels(sizes);
  const images = new Map<string, Pixels>();
  for (const [name, path] of paths) images.set(name, await loadPixels(path));
  return images;
}
