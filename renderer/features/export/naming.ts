// The name of a packed sheet, as far as it can be judged before the export's folder is chosen.
import { fileNameOf, folderOf, foldName, safeStem } from '#shared/basics/paths';
import type { ExportFormatId } from '#shared/formats/export-list';
import {
  bareName,
  commonFolder,
  flawOfName,
  packedFiles,
  sheetStem,
  USUAL_NAME,
} from '#shared/formats/export-names';
import type { Message } from '#shared/locales/message';
import { allAnimations, type Project, type ProjectAnimation } from '#shared/project/project';
import { imagesOf } from '#shared/project/references';
import { itemName, rootOf, type Scope } from './scopes';

export interface Naming {
  /** One that lets the export go beside the animations. */
  readonly suggested: string;
  /** The one that was typed, or else the suggested. */
  readonly name: string;
  readonly files: readonly string[];
  /** No file can have the name. */
  readonly flaw?: Message;
  /** A file that the animations need has it, which matters only if the export goes there. */
  readonly clash?: Message;
}

/** What to say of each file name that these animations, or others in their folders, have a use for. */
function namesInUse(project: Project, items: readonly ProjectAnimation[]): Map<string, Message> {
  const folders = new Set(items.flatMap(({ path }) => (path ? folderOf(path) : [])));
  const neighbours = allAnimations(project).filter(({ path }) => path && folders.has(folderOf(path)));
  const uses = new Map<string, Message>();
  for (const user of [...items, ...neighbours]) {
    const note = (key: Message['key'], path: string) => {
      const params = { name: fileNameOf(path), user: itemName(user) };
      if (!uses.has(foldName(params.name))) uses.set(foldName(params.name), { key, params });
    };
    for (const image of imagesOf(user)) note('export.nameOfSheet', image);
    if (user.path) note('export.nameOfAnimation', user.path);
  }
  return uses;
}

export function namingOf(
  project: Project,
  scope: Scope,
  items: readonly ProjectAnimation[],
  format: ExportFormatId,
  typed = '',
): Naming {
  const asked = rootOf(scope);
  const root = asked ?? commonFolder(items.flatMap(({ path }) => path ?? [])) ?? '';
  const filesFor = (name?: string) =>
    packedFiles(format, items, { root, isWhole: asked !== undefined }, name);
  const uses = namesInUse(project, items);
  const clashOf = (name: string) =>
    filesFor(name)
      .map((file) => (file.followsName ? uses.get(foldName(file.name)) : undefined))
      .find(Boolean);

  const usual = filesFor().some(({ below }) => below) ? USUAL_NAME : sheetStem(items, root);
  const suggested = clashOf(usual) ? safeStem(`${usual}-packed`) : usual;
  const name = bareName(typed, format) || suggested;
  const files = filesFor(name).map((file) => (file.below ? `${file.below}/${file.name}` : file.name));
  return { suggested, name, files, flaw: flawOfName(name), clash: clashOf(name) };
}
