import { movedBy, updateKeyframes } from '#shared/animation/edits';
import type { Point } from '#shared/basics/geometry';
import { editInRun } from './editing';
import type { Editor } from '../core/editor';

const BIG_NUDGE = 10;

export const nudgeOf = ({ x, y }: Point, isBig: boolean): Point =>
  isBig ? { x: x * BIG_NUDGE, y: y * BIG_NUDGE } : { x, y };

/** Moves the selected keyframes over the sheet. A run of these ends just as one drag of that length would. */
export const nudgeKeyframes = (editor: Editor, by: Point): void =>
  editInRun(editor, 'step.nudge', {
    subject: 'keyframes',
    by,
    editFor:
      ({ x, y }) =>
      (animation, ids) =>
        updateKeyframes(animation, ids, (keyframe) => movedBy(keyframe, x, y)),
  });
