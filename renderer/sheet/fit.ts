// Fitting keyframes to the sprites under them.
import { indexAfter, insertFrames, pick } from '#shared/animation/edits';
import { DEFAULT_TIME, type Animation, type Frame, type Keyframe } from '#shared/animation/model';
import { animationOf, type Edit } from '#shared/editing/document';
import { rectOf, type Point, type Rect } from '#shared/geometry';
import { applyPlacements } from '#shared/sheet/placement';
import { edit } from '../editor/editing';
import type { Editor } from '../editor/editor';
import { runJob } from '../editor/jobs';
import { notify } from '../editor/notices';
import { activeDocument, activeSnapshot } from '../editor/state';
import { foundSheet } from '../workspace/sheets';

type Sprites = readonly (Rect | undefined)[];

/** New keyframes follow the selection, and last as long as the one before them. */
export const addingRects =
  (rects: readonly Rect[]): Edit =>
  (animation, ids) => {
    const index = indexAfter(animation, ids);
    const time = animation.keyframes[index - 1]?.time ?? DEFAULT_TIME;
    return insertFrames(
      animation,
      index,
      rects.map((rect): Frame => ({ ...rectOf(rect), time })),
    );
  };

/** Pivots and boxes stay on the same pixels of the sheet. */
const fitting = (keyframes: readonly Keyframe[], sprites: Sprites) => (animation: Animation) => {
  const rects = new Map(keyframes.map(({ id }, index) => [id, sprites[index]]));
  const placements = animation.keyframes.flatMap(({ id, x, y }) => {
    const rect = rects.get(id);
    return rect ? { id, rect, shift: { x: x - rect.x, y: y - rect.y } } : [];
  });
  return applyPlacements(animation, placements);
};

async function editBySprites(editor: Editor, areas: Rect[], editFor: (sprites: Sprites) => Edit) {
  const document = activeDocument(editor.state);
  const image = foundSheet(document)?.path;
  if (!document || !image) return;
  const key = animationOf(document).colorKey;
  const sprites = await runJob(editor, 'sheet.finding', (job) =>
    editor.call('spritesInImage', { job, image, key, areas }),
  );
  if (sprites?.some(Boolean)) edit(editor, 'command.fitToSprite', editFor(sprites), { id: document.id });
  else if (sprites) notify(editor, { key: 'sheet.noSpriteHere' });
}

/** Fits `keyframe` to the sprite at a point. With no keyframe there, the sprite becomes a new one. */
export const fitAt = (editor: Editor, { x, y }: Point, keyframe: Keyframe | undefined): Promise<void> =>
  editBySprites(editor, [{ x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 }], (sprites) =>
    keyframe ? fitting([keyframe], sprites) : addingRects(sprites.filter((sprite) => sprite !== undefined)),
  );

export function fitSelection(editor: Editor): Promise<void> {
  const snapshot = activeSnapshot(editor.state);
  const selected = snapshot ? pick(snapshot.animation, snapshot.selection.ids) : [];
  return editBySprites(editor, selected.map(rectOf), (sprites) => fitting(selected, sprites));
}
