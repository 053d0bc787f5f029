// The ways into the slice view, which is loaded when first asked for.
import { artistKeyOf, artistSheetOf } from '#shared/animation/baked';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { commonest } from '#shared/basics/group-by';
import { folderOf } from '#shared/basics/paths';
import { animationOf } from '#shared/editing/animation-document';
import { homeOfSheet } from '#shared/project/homes';
import { gameAround } from '#shared/project/project';
import { isToBeCopied, usersOfSheet } from '#shared/project/sprite-maps';
import { activeDocument } from '../../animation/active';
import { assignSheet } from '../../animation/naming-sheets';
import { showProject } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { activeFolder, libraryGame, libraryPath } from '../../workspace/library';
import { readEverything } from '../../workspace/surveys';
import { isSlicing, showsSprites, uncover, type SliceSource } from './state';

const slice = async (editor: Editor, source: SliceSource) =>
  (await import('./visit')).visitSheet(editor, source);

/** An image goes to an animation that lacks one. Others are sliced in turn, until another sheet is opened. */
export async function openImages(editor: Editor, images: readonly string[]): Promise<void> {
  for (const image of images) {
    const active = activeDocument(editor.state);
    if (active && !foundSheet(active)) {
      await assignSheet(editor, active, image);
      if (animationOf(active).keyframes.length > 0) continue;
    }
    await slice(editor, await sourceOf(editor, image));
    if (isSlicing(editor.state)) return;
  }
}

/** New animations join those that the sheet has already, or else their character's in the game. */
async function sourceOf(editor: Editor, given: string): Promise<SliceSource> {
  const beside = folderOf(given);
  if (!gameAround(editor.state, beside)) {
    const survey = await editor.call('survey', { folder: beside, isOpened: false });
    if (survey.kind === 'game') showProject(editor, survey, survey.root);
  }
  await readEverything(editor);
  const { state } = editor;
  const game = [gameAround(state, beside), libraryGame(state)].find((each) => each?.kind === 'game');
  // A sheet that was dropped before has been copied into the game, and has its map there.
  const isOutside = game && isToBeCopied(state, game, given);
  const copy = isOutside ? await editor.call('findInGame', { image: given, root: game.root }) : undefined;
  const image = copy ?? given;
  const users = usersOfSheet(state, image).filter(({ path }) => path);
  const home = commonest(users.map(({ path = '' }) => folderOf(path)));
  const folder = home ?? (game ? homeOfSheet(state, game, image, libraryPath(state)) : beside);
  return { image, folder, isFolderGuessed: game && !home, key: users[0] && artistKeyOf(users[0].animation) };
}

/** With no sheet to slice, it asks for one. */
export async function sliceActiveSheet(editor: Editor): Promise<void> {
  const { state } = editor;
  if (showsSprites(state)) return (await import('./leaving')).leave(editor);
  if (isSlicing(state)) return uncover(editor);
  const active = activeDocument(state);
  const folder = activeFolder(state)?.path;
  const shown = active && artistSheetOf(active, animationOf(active))?.path;
  const image = shown ?? (await editor.call('chooseImage', { near: folder }));
  const key = active && shown ? artistKeyOf(animationOf(active)) : undefined;
  const isHomeless = !(shown && active.path) && libraryGame(state)?.kind === 'game';
  if (image) await slice(editor, isHomeless ? await sourceOf(editor, image) : { image, folder, key });
}
