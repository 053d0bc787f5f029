// A new move, cut from loose sprites, is stood on a ground line.
import { cellAround, inCell } from '../../animation/cells';
import { allIds, updateKeyframes } from '../../animation/edits';
import type { Animation, Keyframe } from '../../animation/model';
import type { Point } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import { anchoredPictures } from './steady';

/** Keeps a pose from touching the next cell, which a game that smooths its textures would show. */
const MARGIN = 1;
const LEAST_CELL = { x: -1, y: -1, width: 2, height: 1 };

/** Where each pose has its feet, from its top left, and the room that it needs around them. */
function feetOn(sheet: InkedSheet, animation: Animation) {
  const [entries = []] = anchoredPictures(sheet, [animation.keyframes], 'feet');
  const anchors = new Map(entries.map(({ frame, picture }) => [frame.id, picture.anchor]));
  const feetOf = ({ id, x, y, width, height }: Keyframe): Point => {
    const anchor = anchors.get(id);
    return anchor ? { x: anchor.x - x, y: anchor.y - y } : { x: width >> 1, y: height };
  };
  const extents = entries.flatMap(({ picture: { art, anchor } }) => {
    if (!art || !anchor) return [];
    const [width, height] = [art.width + 2 * MARGIN, art.height + MARGIN];
    return { x: art.x - anchor.x - MARGIN, y: art.y - anchor.y - MARGIN, width, height };
  });
  return { feetOf, extents };
}

/** For a game that knows pivots. The rectangles stay as they are. */
export function withPivotsOnFeet(sheet: InkedSheet, animation: Animation): Animation {
  const { feetOf } = feetOn(sheet, animation);
  return updateKeyframes(animation, allIds(animation), (frame) => ({ pivot: feetOf(frame) }));
}

/** Puts its poses' feet at the middle of the ground, in the smallest cell that holds them. It must have its cutouts. */
export function standPoses(sheet: InkedSheet, animation: Animation): Animation {
  const { feetOf, extents } = feetOn(sheet, animation);
  const grounded = updateKeyframes(animation, allIds(animation), (frame) => ({ ground: feetOf(frame).y }));
  return inCell(grounded, cellAround(LEAST_CELL, extents), feetOf);
}
