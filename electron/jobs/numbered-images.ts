import { basename, dirname, resolve } from 'node:path';
import { Fault, type FaultReport } from '#shared/basics/fault';
import { layOut } from '#shared/formats/lay-out';
import { groupByName } from '#shared/formats/numbered';
import { about, canonicalPath, isFolder } from '../files/disk';
import { readImageFile } from '../files/images';
import { loadImages } from './named-files';
import { warnerFor, type Source } from './read-sources';

export async function withFoldersOpened(paths: readonly string[]): Promise<string[]> {
  for (const file of paths) if (await isFolder(file)) throw Fault.of('fault.notAFile', {}, { file });
  return [...paths];
}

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
      sources.push({ file, origin: folder, stem: clip.name, images, ...laidOut });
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
