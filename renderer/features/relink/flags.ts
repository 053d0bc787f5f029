// The keyframes whose art was not surely found, and that the designer has yet to look at.
import type { Rect } from '#shared/basics/geometry';
import { projectAnimationOf, isSameAnimation } from '#shared/project/project';
import { stays, type Finding } from '#shared/project/relink';
import { activeDocument } from '../../animation/active';
import { clickKeyframe } from '../../animation/click-keyframe';
import { openAnimations } from '../../animation/opening';
import { transport } from '../../animation/playback';
import { sheetOverlays } from '../../animation/slots';
import { tag } from '../../canvas/drawing';
import { outline } from '../../canvas/outline';
import type { Canvas } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';
import { activeReview, type Review } from './state';

export const flagsOf = ({ findings }: Review): Finding[] => findings.filter(({ link }) => stays(link));

export function activeFlags(state: EditorState): Finding[] {
  const [review, document] = [activeReview(state), activeDocument(state)];
  if (!review || !document) return [];
  return flagsOf(review).filter(({ user }) => isSameAnimation(user, projectAnimationOf(document)));
}

export async function showFlag(editor: Editor, { user, keyframe }: Finding): Promise<void> {
  await openAnimations(editor, [user]);
  transport.set(editor, { isPlaying: false });
  clickKeyframe(editor, keyframe.id);
}

const FLAG_HEIGHT = 14;

function drawFlag(canvas: Canvas, rect: Rect): void {
  const { danger, surface } = canvas.palette;
  outline(canvas, [rect], danger, 2);
  tag(canvas, '?', { x: rect.x, y: rect.y + rect.height - FLAG_HEIGHT }, danger, surface);
}

export function showFlagsOnSheet(editor: Editor): void {
  sheetOverlays.add(editor, {
    input: activeReview,
    paint(canvas, camera) {
      const keyframes = activeDocument(editor.state)?.history.present.content.keyframes ?? [];
      for (const { keyframe } of activeFlags(editor.state))
        drawFlag(canvas, camera.toView(keyframes[keyframe.number - 1] ?? keyframe));
    },
  });
}
