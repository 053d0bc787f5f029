// The ways into the slice view, which is loaded when first asked for.
import { foundSheet } from '#shared/animation/sheet-lookup';
import { folderOf } from '#shared/basics/paths';
import { animationOf } from '#shared/editing/animation-document';
import { referencesTo } from '#shared/project/references';
import { activeDocument } from '../../animation/active';
import { assignSheet } from '../../animation/sheets';
import type { Editor } from '../../core/editor';
import { activeFolder } from '../../workspace/library';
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
    // New animations join those that the sheet has already.
    const user = referencesTo(editor.state, image).animations.find(({ path }) => path);
    const source = { image, folder: folderOf(user?.path ?? image), key: user?.animation.colorKey };
    if (!(await slice(editor, source))) return;
  }
}

/** With no sheet to slice, it asks for one. */
export async function sliceActiveSheet(editor: Editor): Promise<void> {
  const { state } = editor;
  const active = activeDocument(state);
  const folder = activeFolder(state)?.path;
  const shown = foundSheet(active)?.path;
  const image = shown ?? (await editor.call('chooseImage', { near: folder }));
  const key = active && shown ? animationOf(active).colorKey : undefined;
  if (image) await slice(editor, { image, folder, key });
}
