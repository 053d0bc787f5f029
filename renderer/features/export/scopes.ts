// Which animations an export is about, as the designer sees them: with their unsaved edits.
import type { Animation } from '#shared/animation/model';
import type { FailedFile, LoadedFile } from '#shared/bridge';
import { animationOf, type OpenDocument } from '#shared/editing/document';
import { fileNameOf, folderOf, stemOf } from '#shared/basics/paths';
import { EXPORT_FORMATS, type ExportFormatId } from '#shared/formats/list';
import type { Message } from '#shared/locales/message';
import type { Editor } from '../../core/editor';
import { activeDocument, documentAt, documentById, type EditorState } from '../../core/state';
import { listedFiles } from '../library/files';
import { foundSheet } from '../../animation/sheets';

export type Scope =
  | { readonly kind: 'tab'; readonly id: string; readonly path?: string }
  | { readonly kind: 'selection'; readonly paths: readonly string[] }
  | { readonly kind: 'folder'; readonly path: string };

export interface Item {
  /** Its file's name, or its own if it has no file. */
  readonly name: string;
  readonly path?: string;
  readonly animation: Animation;
  readonly sheet?: string;
}

export interface Contents {
  readonly items: readonly Item[];
  /** Why the others are missing. */
  readonly leftOut: readonly Message[];
}

/** What can be exported now, the likeliest first. */
export function scopesOf(state: EditorState): Scope[] {
  const active = activeDocument(state);
  const paths = listedFiles(state).filter((path) => state.librarySelection.ids.has(path));
  const scopes: Scope[] = active ? [{ kind: 'tab', id: active.id, path: active.path }] : [];
  if (paths.some((path) => path !== active?.path)) {
    scopes.splice(state.focus === 'library' ? 0 : 1, 0, { kind: 'selection', paths });
  }
  return state.libraryFolder ? [...scopes, { kind: 'folder', path: state.libraryFolder }] : scopes;
}

const itemOf = (animation: Animation, file: OpenDocument | LoadedFile): Item => ({
  name: file.path ? stemOf(file.path) : animation.name,
  path: file.path,
  animation,
  sheet: foundSheet(file)?.path,
});

export async function contentsOf(editor: Editor, scope: Scope): Promise<Contents> {
  const tab = scope.kind === 'tab' ? documentById(editor.state, scope.id) : undefined;
  if (tab) return { items: [itemOf(animationOf(tab), tab)], leftOut: [] };

  const paths = await pathsOf(editor, scope);
  const known = (path: string) =>
    documentAt(editor.state, path) ?? editor.state.folders[folderOf(path)]?.entries.get(path);
  const unread = await editor.call('loadFiles', { paths: paths.filter((path) => !known(path)) });
  const loaded = new Map<string, LoadedFile | FailedFile>(unread.map((file) => [file.path, file]));
  const [items, leftOut]: [Item[], Message[]] = [[], []];
  for (const path of paths) {
    const file = known(path) ?? loaded.get(path);
    if (file && !('fault' in file))
      items.push(itemOf('history' in file ? animationOf(file) : file.animation, file));
    else if (!file?.isOtherXml)
      leftOut.push({ key: 'export.unreadable', params: { name: fileNameOf(path) } });
  }
  return { items, leftOut };
}

async function pathsOf(editor: Editor, scope: Scope): Promise<readonly string[]> {
  if (scope.kind === 'selection') return scope.paths;
  if (scope.kind === 'tab') return scope.path ? [scope.path] : [];
  return (await editor.call('listFolder', { folder: scope.path }).catch(() => undefined))?.files ?? [];
}

/** Pictures need a sheet and keyframes. A table needs neither. */
export function fitFor(format: ExportFormatId, contents: Contents): Contents {
  if (EXPORT_FORMATS[format].layout === 'table') return contents;
  const [items, leftOut]: [Item[], Message[]] = [[], [...contents.leftOut]];
  for (const item of contents.items) {
    const params = { name: item.name };
    if (item.animation.keyframes.length === 0) leftOut.push({ key: 'export.empty', params });
    else if (!item.sheet) leftOut.push({ key: 'export.noSheet', params });
    else items.push(item);
  }
  return { items, leftOut };
}
