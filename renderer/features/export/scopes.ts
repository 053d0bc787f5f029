// Which animations an export is about, as the designer sees them: with their unsaved edits.
import { foundSheet } from '#shared/animation/sheet-lookup';
import { fileNameOf, stemOf } from '#shared/basics/paths';
import { EXPORT_FORMATS, type ExportFormatId } from '#shared/formats/export-list';
import type { Message } from '#shared/locales/message';
import {
  animationAt,
  documentOf,
  foldersOf,
  projectAnimationOf,
  type ProjectAnimation,
} from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';
import { libraryFolder, libraryFolders, libraryGame, libraryPath } from '../../workspace/library';
import { selectedFiles } from '../../workspace/library-rows';
import { readEverything } from '../../workspace/surveys';

export type Scope =
  | { readonly kind: 'tab'; readonly id: string; readonly path?: string }
  | { readonly kind: 'selection'; readonly paths: readonly string[] }
  | { readonly kind: 'folder' | 'project'; readonly path: string };

/** The folder that is exported as a whole, if one is. */
export const rootOf = (scope: Scope): string | undefined =>
  scope.kind === 'folder' || scope.kind === 'project' ? scope.path : undefined;

export const isSameScope = (a: Scope, b: Scope): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Its file's name, or its own if it has no file. */
export const itemName = ({ path, animation }: ProjectAnimation): string =>
  path ? stemOf(path) : animation.name;

export interface Contents {
  readonly items: readonly ProjectAnimation[];
  /** Why the others are missing. */
  readonly leftOut: readonly Message[];
  readonly unreadable: readonly string[];
}

/** What can be exported now, the likeliest first. */
export function scopesOf(state: EditorState): Scope[] {
  const active = activeDocument(state);
  const paths = selectedFiles(state);
  const scopes: Scope[] = active ? [{ kind: 'tab', id: active.id, path: active.path }] : [];
  if (paths.some((path) => path !== active?.path)) {
    scopes.splice(state.focus === 'library' ? 0 : 1, 0, { kind: 'selection', paths });
  }
  const [folder, root] = [libraryPath(state), libraryGame(state)?.root];
  const hasMore = libraryFolders(state).some(({ path }) => path !== folder);
  if (folder && !(hasMore && libraryFolder(state)?.files.length === 0))
    scopes.push({ kind: 'folder', path: folder });
  return root && hasMore ? [...scopes, { kind: 'project', path: root }] : scopes;
}

export async function contentsOf(editor: Editor, scope: Scope): Promise<Contents> {
  const tab = scope.kind === 'tab' ? documentOf(editor.state, { id: scope.id }) : undefined;
  if (tab) return { items: [projectAnimationOf(tab)], leftOut: [], unreadable: [] };

  const paths = await pathsOf(editor, scope);
  const unread = await editor.call('loadFiles', {
    paths: paths.filter((path) => !animationAt(editor.state, path)),
  });
  const loaded = new Map(unread.map((file) => [file.path, file]));
  const [items, unreadable]: [ProjectAnimation[], string[]] = [[], []];
  for (const path of paths) {
    const file = animationAt(editor.state, path) ?? loaded.get(path);
    if (file && !('fault' in file)) items.push(file);
    else if (!file?.isOtherXml) unreadable.push(path);
  }
  const leftOut = unreadable.map((path): Message => ({
    key: 'export.unreadable',
    params: { name: fileNameOf(path) },
  }));
  return { items, leftOut, unreadable };
}

async function pathsOf(editor: Editor, scope: Scope): Promise<readonly string[]> {
  if (scope.kind === 'selection') return scope.paths;
  if (scope.kind === 'tab') return scope.path ? [scope.path] : [];
  if (scope.kind === 'project') {
    await readEverything(editor);
    return foldersOf(
      editor.state,
      editor.state.surveys.find(({ root }) => root === scope.path),
    ).flatMap(({ files }) => files);
  }
  return (await editor.call('listFolder', { folder: scope.path }).catch(() => undefined))?.files ?? [];
}

/** Pictures need a sheet and keyframes. A table needs neither, and a review shows what is wrong. */
export function fitFor(format: ExportFormatId, contents: Contents): Contents {
  const { layout } = EXPORT_FORMATS[format];
  if (layout === 'table') return contents;
  if (layout === 'page') return { ...contents, leftOut: [] };
  const [items, leftOut]: [ProjectAnimation[], Message[]] = [[], [...contents.leftOut]];
  for (const item of contents.items) {
    const params = { name: itemName(item) };
    if (item.animation.keyframes.length === 0) leftOut.push({ key: 'export.empty', params });
    else if (!foundSheet(item)) leftOut.push({ key: 'export.noSheet', params });
    else items.push(item);
  }
  return { ...contents, items, leftOut };
}
