// Tells what is to be imported from what is to be opened, among files that came together.
import { dirname, join } from 'node:path';
import { LIMITS } from '#shared/basics/limits';
import { fileNameOf, isImageName, isSoundName, isXmlName } from '#shared/basics/paths';
import { importFormatOf, type ImportFormatId } from '#shared/formats/import-list';
import { splitName } from '#shared/formats/numbered';
import { rootNameIn } from '#shared/xml/skim';
import { statOf } from './disk';
import { readBytes, readHead } from './reading';

/** Enough to reach the root element behind a licence comment. */
const HEAD_BYTES = 2 ** 16;

const ATLASES: readonly (ImportFormatId | undefined)[] = ['json', 'starling', 'godot'];

/** A still image is a sheet to be cut, unless it is one of a numbered run or comes with an atlas. */
export async function findImports(paths: readonly string[]): Promise<Set<string>> {
  const sources = new Set<string>();
  for (const path of paths) if (await isSource(path)) sources.add(path);
  const stills = [...new Set(paths)].filter((path) => isImageName(path) && !sources.has(path));
  const hasAtlas = [...sources].some((path) => ATLASES.includes(importFormatOf(path)));
  return hasAtlas || hasNumberedRun(stills) ? new Set([...sources, ...stills]) : sources;
}

function hasNumberedRun(images: readonly string[]): boolean {
  const runs = images.flatMap((image) => {
    const { group, number } = splitName(fileNameOf(image));
    return number ? join(dirname(image), `${group}#`) : [];
  });
  return new Set(runs).size < runs.length;
}

/** A file of no kind that we know counts too, since the import is what can say which kinds there are. */
async function isSource(path: string): Promise<boolean> {
  if (isSoundName(path) || !(await statOf(path))?.isFile()) return false;
  if (isImageName(path)) return importFormatOf(path) === 'gif' && isAnimatedGif(path);
  const head = await readHead(path, HEAD_BYTES).then(String, () => '');
  const root = rootNameIn(head);
  return isXmlName(path) ? root === 'textureatlas' : root !== 'animation';
}

async function isAnimatedGif(path: string): Promise<boolean> {
  const { GifReader } = await import('omggif');
  return readBytes(path, LIMITS.imageMegabytes)
    .then((bytes) => new GifReader(bytes).numFrames() > 1)
    .catch(() => false);
}
