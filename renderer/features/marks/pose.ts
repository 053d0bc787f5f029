// Moving the selected keyframes' poses in their cells.
import { artistLookupOf, artistRectOf } from '#shared/animation/baked';
import { movePoses, movePosesByPivots, shiftPoses, type ArtFinder } from '#shared/animation/cells';
import type { Frame } from '#shared/animation/model';
import { sameSize, type Point } from '#shared/basics/geometry';
import { commonest } from '#shared/basics/group-by';
import { animationOf } from '#shared/editing/animation-document';
import type { Message } from '#shared/locales/message';
import { animationAt, characterOf } from '#shared/project/project';
import { activeDocument, activeKnowsPivots } from '../../animation/active';
import { artKeysIn, shownIn, sourceKeyOf } from '../../animation/art';
import { beginDraft, editInRun } from '../../animation/editing';
import type { Gesture, Pointer } from '../../canvas/painter';
import { poseOf } from '../../canvas/pictures';
import { sheetsOf } from '../../canvas/sheet-cache';
import type { Editor } from '../../core/editor';
import { notify } from '../../core/notices';
import type { EditorState } from '../../core/state';
import { editingDrag, straightMove, type FramePress } from './gestures';

export function activeSourceKey(state: EditorState): string | undefined {
  const document = activeDocument(state);
  return document && sourceKeyOf(shownIn(document));
}

/** Why no pose of the active animation can be moved, if none can. */
export function whyFixed(state: EditorState): Message | undefined {
  const document = activeDocument(state);
  const animation = document && animationOf(document);
  if (!animation || activeKnowsPivots(state) || artistLookupOf(document, animation)?.status === 'found')
    return undefined;
  const path = animation.bakedFrom?.path;
  return path ? { key: 'pose.noSource', params: { path } } : { key: 'pose.noSheet' };
}

/** The artist's sheet with no background. Until that is decoded, a plain animation's own sheet serves. */
export function sourceImageOf(editor: Editor): ImageBitmap | undefined {
  const [document, sheets] = [activeDocument(editor.state), sheetsOf(editor)];
  const own = document && !animationOf(document).bakedFrom ? artKeysIn(document).sheet : undefined;
  return (sheets.get(activeSourceKey(editor.state) ?? '') ?? sheets.get(own ?? ''))?.keyed;
}

/** With no pixels to look at, all of a rectangle is kept in its cell. */
function artFinderOf(editor: Editor): ArtFinder {
  const image = sourceImageOf(editor);
  return (rect) => (image ? poseOf(image, rect)?.art : rect);
}

function canMove(editor: Editor): boolean {
  const cause = whyFixed(editor.state);
  if (cause) notify(editor, cause, 'warning');
  return !cause;
}

/** Moves that stand on a ground line grow together when saved. Any other grows alone, and the game then draws it smaller. */
function tellingOfGrowth(editor: Editor, move: () => void): void {
  const firstKeyframe = () => activeDocument(editor.state)?.history.present.content.keyframes[0];
  const before = firstKeyframe();
  move();
  const [{ state }, after] = [editor, firstKeyframe()];
  if (!before || !after || after.ground !== undefined || sameSize(before, after)) return;
  const path = activeDocument(state)?.path;
  const wasAlike = (file: string) => {
    const other = file === path ? undefined : animationAt(state, file)?.animation.keyframes[0];
    return other !== undefined && sameSize(other, before);
  };
  if (characterOf(state, path)?.files.some(wasAlike)) notify(editor, { key: 'pose.outgrown' });
}

export function nudgePoses(editor: Editor, by: Point): void {
  if (!canMove(editor)) return;
  const [move, artIn] = [
    activeKnowsPivots(editor.state) ? movePosesByPivots : movePoses,
    artFinderOf(editor),
  ];
  tellingOfGrowth(editor, () =>
    editInRun(editor, 'step.movePose', {
      subject: 'poses',
      by,
      editFor: (total) => (animation, ids) => move(animation, ids, total, artIn),
    }),
  );
}

/** The cells grow only on release, so that the frame holds still under the pointer. */
export function movingPoses(press: FramePress): Gesture | undefined {
  const { editor } = press;
  if (!canMove(editor)) return undefined;
  const moveOf = (pointer: Pointer) => straightMove(press, pointer);
  if (activeKnowsPivots(editor.state))
    return editingDrag(
      press,
      'step.movePose',
      (pointer) => (animation, ids) => movePosesByPivots(animation, ids, moveOf(pointer)),
    );
  const [draft, artIn] = [beginDraft(editor, 'step.movePose'), artFinderOf(editor)];
  return {
    drag: (pointer) => draft.update((animation, ids) => shiftPoses(animation, ids, moveOf(pointer))),
    end(pointer, wasDragged) {
      if (wasDragged) draft.update((animation, ids) => movePoses(animation, ids, moveOf(pointer), artIn));
      tellingOfGrowth(editor, () => draft.commit());
    },
    cancel: () => draft.drop(),
  };
}

/** So that an animation of thousands of keyframes holds nothing up. */
const MOST_MEASURED = 64;

/** How far above the bottom of their cells most of the poses end. */
export function usualClearance(editor: Editor): number | undefined {
  const [animation, image] = [activeDocument(editor.state)?.history.present.content, sourceImageOf(editor)];
  if (!animation || !image) return undefined;
  const clearanceOf = (frame: Frame) => {
    const rect = artistRectOf(animation, frame);
    const art = rect && poseOf(image, rect)?.art;
    return art ? frame.height - (frame.cutout?.top ?? 0) - (art.y + art.height - rect.y) : [];
  };
  return commonest(animation.keyframes.slice(0, MOST_MEASURED).flatMap(clearanceOf)) ?? 0;
}
