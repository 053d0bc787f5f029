// New animations, cut from an artist's sheet, that play right in the game as they are.
import { withCutouts } from '#shared/animation/baked';
import { setProperties } from '#shared/animation/edits';
import type { Animation } from '#shared/animation/model';
import { writeAnimation } from '#shared/animation/write';
import type { Editor } from '../core/editor';
import { takeInBake, unsavedRects } from './baking';
import { fitterFor } from './new-files';

export interface NewMoves {
  readonly folder: string;
  readonly image: string;
  readonly key?: string;
  readonly tolerance?: number;
  /** The cells of a grid are one size and in place already, and are written as they are. */
  readonly isGrid?: boolean;
  /** Each has a free path in the folder, and its rectangles on the image. */
  readonly moves: readonly { readonly path: string; readonly animation: Animation }[];
}

/**
 * Loose sprites are stood on their feet: by pivots where the game knows them and that is enough, and otherwise
 * baked, into the sheet and the cell that the character's other moves have.
 */
export async function createMoves(editor: Editor, request: NewMoves): Promise<string[]> {
  const { folder, image, key, tolerance, isGrid, moves } = request;
  const paths = moves.map(({ path }) => path);
  if (!paths[0]) return [];
  const fit = await fitterFor(editor, paths[0], image);
  const files = moves.map(({ path, animation }) => {
    const plain = fit(setProperties(animation, { colorKey: key }));
    if (isGrid) return { path, text: writeAnimation(plain) };
    const bakedFrom = { path: plain.texturePath, key, tolerance: tolerance || undefined };
    const bake = { stands: true, inUse: unsavedRects(editor.state) };
    return { path, text: writeAnimation(withCutouts({ ...plain, bakedFrom })), bake };
  });
  await editor.inTurn(async () => {
    const saved = await editor.call('createFiles', { folder, files });
    // The cell grows with nearly every move that is cut, which is no news.
    await takeInBake(editor, { ...saved, notices: saved.notices.filter(({ about }) => about !== 'cell') });
  });
  return paths;
}
