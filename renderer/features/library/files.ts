// What the library can do to the files of a character.
import { setProperties, setTexture } from '#shared/animation/edits';
import { createAnimation, type Animation } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { writeAnimation } from '#shared/animation/write';
import { Fault } from '#shared/basics/fault';
import { fileNameOf, folderOf, stemOf } from '#shared/basics/paths';
import { animationOf } from '#shared/editing/animation-document';
import { isUnsaved } from '#shared/editing/document';
import { selectionOf } from '#shared/editing/selection';
import { animationAt, documentAt } from '#shared/project/project';
import { afterCopy, afterRename } from '#shared/project/renaming';
import { activeDocument } from '../../animation/active';
import { freePlaces, openFiles } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { ask, askFor } from '../../ui/ask';
import { changeFolderSettings } from '../../workspace/companions';
import { updateDocument } from '../../workspace/documents';
import { refreshFolder } from '../../workspace/folders';
import { library, libraryPath, targetFiles } from '../../workspace/library';
import { removeTabs } from '../../workspace/tabs';

function parseName(text: string): string {
  if (text.trim() === '') throw Fault.of('entry.empty');
  return text.trim().replace(/\.xml$/i, '');
}

async function createFile(editor: Editor, path: string, animation: Animation): Promise<void> {
  await editor.inTurn(() => editor.call('save', { files: [{ path, text: writeAnimation(animation) }] }));
}

export async function newInFolder(editor: Editor): Promise<void> {
  const { translate } = editor;
  const folder = libraryPath(editor.state);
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
  const name = animationAt(editor.state, path)?.animation.name;
  const renamed = await askFor(editor, {
    title: editor.translate('library.rename'),
    label: editor.translate('library.fileName'),
    action: editor.translate('library.rename'),
    initial: stemOf(path),
    parse: (text) =>
      editor.inTurn(async () => {
        const newPath = await editor.call('rename', { path, name: parseName(text) });
        updateDocument(editor, documentAt(editor.state, path), () => ({ path: newPath }));
        return newPath;
      }),
  });
  if (renamed === undefined || renamed === path) return;
  library.set(editor, { selection: selectionOf([renamed]) });
  await changeFolderSettings(editor, folderOf(path), (settings) =>
    afterRename(settings, fileNameOf(path), fileNameOf(renamed), name),
  );
  await refreshFolder(editor, folderOf(path));
}

/** A copy gets a `Name` of its own, since the game tells animations apart by name. */
export async function duplicateFiles(editor: Editor): Promise<void> {
  const copies: string[] = [];
  for (const path of targetFiles(editor.state)) {
    const folder = folderOf(path);
    const original = animationAt(editor.state, path);
    if (!original) continue;
    const [copy] = await freePlaces(editor, folder, [{ stem: stemOf(path), name: original.animation.name }]);
    if (!copy) continue;
    await createFile(editor, copy.path, setProperties(original.animation, { name: copy.name }));
    await changeFolderSettings(editor, folder, (settings) =>
      afterCopy(settings, fileNameOf(path), fileNameOf(copy.path)),
    );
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
