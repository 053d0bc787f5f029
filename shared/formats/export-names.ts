// Where the files of an export go and what they are called. The dialog shows it, and the job does it.
import type { Animation } from '../animation/model';
import type { FaultReport } from '../basics/fault';
import { groupBy } from '../basics/group-by';
import { fileNameOf, folderOf, foldName, isWithin, pathTo, safeStem, stemOf } from '../basics/paths';
import type { Message } from '../locales/message';
import { EXPORT_FORMATS, type ExportFormatId } from './export-list';
import { createNamer } from './namer';

export interface Exported {
  readonly animation: Animation;
  /** Its file, unless it was never saved. The file is not read. */
  readonly path?: string;
}

/** In a sheet's name, this stands for the name that the sheet would have had. So each folder of a tree keeps its own. */
export const USUAL_NAME = '{name}';

export const stemFor = ({ path, animation }: Exported): string =>
  safeStem(path ? stemOf(path) : animation.name);

/** The deepest folder that all these whole paths lie in. */
export function commonFolder(paths: readonly string[]): string | undefined {
  let folder = folderOf(paths[0] ?? '');
  while (folder && !paths.every((path) => isWithin(folder, path))) folder = folderOf(folder);
  return folder || undefined;
}

export interface Tree {
  readonly root: string;
  /** The root was asked for as a whole, and is not only where the files happen to lie. */
  readonly isWhole: boolean;
}

/** By their folder below the root. Files that were named one by one stay together, unless their names would clash. */
export function byFolder<Item extends Exported>(
  items: readonly Item[],
  { root, isWhole }: Tree,
  wholePathOf = (path: string) => path,
): Map<string, Item[]> {
  const keepsFolders = isWhole || new Set(items.map((item) => foldName(stemFor(item)))).size < items.length;
  return groupBy(items, ({ path }) => {
    const folder = path && folderOf(wholePathOf(path));
    return keepsFolders && folder && isWithin(root, folder) ? pathTo(root, folder) : '';
  });
}

/** A name as it was typed, without the extension that the export adds. */
export const bareName = (typed: string, format: ExportFormatId): string =>
  typed.trim().replace(new RegExp(String.raw`\.(png|${EXPORT_FORMATS[format].extension})$`, 'i'), '');

/** Why no file can have this name, if none can. */
export function flawOfName(name: string): Message | undefined {
  const safe = safeStem(name);
  return safe === name ? undefined : { key: 'export.badName', params: { safe } };
}

/** Whether an export was refused only for its sheet's name. Animation XML is also in the way of its own animations. */
export const needsOtherName = (format: ExportFormatId, { cause }: FaultReport): boolean =>
  EXPORT_FORMATS[format].layout === 'atlas' &&
  format !== 'sheet' &&
  ['export.overInput', 'fault.sheetInUse'].includes(cause.key);

/** The packed sheet of a folder's animations is usually named after the folder, or after the only one. */
export function sheetStem(items: readonly Exported[], folder: string, name = USUAL_NAME): string {
  const [first] = items;
  const usual = first && items.length === 1 ? stemFor(first) : safeStem(fileNameOf(folder));
  return safeStem(name.split(USUAL_NAME).join(usual));
}

export interface PackedFile {
  /** The folder below the export's own, with forward slashes. */
  readonly below: string;
  readonly name: string;
  /** The sheet's name decides this file's. */
  readonly followsName: boolean;
}

/** The files that a format which packs a sheet writes. */
export function packedFiles(
  format: ExportFormatId,
  items: readonly Exported[],
  tree: Tree,
  name?: string,
): PackedFile[] {
  return [...byFolder(items, tree)].flatMap(([below, inFolder]) => {
    const stem = sheetStem(inFolder, below || tree.root, name);
    const unique = createNamer();
    const file = (name: string, followsName: boolean) => ({ below, name, followsName });
    const data =
      format === 'sheet'
        ? inFolder.map((item) => file(`${unique(stemFor(item))}.xml`, false))
        : [file(`${stem}.${EXPORT_FORMATS[format].extension}`, true)];
    return [file(`${stem}.png`, true), ...data];
  });
}
