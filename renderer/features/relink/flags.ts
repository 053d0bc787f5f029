// The keyframes that a relink left for the designer to look at.
import { updateKeyframes } from '#shared/animation/edits';
import { sameRect, type Point, type Rect } from '#shared/basics/geometry';
import { animationOf } from '#shared/editing/animation-document';
import { documentOf } from '#shared/project/project';
import { clickKeyframe } from '../../animation/click-keyframe';
import { edit } from '../../animation/editing';
import { transport } from '../../animation/playback';
import { sheetOverlays } from '../../animation/slots';
import { tag } from '../../canvas/drawing';
import { outline } from '../../canvas/outline';
import type { Canvas } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';
import { activate } from '../../workspace/tabs';
import { relinking, type Flag } from './state';

/** The keyframe's number, or 0 once it has been moved or deleted. */
export function numberOf(state: EditorState, { documentId, keyframe }: Flag): number {
  const document = documentOf(state, { id: documentId });
  const keyframes = document ? animationOf(document).keyframes : [];
  return keyframes.findIndex((each) => each.id === keyframe.id && sameRect(each, keyframe)) + 1;
}

export const standingFlags = (state: EditorState): Flag[] =>
  relinking.of(state).flags.filter((flag) => numberOf(state, flag) > 0);

export const activeFlags = (state: EditorState): Flag[] =>
  standingFlags(state).filter(({ documentId }) => documentId === state.activeId);

export function showFlag(editor: Editor, { documentId, keyframe }: Flag): void {
  activate(editor, documentId);
  transport.set(editor, { isPlaying: false });
  clickKeyframe(editor, keyframe.id);
}

export const clearFlag = (editor: Editor, flag: Flag): void =>
  relinking.set(editor, { flags: relinking.of(editor.state).flags.filter((other) => other !== flag) });

export function moveFlagged(editor: Editor, flag: Flag, to: Point): void {
  showFlag(editor, flag);
  edit(editor, 'step.move', (animation) => updateKeyframes(animation, new Set([flag.keyframe.id]), () => to));
  if (numberOf(editor.state, flag) > 0) clearFlag(editor, flag);
}

const FLAG_HEIGHT = 14;

function drawFlag(canvas: Canvas, rect: Rect): void {
  const { danger, surface } = canvas.palette;
  outline(canvas, [rect], danger, 2);
  tag(canvas, '?', { x: rect.x, y: rect.y + rect.height - FLAG_HEIGHT }, danger, surface);
}

export function showFlagsOnSheet(editor: Editor): void {
  sheetOverlays.add(editor, {
    input: (state) => relinking.of(state).flags,
    paint(canvas, camera) {
      for (const { keyframe } of activeFlags(editor.state)) drawFlag(canvas, camera.toView(keyframe));
    },
  });
}
