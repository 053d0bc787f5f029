// In a game that knows pivots, frames stand still at any size, once each has its pivot on the same point of its pose.
import { anchorOf } from '../../animation/placement';
import { toFloat } from '../../animation/values';
import { rectOf, sameSize, type Point, type Rect } from '../../basics/geometry';
import { keyedRectOf } from '../keyed-rect';
import type { Anchor, FrameToSteady, Obstacle } from './result';
import { anchoredPictures, type steady } from './steady';

/** The point of the artist's sheet that a keyframe now stands on. */
function standingPointOf(frame: FrameToSteady): Point {
  const { pivot, window = frame } = frame;
  const [corner, point] = pivot ? [frame, pivot] : [window, anchorOf({ ...window, ground: frame.ground })];
  return { x: corner.x + point.x, y: corner.y + point.y };
}

export const steadyByPivots: typeof steady = (sheet, clips, anchor, onProgress) => {
  const entries = anchoredPictures(sheet, clips, anchor, onProgress);
  const poses = entries
    .flat()
    .flatMap(({ frame, picture: { window, anchor: point } }) => (point ? { frame, window, point } : []));
  const offset = offsetOf(poses, anchor);

  const obstacles: Obstacle[] = [];
  const placements = entries.map((list, clip) =>
    list.flatMap(({ frame, picture: { anchor: point } }) => {
      if (!point) return [];
      const { id, window } = frame;
      // A baked cell holds nothing but its pose.
      const { rect, stray } = window ? { rect: rectOf(window), stray: undefined } : keyedRectOf(sheet, frame);
      if (stray) obstacles.push({ clip, id, at: stray, isInside: true });
      const { x, y } = window ?? frame;
      const pivot = { x: toFloat(point.x + offset.x - rect.x), y: toFloat(point.y + offset.y - rect.y) };
      return { id, rect, shift: { x: x - rect.x, y: y - rect.y }, pivot };
    }),
  );
  return { placements, obstacles, key: sheet.key?.color };
};

interface Pose {
  readonly frame: FrameToSteady;
  readonly window: Rect;
  /** Its anchor on the sheet. */
  readonly point: Point;
}

/**
 * From a pose's anchor to its pivot. The first keyframe stays where it is drawn, so that it still agrees with the
 * character's other moves. Only loose sprites have no place yet, and are stood on their feet.
 */
function offsetOf([first, ...rest]: readonly Pose[], anchor: Anchor): Point {
  if (!first) return { x: 0, y: 0 };
  const { frame, window, point } = first;
  const isLoose =
    !frame.pivot && frame.ground === undefined && rest.some((each) => !sameSize(each.window, window));
  const { x, y } = isLoose && anchor === 'feet' ? point : standingPointOf(frame);
  return { x: x - point.x, y: y - point.y };
}
