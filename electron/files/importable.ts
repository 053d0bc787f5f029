// Tells what is to be imported from what is to be opened, among files that came together.
import { dirname } from 'node:path';
import { groupBy } from '#shared/basics/group-by';
import { isImageName, isSoundName, isXmlName } from '#shared/basics/paths';
import { IMPORT_FORMATS, importFormatOf } from '#shared/formats/import-list';
import { runsAmong } from '#shared/formats/runs';
import { rootNameIn } from '#shared/xml/skim';
import { statOf } from './disk';
import { isFrameFolder } from './frame-folders';
import { isAnimated } from './movies/count';
import { readHead } from './reading';

/** Enough to reach the root element behind a licence comment. */
const HEAD_BYTES = 2 ** 16;

/** A still image is a sheet to be cut, unless it is one of a numbered run or comes with an atlas. */
export async function findImports(paths: readonly string[]): Promise<Set<string>> {
  const sources = new Set<string>();
  for (const path of paths) if (await isSource(path)) sources.add(path);
  const stills = [...new Set(paths)].filter((path) => isImageName(path) && !sources.has(path));
  const hasAtlas = [...sources].some(namesImages);
  return hasAtlas || hasNumberedRun(stills) ? new Set([...sources, ...stills]) : sources;
}

function namesImages(path: string): boolean {
  const format = importFormatOf(path);
  return Boolean(format && IMPORT_FORMATS[format].hasImages);
}

const hasNumberedRun = (images: readonly string[]): boolean =>
  [...groupBy(images, dirname).values()]
    .flatMap(runsAmong)
    .some(({ frames }) => frames.filter(({ number }) => number).length > 1);

/** A file of no kind that we know counts too, since the import is what can say which kinds there are. */
async function isSource(path: string): Promise<boolean> {
  const stats = await statOf(path);
  if (stats?.isDirectory()) return isFrameFolder(path);
  if (isSoundName(path) || !stats?.isFile()) return false;
  if (isImageName(path)) return isAnimated(path);
  const head = await readHead(path, HEAD_BYTES).then(String, () => '');
  const root = rootNameIn(head);
  return isXmlName(path) ? root === 'textureatlas' : root !== 'animation';
}
