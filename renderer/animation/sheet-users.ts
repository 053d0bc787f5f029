// The animations on a sheet, open or not, and how to edit them all at once.
import type { Animation } from '#shared/animation/model';
import type { SheetLookup } from '#shared/animation/sheet-lookup';
import { animationOf, type OpenDocument } from '#shared/editing/document';
import { fileNameOf } from '#shared/basics/paths';
import type { Editor } from '../core/editor';
import { documentAt, documentById, type EditorState } from '../core/state';
import { openTogether } from './opening';

/** An animation in a tab, which has an `id`, or only in a folder. */
export interface SheetUser {
  readonly id?: string;
  readonly path?: string;
  readonly animation: Animation;
  readonly sheet?: SheetLookup;
}

export const userOf = (document: OpenDocument): SheetUser => ({
  id: document.id,
  path: document.path,
  animation: animationOf(document),
  sheet: document.sheet,
});

export const nameOf = ({ path, animation }: SheetUser): string => (path ? fileNameOf(path) : animation.name);

export const isSameUser = (a: Pick<SheetUser, 'id' | 'path'>, b: Pick<SheetUser, 'id' | 'path'>): boolean =>
  (a.id !== undefined && a.id === b.id) || (a.path !== undefined && a.path === b.path);

/** Those of every tab, and of every folder in use. */
export function allUsers({ documents, folders }: EditorState): SheetUser[] {
  const open = new Set(documents.map(({ path }) => path));
  const entries = new Map(Object.values(folders).flatMap((folder) => [...folder.entries]));
  const unopened = [...entries.values()].flatMap((entry) =>
    'animation' in entry && !open.has(entry.path) ? entry : [],
  );
  return [...documents.map(userOf), ...unopened];
}

export const usersOf = (state: EditorState, image: string): SheetUser[] =>
  allUsers(state).filter(({ sheet }) => sheet && 'path' in sheet && sheet.path === image);

export const documentOf = (state: EditorState, { id, path }: SheetUser): OpenDocument | undefined =>
  documentById(state, id) ?? (path === undefined ? undefined : documentAt(state, path));

export const openUsers = (editor: Editor, users: readonly SheetUser[]): Promise<unknown> =>
  openTogether(
    editor,
    users.flatMap((user) => documentOf(editor.state, user)?.path ?? user.path ?? []),
  );
