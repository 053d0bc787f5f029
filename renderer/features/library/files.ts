// What the library can do to the files of a character.
import { setProperties, setTexture } from '#shared/animation/edits';
import { createAnimation, type Animation } from '#shared/animation/model';
import { writeAnimation } from '#shared/animation/write';
import { animationOf, isUnsaved } from '#shared/editing/document';
import { selectionOf } from '#shared/editing/selection';
import { Fault } from '#shared/basics/fault';
import { fileNameOf, folderOf, stemOf } from '#shared/basics/paths';
import { updateDocument } from '../../animation/editing';
import type { Editor } from '../../core/editor';
import { activeDocument, documentAt, libraryFolder, type EditorState } from '../../core/state';
import { carryBindings } from '../playtest/stored-controls';
import { ask, askFor } from '../../ui/ask';
import { animationsOf, changeFolderSettings, freePlaces, refreshFolder } from '../../workspace/folders';
import { openFiles } from '../../animation/opening';
import { foundSheet } from '../../animation/sheets';
import { removeTabs } from '../../workspace/tabs';

/** The files that the library lists: animations and broken ones, as far as they match the search. */
export function listedFiles(state: EditorState): string[] {
  const folder = libraryFolder(state);
  const query = state.librarySearch.trim().toLowerCase();
  return (folder?.files ?? []).filter((path) => {
    const entry = folder?.entries.get(path);
    if (entry && 'fault' in entry && entry.isOtherXml) return false;
    const name = entry && 'animation' in entry ? entry.animation.name : '';
    return !query || `${stemOf(path)}\n${name}`.toLowerCase().includes(query);
  });
}

/** The files that a command is about: the library's selection while it has the focus, else the active tab's. */
export function targetFiles(state: EditorState): string[] {
  if (state.focus === 'library')
    return listedFiles(state).filter((path) => state.librarySelection.ids.has(path));
  const path = activeDocument(state)?.path;
  return path ? [path] : [];
}

function parseName(text: string): string {
  if (text.trim() === '') throw Fault.of('entry.empty');
  return text.trim().replace(/\.xml$/i, '');
}

async function createFile(editor: Editor, path: string, animation: Animation): Promise<void> {
  await editor.inTurn(() => editor.call('save', { files: [{ path, text: writeAnimation(animation) }] }));
}

/** A sheet remembered under a file's name must be known under its other name too. */
async function carryRememberedSheet(
  editor: Editor,
  from: string,
  to: string,
  { keepsOld }: { keepsOld: boolean },
) {
  const sheet = editor.state.folders[folderOf(from)]?.settings.sheets?.[fileNameOf(from)];
  if (sheet === undefined) return;
  await changeFolderSettings(editor, folderOf(from), ({ sheets = {} }) => {
    const kept = Object.entries(sheets).filter(([name]) => keepsOld || name !== fileNameOf(from));
    return { sheets: { ...Object.fromEntries(kept), [fileNameOf(to)]: sheet } };
  });
}

export async function newInFolder(editor: Editor): Promise<void> {
  const { translate } = editor;
  const folder = editor.state.libraryFolder;
  const name = await askFor(editor, {
    title: translate('command.new'),
    label: translate('inspector.name'),
    action: translate('library.create'),
    parse: parseName,
  });
  if (folder === undefined || name === undefined) return;
  const [place] = await freePlaces(editor, folder, [{ stem: name, name }]);
  if (!place) return;
  const { path } = place;
  let animation = createAnimation({ name: place.name });
  const active = activeDocument(editor.state);
  const image = foundSheet(active)?.path;
  if (active && image) {
    const present = animationOf(active).texturePath;
    const { texturePath } = await editor.call('nameSheet', { file: path, image, present });
    animation = setTexture(setProperties(animation, { colorKey: animationOf(active).colorKey }), texturePath);
  }
  await createFile(editor, path, animation);
  await refreshFolder(editor, folder);
  await openFiles(editor, [path]);
}

export async function renameFile(editor: Editor): Promise<void> {
  const [path] = targetFiles(editor.state);
  if (!path) return;
  const renamed = await askFor(editor, {
    title: editor.translate('library.rename'),
    label: editor.translate('library.fileName'),
    action: editor.translate('library.rename'),
    initial: stemOf(path),
    parse: (text) =>
      editor.inTurn(async () => {
        const newPath = await editor.call('rename', { path, name: parseName(text) });
        updateDocument(editor, documentAt(editor.state, path)?.id, () => ({ path: newPath }));
        return newPath;
      }),
  });
  if (renamed === undefined || renamed === path) return;
  editor.set({ librarySelection: selectionOf([renamed]) });
  await carryRememberedSheet(editor, path, renamed, { keepsOld: false });
  await carryBindings(editor, path, renamed);
  await refreshFolder(editor, folderOf(path));
}

/** A copy gets a `Name` of its own, since the game tells animations apart by name. */
export async function duplicateFiles(editor: Editor): Promise<void> {
  const copies: string[] = [];
  for (const path of targetFiles(editor.state)) {
    const folder = folderOf(path);
    const original = animationsOf(editor.state, editor.state.folders[folder]).find(
      (each) => each.path === path,
    );
    if (!original) continue;
    const [copy] = await freePlaces(editor, folder, [{ stem: stemOf(path), name: original.animation.name }]);
    if (!copy) continue;
    await createFile(editor, copy.path, setProperties(original.animation, { name: copy.name }));
    await carryRememberedSheet(editor, path, copy.path, { keepsOld: true });
    await refreshFolder(editor, folder);
    copies.push(copy.path);
  }
  await openFiles(editor, copies);
}

export async function trashFiles(editor: Editor): Promise<void> {
  const paths = targetFiles(editor.state);
  const losesWork = editor.state.documents.some(
    (document) => paths.includes(document.path ?? '') && isUnsaved(document),
  );
  const answer = await ask(editor, {
    title: editor.translate('library.trashTitle', { count: paths.length, name: fileNameOf(paths[0] ?? '') }),
    body: editor.translate(losesWork ? 'library.trashUnsaved' : 'library.trashBody'),
    choices: ['command.trash'],
  });
  for (const path of answer ? paths : []) {
    await editor.inTurn(async () => {
      await editor.call('trash', { path });
      removeTabs(editor, [documentAt(editor.state, path)?.id ?? '']);
    });
    await refreshFolder(editor, folderOf(path));
  }
}
