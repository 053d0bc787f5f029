// What the library can do to the files of a character.
import { setProperties, setTexture } from '#shared/animation/edits';
import { createAnimation, type Animation } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { writeAnimation } from '#shared/animation/write';
import { fileNameOf, folderOf, stemOf } from '#shared/basics/paths';
import { isUnsaved } from '#shared/editing/document';
import { prefixOf } from '#shared/project/characters';
import {
  awaitsBake,
  animationAt,
  characterOf,
  documentAt,
  projectAnimationOf,
} from '#shared/project/project';
import { afterCopy } from '#shared/project/renaming';
import { activeDocument } from '../../animation/active';
import { takeInBake, unsavedRects } from '../../animation/baking';
import { fitterFor, freePlaces } from '../../animation/new-files';
import { openFiles } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { ask, askFor } from '../../ui/ask';
import { changeFolderSettings } from '../../workspace/companions';
import { refreshFolder } from '../../workspace/folders';
import { libraryPath } from '../../workspace/library';
import { selectedFiles, targetFiles } from '../../workspace/library-rows';
import { findUsesNow, usesOfFile } from '../../workspace/source-uses';
import { removeTabs } from '../../workspace/tabs';
import { parseName } from './renaming';
import { UsesNote } from './UsesNote';

async function createFile(
  editor: Editor,
  path: string,
  animation: Animation,
  isBakeDue = false,
): Promise<void> {
  const bake = isBakeDue ? { inUse: unsavedRects(editor.state) } : undefined;
  const files = [{ path, text: writeAnimation(animation), bake }];
  await editor.inTurn(async () => takeInBake(editor, await editor.call('save', { files })));
}

export async function newInFolder(editor: Editor): Promise<void> {
  const { translate } = editor;
  const folder = libraryPath(editor.state);
  const character = characterOf(
    editor.state,
    selectedFiles(editor.state).find((path) => folderOf(path) === folder),
  );
  const name = await askFor(editor, {
    initial: character && prefixOf(character),
    isPrefix: true,
    title: translate('command.new'),
    label: translate('inspector.name'),
    action: translate('library.create'),
    parse: parseName,
  });
  if (folder === undefined || name === undefined) return;
  const [place] = await freePlaces(editor, folder, [{ stem: name, name }]);
  if (!place) return;
  const { path } = place;
  // It starts on the sheet of the character that it joins, or else on the one that is showing.
  const active = activeDocument(editor.state);
  const isOfCharacter = !character || character.files.includes(active?.path ?? '');
  const model = isOfCharacter
    ? active && projectAnimationOf(active)
    : animationAt(editor.state, character.files[0] ?? '');
  const image = foundSheet(model)?.path;
  const fit = await fitterFor(editor, path, image, model?.animation.texturePath);
  await createFile(
    editor,
    path,
    fit(createAnimation({ name: place.name, colorKey: image && model?.animation.colorKey })),
  );
  await refreshFolder(editor, folder);
  await openFiles(editor, [path]);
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
    const sheet = foundSheet(original);
    const fit = await fitterFor(editor, copy.path, sheet?.pathForGame && sheet.path);
    const spelled = fit(setProperties(original.animation, { name: copy.name }));
    await createFile(
      editor,
      copy.path,
      setTexture(spelled, spelled.texturePath, sheet),
      awaitsBake(original),
    );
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
  await findUsesNow(editor);
  const uses = paths.flatMap((path) => usesOfFile(editor.state, path));
  const losesWork = editor.state.documents.some(
    (document) => paths.includes(document.path ?? '') && isUnsaved(document),
  );
  const answer = await ask(editor, {
    title: editor.translate('library.trashTitle', { count: paths.length, name: fileNameOf(paths[0] ?? '') }),
    body: editor.translate(losesWork ? 'library.trashUnsaved' : 'library.trashBody'),
    more: <UsesNote message="library.usedAtAll" uses={uses} />,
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
