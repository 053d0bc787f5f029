// The ways into the slice view, which is loaded when first asked for.
import { foundSheet } from '#shared/animation/sheet-lookup';
import { commonest } from '#shared/basics/group-by';
import { folderOf } from '#shared/basics/paths';
import { animationOf } from '#shared/editing/animation-document';
import { homeOfSheet } from '#shared/project/homes';
import { gameAround } from '#shared/project/project';
import { referencesTo } from '#shared/project/references';
import { activeDocument } from '../../animation/active';
import { assignSheet } from '../../animation/naming-sheets';
import { showProject } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { readEverything } from '../../workspace/folders';
import { activeFolder, libraryGame, libraryPath } from '../../workspace/library';
import type { SliceSource } from './state';

const slice = async (editor: Editor, source: SliceSource) =>
  (await import('./SliceView')).showSlicer(editor, source);

/** An image goes to an animation that lacks one. Others are sliced in turn, until one is cancelled. */
export async function openImages(editor: Editor, images: readonly string[]): Promise<void> {
  for (const image of images) {
    const active = activeDocument(editor.state);
    if (active && !foundSheet(active)) {
      await assignSheet(editor, active, image);
      if (animationOf(active).keyframes.length > 0) continue;
    }
    if (!(await slice(editor, await sourceOf(editor, image)))) return;
  }
}

/** New animations join those that the sheet has already, or else their character's in the game. */
async function sourceOf(editor: Editor, image: string): Promise<SliceSource> {
  const beside = folderOf(image);
  if (!gameAround(editor.state, beside)) {
    const survey = await editor.call('survey', { folder: beside, isOpened: false });
    if (survey.kind === 'game') showProject(editor, survey, survey.root);
  }
  await readEverything(editor);
  const { state } = editor;
  const users = referencesTo(state, image).animations.filter(({ path }) => path);
  const game = [gameAround(state, beside), libraryGame(state)].find((each) => each?.kind === 'game');
  const home = commonest(users.map(({ path = '' }) => folderOf(path)));
  const folder = home ?? (game ? homeOfSheet(state, game, image, libraryPath(state)) : beside);
  return { image, folder, key: users[0]?.animation.colorKey };
}

/** With no sheet to slice, it asks for one. */
export async function sliceActiveSheet(editor: Editor): Promise<void> {
  const { state } = editor;
  const active = activeDocument(state);
  const folder = activeFolder(state)?.path;
  const shown = foundSheet(active)?.path;
  const image = shown ?? (await editor.call('chooseImage', { near: folder }));
  const key = active && shown ? animationOf(active).colorKey : undefined;
  const isHomeless = !shown && libraryGame(state)?.kind === 'game';
  if (image) await slice(editor, isHomeless ? await sourceOf(editor, image) : { image, folder, key });
}
