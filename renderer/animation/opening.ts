import { createAnimation, type Animation } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { folderOf } from '#shared/basics/paths';
import type { FreePlace, Target } from '#shared/bridge';
import { isNamedIdle } from '#shared/character/guess';
import { HOME_PANEL } from '#shared/commands/contexts';
import {
  ANIMATION,
  animationOf,
  ifAnimation,
  type AnimationDocument,
} from '#shared/editing/animation-document';
import { createDocument } from '#shared/editing/document';
import { selectionOf } from '#shared/editing/selection';
import { animationDocuments, documentOf, type ProjectAnimation } from '#shared/project/project';
import { prefersStillness } from '../core/appearance';
import type { Editor } from '../core/editor';
import { ExtensionPoint } from '../core/extending';
import { focusPanel } from '../core/focus';
import { addDocuments, openDocuments, tabsOf } from '../workspace/documents';
import { refreshFolder } from '../workspace/folders';
import { library } from '../workspace/library';
import { activate } from '../workspace/tabs';
import { activeDocument } from './active';
import { transport } from './playback';

/** What features do with the files that the designer opens, once any animations and folders among them are. */
export const openers = new ExtensionPoint<(targets: readonly Target[]) => void>();

export const pathsOfKind = (targets: readonly Target[], kind: Target['kind']): string[] =>
  targets.filter((target) => target.kind === kind).map(({ path }) => path);

/** Opens files for an edit of them all, making sure that one is showing so that it can be undone. */
export async function openTogether(editor: Editor, paths: readonly string[]): Promise<AnimationDocument[]> {
  const documents = (await openDocuments(editor, paths)).flatMap((each) => ifAnimation(each) ?? []);
  const [first] = documents;
  if (first && !documents.some(({ id }) => id === editor.state.activeId)) activate(editor, first.id);
  return documents;
}

export const openAnimations = (editor: Editor, users: readonly ProjectAnimation[]): Promise<unknown> =>
  openTogether(
    editor,
    users.flatMap((user) => documentOf(editor.state, user)?.path ?? user.path ?? []),
  );

/** Opens the files and shows the last, playing. */
export async function openFiles(editor: Editor, paths: readonly string[]): Promise<void> {
  const known = editor.state.documents;
  const shown = (await openDocuments(editor, paths)).at(-1);
  if (!shown) return;
  activate(editor, shown.id);
  if (!known.some(({ id }) => id === shown.id)) transport.set(editor, { isPlaying: !prefersStillness() });
}

export function openUntitled(editor: Editor, animation: Animation): void {
  const document = createDocument(ANIMATION, crypto.randomUUID(), animation);
  addDocuments(editor, [document]);
  transport.set(editor, { isPlaying: !prefersStillness() });
  activate(editor, document.id);
}

/** A new animation starts on the sheet that the designer is working with. */
export function newAnimation(editor: Editor): void {
  const name = editor.translate('app.untitled');
  const active = activeDocument(editor.state);
  const image = foundSheet(active)?.path;
  const sheet = active && image ? { texturePath: image, colorKey: animationOf(active).colorKey } : {};
  openUntitled(editor, createAnimation({ name, ...sheet }));
}

/** Shows a character in the library, and its idle or first animation unless one is open already. */
async function openFolder(editor: Editor, path: string): Promise<void> {
  library.set(editor, { folder: path, selection: selectionOf(), search: '' });
  const open = tabsOf(editor.state).find((document) => document.path && folderOf(document.path) === path);
  if (open) return activate(editor, open.id);
  await refreshFolder(editor, path);
  const entries = [...(editor.state.folders[path]?.entries.values() ?? [])];
  const readable = entries.filter((entry) => 'animation' in entry);
  const first = readable.find((entry) => isNamedIdle(entry.path)) ?? readable[0];
  if (first) await openFiles(editor, [first.path]);
  else activate(editor, undefined);
}

export async function openTargets(editor: Editor, targets: readonly Target[]): Promise<void> {
  await openFiles(editor, pathsOfKind(targets, 'animation'));
  for (const folder of pathsOfKind(targets, 'folder')) await openFolder(editor, folder);
  if (targets.length > 0) focusPanel(editor, HOME_PANEL);
  for (const open of openers.of(editor.state)) open(targets);
}

/** For each new animation, a file and a `Name` that no other of the folder has, on disk or in a tab. */
export function freePlaces(
  editor: Editor,
  folder: string,
  wanted: { stem: string; name: string }[],
): Promise<FreePlace[]> {
  const inFolder = animationDocuments(editor.state).filter(({ path }) => path && folderOf(path) === folder);
  return editor.call('freePlaces', { folder, wanted, taken: inFolder.map((each) => animationOf(each).name) });
}
