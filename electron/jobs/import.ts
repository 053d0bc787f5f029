// Import in two steps, so that the designer can look at the plan before anything is written.
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createAnimation, NO_TEXTURE } from '#shared/animation/model';
import { writeAnimation } from '#shared/animation/write';
import { Fault } from '#shared/fault';
import { isXmlName, safeStem, stemOf } from '#shared/folder/names';
import { IMPORT_EXTENSIONS, importFormatOf } from '#shared/formats/list';
import { createNamer } from '#shared/formats/namer';
import { isUnchanged, type ImportPlan } from '#shared/formats/plan';
import { LIMITS } from '#shared/limits';
import { canonicalPath, exists, isFolder } from '../files/disk';
import { encodePng } from '../files/pixels';
import { texturePathFor } from '../files/sheets';
import { writeTogether } from '../files/write-together';
import { planTable } from './import-table';
import { readNumberedImages, readSource, type Source } from './read-sources';

export interface ImportRequest {
  readonly files: readonly string[];
  /** Where the animations will go. It need not exist. */
  readonly folder: string;
  /** For a source that names no image, or one that is missing. */
  readonly texture?: string;
  /** The text of animations whose edits are not yet on disk, by path. A table is applied to that. */
  readonly unsaved?: Readonly<Record<string, string>>;
  /** Gives new files names that the folder does not have yet, so that none is replaced. */
  readonly keepsExisting?: boolean;
}

/** Reads the sources and writes nothing. */
export async function planImport(
  request: ImportRequest,
  onProgress: (fraction: number) => void = () => {},
): Promise<ImportPlan> {
  const { folder, texture, keepsExisting } = request;
  const files = [...new Set(request.files)];
  const plan: ImportPlan = { animations: [], sheets: [], warnings: [] };
  const sources: Source[] = [];
  const images: string[] = [];
  for (const [index, file] of files.entries()) {
    onProgress(index / files.length);
    if (await isFolder(file)) throw Fault.of('fault.notAFile', {}, { file });
    const format = importFormatOf(file);
    if (!format) throw Fault.of('format.unknown', { extensions: IMPORT_EXTENSIONS.join(', ') }, { file });
    if (format === 'images') images.push(file);
    else if (format === 'csv') plan.animations.push(...(await planTable(file, request, plan.warnings)));
    else sources.push(await readSource(file, format, texture, plan.warnings));
  }
  sources.push(...(await readNumberedImages(await unusedBy(sources, images), plan.warnings)));
  await refuseRepeatedPaths(plan);

  const inputs = [...files, ...sources.flatMap((source) => [...source.images.values()])];
  const existing = keepsExisting ? await readdir(folder).catch(() => []) : [];
  await addSources(plan, sources, folder, [...inputs, ...plan.animations.map(({ path }) => path)], existing);
  return plan;
}

/** An image that came along with its atlas is no animation of its own. */
async function unusedBy(sources: readonly Source[], images: readonly string[]): Promise<string[]> {
  const used = new Set(sources.flatMap((source) => [...source.images.values()]));
  const real = await Promise.all(images.map(canonicalPath));
  return images.filter((image, index) => !used.has(real[index] ?? image));
}

/** The files that `writeImport` writes. Ask before replacing those that exist. */
export const pathsToWrite = ({ animations, sheets }: ImportPlan): string[] =>
  [...sheets, ...animations.filter((each) => !isUnchanged(each))].map(({ path }) => path);

/** Writes all of the plan or nothing, and returns the paths written. */
export async function writeImport(plan: ImportPlan): Promise<string[]> {
  const texts = plan.animations
    .filter((each) => !isUnchanged(each))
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

/**
 * No file gets the name of one of the `spared`, such as the atlas that it comes from.
 * Nor does a file or an animation get one of the `existing` file names.
 */
async function addSources(
  plan: ImportPlan,
  sources: readonly Source[],
  folder: string,
  spared: readonly string[],
  existing: readonly string[],
) {
  const realFolder = await canonicalPath(folder);
  const neighbours = (await Promise.all(spared.map(canonicalPath))).filter(
    (path) => dirname(path) === realFolder,
  );
  const pathMaker = (extension: string) => {
    const unique = createNamer(
      [...neighbours, ...existing].filter((path) => path.toLowerCase().endsWith(extension)).map(stemOf),
    );
    return (name: string) => join(folder, unique(name) + extension);
  };
  const [xmlPath, pngPath] = [pathMaker('.xml'), pathMaker('.png')];
  const uniqueName = createNamer(existing.filter(isXmlName).map(stemOf));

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
