// Reading and saving any kind of document by what its kind says. Only animations need more, for their sheets.
import { dirname } from 'node:path';
import { Fault } from '#shared/basics/fault';
import type { FileToSave } from '#shared/bridge';
import type { DocumentKind, Stored } from '#shared/editing/document';
import { FOLDER_SETTINGS, type FolderSettings } from '#shared/project/folder-settings';
import { kindOf } from '#shared/project/kinds';
import { about, exists, revisionOf } from './disk';
import { readText } from './reading';
import { withKnownBy } from './remembered-sheets';

const LIMIT_IN_MEGABYTES = 4;

/** Refuses text that could not be read again. */
export function refuseTooLong(path: string, text: string): string {
  if (Buffer.byteLength(text) <= LIMIT_IN_MEGABYTES * 2 ** 20) return text;
  throw Fault.of('fault.fileTooLarge', { limit: LIMIT_IN_MEGABYTES }, { file: path });
}

/** A companion that is absent is blank. */
export async function loadDocument<Content>(
  kind: DocumentKind<Content>,
  path: string,
): Promise<Stored<Content>> {
  if (kind.companion && !(await exists(path))) return { path, content: kind.companion.blank };
  const text = await readText(path, LIMIT_IN_MEGABYTES);
  return { path, content: await about(path, () => kind.read(text)), revision: revisionOf(text) };
}

/** What to write for the window. A damaged file is not replaced, and none is written that could not be read again. */
export async function documentToSave(file: FileToSave): Promise<FileToSave> {
  const { path, text } = file;
  const kind = kindOf(path);
  if (await exists(path)) await loadDocument(kind, path);
  const content = await about(path, () => kind.read(refuseTooLong(path, text)));
  if (kind !== FOLDER_SETTINGS) return file;
  return { ...file, text: kind.write(await withKnownBy(dirname(path), content as FolderSettings)) };
}
