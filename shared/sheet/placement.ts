// What steadying and relinking come to, as plain data, and how an animation takes it.
import { allIds, reframed, updateKeyframes } from '../animation/edits';
import type { Animation, KeyframeId } from '../animation/model';
import type { Point, Rect } from '../basics/geometry';

export interface Placement {
  readonly id: KeyframeId;
  readonly rect: Rect;
  /** How much further from the top left the art lies in the new rectangle. */
  readonly shift: Point;
}

/** Times and events stay; pivots, boxes and points go with the art. Keyframes not placed are left alone. */
export function applyPlacements(animation: Animation, placements: readonly Placement[]): Animation {
  const byId = new Map(placements.map((placement) => [placement.id, placement]));
  return updateKeyframes(animation, allIds(animation), (keyframe) => {
    const placement = byId.get(keyframe.id);
    return placement ? reframed(keyframe, placement.rect, placement.shift) : {};
  });
}
