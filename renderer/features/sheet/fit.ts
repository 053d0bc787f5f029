// Making keyframes of sprites, and fitting keyframes to the sprites under them.
import { insertFrames, insertRects, pick, reframed, updateKeyframes } from '#shared/animation/edits';
import type { Animation, Keyframe } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { rectOf, type Point, type Rect } from '#shared/basics/geometry';
import type { Queue } from '#shared/basics/queue';
import { animationOf, type AnimationDocument, type Edit } from '#shared/editing/animation-document';
import { snapshotOf } from '#shared/editing/document';
import { activeDocument } from '../../animation/active';
import { edit } from '../../animation/editing';
import type { Editor } from '../../core/editor';
import { runJob } from '../../core/jobs';
import { notify, reportError } from '../../core/notices';

type Sprites = readonly (Rect | undefined)[];

/** Pivots and boxes stay on the same pixels of the sheet. */
const fitting = (keyframes: readonly Keyframe[], sprites: Sprites) => (animation: Animation) => {
  const rects = new Map(keyframes.map(({ id }, index) => [id, sprites[index]]));
  return updateKeyframes(animation, new Set(rects.keys()), (frame) => {
    const rect = rects.get(frame.id);
    return rect ? reframed(frame, rect, { x: frame.x - rect.x, y: frame.y - rect.y }) : {};
  });
};

/** Undefined, after saying why, when there is nothing to go on. */
async function findSprites(
  editor: Editor,
  document: AnimationDocument,
  areas: Rect[],
): Promise<Sprites | undefined> {
  const image = foundSheet(document)?.path;
  if (!image) return undefined;
  const key = animationOf(document).colorKey;
  const sprites = await runJob(editor, 'sheet.finding', (job) =>
    editor.call('spritesInImage', { job, image, key, areas }),
  );
  if (!sprites || sprites.some(Boolean)) return sprites;
  notify(editor, { key: 'sheet.noSpriteHere' });
  return undefined;
}

/**
 * Adds the pose at a point to the end of the animation: a copy of the `keyframe` that shows it already, or else the
 * sprite that is found there. Events belong to a moment, not to a pose, and are not copied. Searches run side by side,
 * and `clicks` keeps their results in the order asked.
 */
export async function appendPose(
  editor: Editor,
  clicks: Queue,
  { x, y }: Point,
  keyframe?: Keyframe,
): Promise<void> {
  const document = activeDocument(editor.state);
  if (!document) return;
  const area = { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
  const search = keyframe
    ? undefined
    : findSprites(editor, document, [area]).catch((error: unknown) => reportError(editor, error));
  await clicks.add(async () => {
    const sprite = (await search)?.[0];
    const append: Edit = (animation) =>
      keyframe
        ? insertFrames(animation, animation.keyframes.length, [{ ...keyframe, events: undefined }])
        : insertRects(animation, new Set(), sprite ? [sprite] : []);
    edit(editor, 'command.addKeyframe', append, { id: document.id });
  });
}

export async function fitSelection(editor: Editor): Promise<void> {
  const document = activeDocument(editor.state);
  if (!document) return;
  const { content: animation, selection } = snapshotOf(document);
  const selected = pick(animation, selection.ids);
  const sprites = await findSprites(editor, document, selected.map(rectOf));
  if (sprites) edit(editor, 'command.fitToSprite', fitting(selected, sprites), { id: document.id });
}
