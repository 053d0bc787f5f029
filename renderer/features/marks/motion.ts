// Setting how far the selected keyframes travel.
import { addTravel, MotionPath } from '#shared/animation/root-motion';
import type { Point } from '#shared/basics/geometry';
import { activeKeyframes } from '../../animation/active';
import { editInRun } from '../../animation/editing';
import { playbackOf, transport } from '../../animation/playback';
import type { Gesture } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';
import { editingDrag, straightMove, type FramePress } from './gestures';
import { shownKeyframe } from './state';

export const MOTION_STEP = 'step.setMotion';

export const activePath = (state: EditorState): MotionPath => MotionPath.of(activeKeyframes(state));

/** The motion tool follows a playing preview, and a pose must stand still to be set against its ghost. */
export function holdStill(editor: Editor): void {
  if (!transport.of(editor.state).isPlaying) return;
  const [playback, shown] = [playbackOf(editor), shownKeyframe(editor)];
  playback.toggle();
  if (shown) playback.show(activeKeyframes(editor.state).indexOf(shown));
}

export function nudgeTravel(editor: Editor, by: Point): void {
  holdStill(editor);
  editInRun(editor, MOTION_STEP, {
    subject: 'travel',
    by,
    editFor: (total) => (animation, ids) => addTravel(animation, ids, total),
  });
}

export function draggingTravel(press: FramePress): Gesture {
  holdStill(press.editor);
  return editingDrag(
    press,
    MOTION_STEP,
    (pointer) => (animation, ids) => addTravel(animation, ids, straightMove(press, pointer)),
  );
}
