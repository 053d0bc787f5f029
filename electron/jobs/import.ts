// Import in two steps, so that the designer can look at the plan before anything is written.
import { dirname, join } from 'node:path';
import { createAnimation, NO_TEXTURE } from '#shared/animation/model';
import { writeAnimation } from '#shared/animation/write';
import { Fault } from '#shared/fault';
import { safeStem, stemOf } from '#shared/folder/names';
import { IMPORT_EXTENSIONS, importFormatOf } from '#shared/formats/list';
import { createNamer } from '#shared/formats/namer';
import { LIMITS } from '#shared/limits';
import { canonicalPath, exists, isFolder } from '../files/disk';
import { encodePng } from '../files/pixels';
import { texturePathFor } from '../files/sheets';
import { writeTogether } from '../files/write-together';
import type { ImportPlan } from './import-plan';
import { planTable } from './import-table';
import { readNumberedImages, readSource, type Source } from './read-sources';

export interface ImportRequest {
  readonly files: readonly string[];
  /** Where the animations will go. It need not exist. */
  readonly folder: string;
  /** For a source that names no image, or one that is missing. */
  readonly texture?: string;
}

/** Reads the sources and writes nothing. */
export async function planImport({ files, folder, texture }: ImportRequest): Promise<ImportPlan> {
  const plan: ImportPlan = { animations: [], sheets: [], warnings: [] };
  const sources: Source[] = [];
  const images: string[] = [];
  for (const file of new Set(files)) {
    if (await isFolder(file)) throw Fault.of('fault.notAFile', {}, { file });
    const format = importFormatOf(file);
    if (!format) throw Fault.of('format.unknown', { extensions: IMPORT_EXTENSIONS.join(', ') }, { file });
    if (format === 'images') images.push(file);
    else if (format === 'csv')
      plan.animations.push(...(await planTable(file, folder, texture, plan.warnings)));
    else sources.push(await readSource(file, format, texture, plan.warnings));
  }
  sources.push(...(await readNumberedImages(images, plan.warnings)));
  await refuseRepeatedPaths(plan);

  const inputs = [...files, ...sources.flatMap((source) => [...source.images.values()])];
  await addSources(plan, sources, folder, [...inputs, ...plan.animations.map(({ path }) => path)]);
  return plan;
}

/** The files that `writeImport` writes. Ask before replacing those that exist. */
export const pathsToWrite = ({ animations, sheets }: ImportPlan): string[] =>
  [...sheets, ...animations.filter(({ unchanged }) => !unchanged)].map(({ path }) => path);

/** Writes all of the plan or nothing, and returns the paths written. */
export async function writeImport(plan: ImportPlan): Promise<string[]> {
  const texts = plan.animations
    .filter(({ unchanged }) => !unchanged)
    .map(({ path, animation }) => ({ path, content: writeAnimation(animation) }));
  const huge = texts.find(({ content }) => Buffer.byteLength(content) > LIMITS.xmlMegabytes * 2 ** 20);
  if (huge) throw Fault.of('fault.fileTooLarge', { limit: LIMITS.xmlMegabytes }, { file: huge.path });
  await writeTogether([...plan.sheets.map(({ path, png }) => ({ path, content: png })), ...texts]);
  return pathsToWrite(plan);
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

/** No file gets the name of one of the `spared`, such as the atlas that it comes from. */
async function addSources(
  plan: ImportPlan,
  sources: readonly Source[],
  folder: string,
  spared: readonly string[],
) {
  const realFolder = await canonicalPath(folder);
  const neighbours = (await Promise.all(spared.map(canonicalPath))).filter(
    (path) => dirname(path) === realFolder,
  );
  const pathMaker = (extension: string) => {
    const unique = createNamer(
      neighbours.filter((path) => path.toLowerCase().endsWith(extension)).map(stemOf),
    );
    return (name: string) => join(folder, unique(name) + extension);
  };
  const [xmlPath, pngPath, uniqueName] = [pathMaker('.xml'), pathMaker('.png'), createNamer()];

  for (const { file, stem, clips, baked, images } of sources) {
    const bakedPath = baked && pngPath(`${safeStem(stem)}-sheet`);
    if (baked && bakedPath) plan.sheets.push({ path: bakedPath, png: await encodePng(baked) });
    for (const { name: wanted, loop, frames, image } of clips) {
      const name = uniqueName(wanted || stem);
      if (wanted && name !== wanted) {
        plan.warnings.push({
          file,
          cause: { key: 'format.renamed', params: { name: wanted, unique: name } },
        });
      }
      const path = xmlPath(safeStem(name));
      const sheet = image === undefined ? bakedPath : images.get(image);
      const texturePath = sheet ? await texturePathFor(path, sheet) : NO_TEXTURE;
      plan.animations.push({ path, sheet, animation: createAnimation({ name, loop, texturePath }, frames) });
    }
  }
}
