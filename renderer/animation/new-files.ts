// Every file that the window makes suits the game that it lands in.
import { setTexture } from '#shared/animation/edits';
import type { Animation } from '#shared/animation/model';
import { folderOf, pathWithin } from '#shared/basics/paths';
import type { FreePlace } from '#shared/bridge';
import { animationOf } from '#shared/editing/animation-document';
import { folderForSheets } from '#shared/project/homes';
import { animationDocuments, gameAround } from '#shared/project/project';
import { liesOutside, spelledFor } from '#shared/project/survey';
import type { Editor } from '../core/editor';
import { notify } from '../core/notices';

/** For each new animation, a file and a `Name` that no other of the folder has, on disk or in a tab. */
export function freePlaces(
  editor: Editor,
  folder: string,
  wanted: { stem: string; name: string }[],
): Promise<FreePlace[]> {
  const inFolder = animationDocuments(editor.state).filter(({ path }) => path && folderOf(path) === folder);
  return editor.call('freePlaces', { folder, wanted, taken: inFolder.map((each) => animationOf(each).name) });
}

/** Gives what makes an animation fit for `file` or one beside it: its game's dialect, and that game's way to name `image`. */
export async function fitterFor(
  editor: Editor,
  file: string,
  image?: string,
  present = '',
): Promise<(animation: Animation) => Animation> {
  const game = await editor.call('engineAt', { folder: folderOf(file) });
  const named = image ? await editor.call('nameSheet', { file, image, present }) : undefined;
  return (animation) => {
    const spelled = spelledFor(game, animation);
    return named ? setTexture(spelled, named.texturePath, named.sheet) : spelled;
  };
}

/** A game must carry its own art, so a sheet from elsewhere is copied into it. Gives the image to use. */
export async function bringIntoGame(editor: Editor, image: string, home: string): Promise<string> {
  const game = gameAround(editor.state, home);
  if (!game || !liesOutside(game, image)) return image;
  const copy = await editor.call('copyIntoGame', {
    image,
    folder: folderForSheets(editor.state, game, home),
  });
  notify(editor, { key: 'engine.sheetCopied', params: { path: pathWithin(game.root, copy) } });
  return copy;
}
