import { fileNameOf } from '../../basics/paths';
import type { KeyframeId } from '../model';
import { problem, type Problem } from './problem';

/** The keyframes of an animation that no longer show what they were placed on. */
export interface ChangedArt {
  readonly image: string;
  readonly keyframeIds: readonly KeyframeId[];
}

/** One problem for the whole animation, which leads to the first such keyframe. */
export const changedSheet = ({ image, keyframeIds }: ChangedArt, line: number): Problem =>
  problem(
    'changed-sheet',
    line,
    { path: fileNameOf(image), count: keyframeIds.length },
    { keyframeId: keyframeIds[0] },
  );
