import { createAnimation, type Animation } from '#shared/animation/model';
import type { Target } from '#shared/bridge';
import { animationOf, createDocument, type OpenDocument } from '#shared/editing/document';
import { selectionOf } from '#shared/editing/selection';
import { Fault } from '#shared/basics/fault';
import { folderOf } from '#shared/basics/paths';
import { isNamedIdle } from '#shared/character/guess';
import { prefersStillness } from '../core/appearance';
import type { Editor } from '../core/editor';
import { focusPanel } from '../core/focus';
import { reportError } from '../core/notices';
import { activeDocument, documentAt } from '../core/state';
import { openImages } from '../features/slice/open';
import { playIfAsked } from '../features/playtest/entering';
import { refreshFolder } from '../workspace/folders';
import { foundSheet } from './sheets';
import { activate } from '../workspace/tabs';

/** Gives each file a tab, if it has none, without showing it. A file that cannot be read is reported. */
async function openInBackground(editor: Editor, paths: readonly string[]): Promise<OpenDocument[]> {
  const unopened = [...new Set(paths)].filter((path) => !documentAt(editor.state, path));
  const added: OpenDocument[] = [];
  for (const file of unopened.length > 0 ? await editor.call('loadFiles', { paths: unopened }) : []) {
    if ('fault' in file) reportError(editor, new Fault(file.fault));
    else if (!documentAt(editor.state, file.path)) {
      const { animation, path, revision, sheet } = file;
      added.push(createDocument(crypto.randomUUID(), animation, { path, revision, sheet }));
    }
  }
  if (added.length > 0) editor.set({ documents: [...editor.state.documents, ...added] });
  return paths.flatMap((path) => documentAt(editor.state, path) ?? []);
}

/** Opens files for an edit of them all, making sure that one is showing so that it can be undone. */
export async function openTogether(editor: Editor, paths: readonly string[]): Promise<OpenDocument[]> {
  const documents = await openInBackground(editor, paths);
  const [first] = documents;
  if (first && !documents.some(({ id }) => id === editor.state.activeId)) activate(editor, first.id);
  return documents;
}

/** Opens the files and shows the last, playing. */
export async function openFiles(editor: Editor, paths: readonly string[]): Promise<void> {
  const known = editor.state.documents;
  const shown = (await openInBackground(editor, paths)).at(-1);
  if (!shown) return;
  activate(editor, shown.id);
  if (!known.some(({ id }) => id === shown.id)) editor.set({ isPlaying: !prefersStillness() });
}

export function openUntitled(editor: Editor, animation: Animation): void {
  const document = createDocument(crypto.randomUUID(), animation);
  editor.set({ documents: [...editor.state.documents, document], isPlaying: !prefersStillness() });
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
  editor.set({ libraryFolder: path, librarySelection: selectionOf(), librarySearch: '' });
  const open = editor.state.documents.find((document) => document.path && folderOf(document.path) === path);
  if (open) return activate(editor, open.id);
  await refreshFolder(editor, path);
  const entries = [...(editor.state.folders[path]?.entries.values() ?? [])];
  const readable = entries.filter((entry) => 'animation' in entry);
  const first = readable.find((entry) => isNamedIdle(entry.path)) ?? readable[0];
  if (first) await openFiles(editor, [first.path]);
  else activate(editor, undefined);
}

export async function openTargets(editor: Editor, targets: readonly Target[]): Promise<void> {
  const pathsOf = (kind: Target['kind']) =>
    targets.filter((target) => target.kind === kind).map(({ path }) => path);
  await openFiles(editor, pathsOf('animation'));
  for (const folder of pathsOf('folder')) await openFolder(editor, folder);
  void openImages(editor, pathsOf('image'));
  if (targets.length > 0) focusPanel(editor, 'timeline');
  playIfAsked(editor, targets);
  // Not awaited: its dialog needs the window, which at the start is waiting for this.
  const sources = pathsOf('import');
  if (sources.length > 0)
    void import('../features/import/ImportDialog').then(({ showImport }) => showImport(editor, sources));
}
