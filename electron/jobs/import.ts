// Import in two steps, so that the designer can look at the plan before anything is written.
import { dirname, join } from 'node:path';
import { createAnimation, NO_TEXTURE } from '#shared/animation/model';
import { Fault } from '#shared/basics/fault';
import { isXmlName, safeStem, stemOf } from '#shared/basics/paths';
import type { LaidOutClip } from '#shared/formats/lay-out';
import { IMPORT_EXTENSIONS, importFormatOf } from '#shared/formats/list';
import { createNamer } from '#shared/formats/namer';
import { isUnchanged, type ImportPlan } from '#shared/formats/plan';
import { animationChange, animationNamesIn } from '../files/animations';
import { canonicalPath, exists, isFolder } from '../files/disk';
import { encodePng } from '../files/pixels';
import { namesIn } from '../files/reading';
import { SheetUsers } from '../files/sheet-users';
import { texturePathFor } from '../files/sheets';
import type { FileChange } from '../files/writer/write';
import { homeOfTable, planTable } from './import-table';
import { readNumberedImages, readSource, warnerFor, type Source } from './read-sources';

export interface ImportRequest {
  readonly files: readonly string[];
  /** Where the animations will go. It need not exist. */
  readonly folder: string;
  /** Folders near the source. A table goes to one of these instead, if its files are there. */
  readonly homes?: readonly string[];
  /** For a source that names no image, or one that is missing. */
  readonly texture?: string;
  /** The text of animations whose edits are not yet on disk, by path. A table is applied to that. */
  readonly unsaved?: Readonly<Record<string, string>>;
  /** Gives new files names that the folder does not have yet, so that none is replaced. */
  readonly keepsExisting?: boolean;
}

/** Reads the sources and writes nothing. */
export async function planImport(
  asked: ImportRequest,
  onProgress: (fraction: number) => void = () => {},
): Promise<ImportPlan> {
  const table = asked.files.find((file) => importFormatOf(file) === 'csv');
  const home = table && asked.homes && (await homeOfTable(table, asked.homes));
  const request = { ...asked, folder: home || asked.folder };
  const { folder, texture } = request;
  const files = [...new Set(request.files)];
  const plan: ImportPlan = { folder, animations: [], sheets: [], warnings: [] };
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
  await addSources(plan, sources, [...inputs, ...plan.animations.map(({ path }) => path)], request);
  return plan;
}

/** An image that came along with its atlas is no animation of its own. */
async function unusedBy(sources: readonly Source[], images: readonly string[]): Promise<string[]> {
  const used = new Set(sources.flatMap((source) => [...source.images.values()]));
  const real = await Promise.all(images.map(canonicalPath));
  return images.filter((image, index) => !used.has(real[index] ?? image));
}

/** What to give the writer. With `force`, files are replaced: one that a table changes, only as it was read. */
export function changesOf({ animations, sheets }: ImportPlan, force = false): FileChange[] {
  const replacing = (revision?: string) => (!force ? [] : revision ? [revision] : ('anything' as const));
  return [
    ...sheets.map(({ path, png }) => ({ path, content: png, replaces: replacing() })),
    ...animations
      .filter((each) => !isUnchanged(each))
      .map(({ path, animation, update }) => animationChange(path, animation, replacing(update?.revision))),
  ];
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

/** No file gets the name of one of the `spared`, such as the atlas that it comes from, nor of a sheet in use. */
async function addSources(
  plan: ImportPlan,
  sources: readonly Source[],
  spared: readonly string[],
  { folder, keepsExisting }: ImportRequest,
) {
  if (sources.length === 0) return;
  const realFolder = await canonicalPath(folder);
  const neighbours = (await Promise.all(spared.map(canonicalPath))).filter(
    (path) => dirname(path) === realFolder,
  );
  const existing = keepsExisting ? await namesIn(folder) : [];
  const namerFor = (extension: string) =>
    createNamer(
      [...neighbours, ...existing].filter((path) => path.toLowerCase().endsWith(extension)).map(stemOf),
    );
  const [xmlStem, pngStem] = [namerFor('.xml'), namerFor('.png')];
  const uniqueName = createNamer(
    keepsExisting ? [...existing.filter(isXmlName).map(stemOf), ...(await animationNamesIn(folder))] : [],
  );

  const place = (clip: LaidOutClip, { file, stem }: Source) => {
    const name = uniqueName(clip.name || stem);
    if (clip.name && name !== clip.name) {
      plan.warnings.push({
        file,
        cause: { key: 'format.renamed', params: { name: clip.name, unique: name } },
      });
    }
    return { ...clip, name, path: join(folder, `${xmlStem(safeStem(name))}.xml`) };
  };
  const placed = sources.map((source) => ({
    ...source,
    clips: source.clips.map((clip) => place(clip, source)),
  }));
  const users = new SheetUsers(
    [],
    placed.flatMap(({ clips }) => clips.map(({ path }) => path)),
  );

  for (const { file, stem, clips, baked, images } of placed) {
    const nextStem = () => pngStem(`${safeStem(stem)}-sheet`);
    const bakedPath =
      baked && join(folder, `${await users.freeStem(folder, nextStem, warnerFor(plan.warnings, file))}.png`);
    if (baked && bakedPath) plan.sheets.push({ path: bakedPath, png: await encodePng(baked) });
    for (const { name, path, loop, frames, image } of clips) {
      const sheet = image === undefined ? bakedPath : images.get(image);
      const texturePath = sheet ? await texturePathFor(path, sheet) : NO_TEXTURE;
      plan.animations.push({ path, sheet, animation: createAnimation({ name, loop, texturePath }, frames) });
    }
  }
}
