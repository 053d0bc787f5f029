// The point of each pose that is to stand still.
import { Fault } from '../../basics/fault';
import { contains, type Point, type Rect } from '../../basics/geometry';
import { inkAt, sampleInk, type InkedSheet } from '../ink';
import { inkLikeness, landmarksOf } from '../likeness';
import type { OnProgress } from '../progress';
import { findFeet } from './feet';

import type { Anchor } from './result';
import { outwards } from './sequences';

export interface Pose {
  readonly frame: Rect & { readonly pivot?: Point };
  /** The tight rectangle around its ink. */
  readonly art: Rect;
}

const LANDMARKS = 300;
const LONGEST_SEARCH = 24;

/**
 * Each pose's anchor on the sheet, in whole pixels. A clip lists its poses in playing order,
 * and a pose that is shown twice is one object.
 */
export function findAnchors<P extends Pose>(
  sheet: InkedSheet,
  anchor: Anchor,
  clips: readonly (readonly P[])[],
  onProgress?: OnProgress,
): Map<P, Point> {
  if (anchor === 'feet') return findFeet(sheet, clips, onProgress);
  const poses = [...new Set(clips.flat())];
  if (!poses[0]) return new Map();
  const anchorOf = anchorFinder(sheet, anchor, poses[0]);
  return new Map(
    poses.map((pose, index) => {
      onProgress?.((index + 1) / poses.length);
      return [pose, anchorOf(pose)];
    }),
  );
}

function anchorFinder(
  sheet: InkedSheet,
  anchor: Exclude<Anchor, 'feet'>,
  first: Pose,
): (pose: Pose) => Point {
  switch (anchor) {
    case 'center':
      return ({ art }) => centerOf(art);
    case 'content':
      return contentFinder(sheet, first);
    case 'pivot':
      return ({ frame: { x, y, pivot } }) => {
        if (!pivot) throw Fault.of('steady.noPivot', { x, y });
        return { x: Math.round(x + pivot.x), y: Math.round(y + pivot.y) };
      };
  }
}

const centerOf = ({ x, y, width, height }: Rect): Point => ({ x: x + (width >> 1), y: y + (height >> 1) });

function mostAlike(shifts: readonly Point[], likeness: (shift: Point) => number): Point {
  let best = { shift: { x: 0, y: 0 }, value: -1 };
  for (const shift of shifts) {
    const value = likeness(shift);
    if (value > best.value) best = { shift, value };
  }
  return best.shift;
}

function centroidOf(sheet: InkedSheet, area: Rect): Point {
  const points = sampleInk(sheet, area, Infinity);
  // Summed from the corner, so that the same art rounds the same way wherever it lies.
  const along = (axis: keyof Point) =>
    area[axis] + Math.round(points.reduce((sum, point) => sum + point[axis] - area[axis], 0) / points.length);
  return { x: along('x'), y: along('y') };
}

function contentFinder(sheet: InkedSheet, first: Pose): (pose: Pose) => Point {
  const origin = centroidOf(sheet, first.art);
  const landmarks = landmarksOf(sheet, first.art, LANDMARKS);
  const steps = outwards(Math.min(LONGEST_SEARCH, Math.max(first.art.width, first.art.height) >> 1));
  return ({ art }) => {
    const near = centroidOf(sheet, art);
    const own = confinedTo(sheet, art);
    const shifts = steps.flatMap((down) =>
      steps.map((across) => ({ x: near.x - origin.x + across, y: near.y - origin.y + down })),
    );
    const shift = mostAlike(shifts, (each) => own(landmarks, each));
    return { x: origin.x + shift.x, y: origin.y + shift.y };
  };
}

/** `likenessAt`, blind to the neighbours of a pose. */
const confinedTo = (sheet: InkedSheet, art: Rect) => (points: readonly Point[], shift: Point) => {
  let sum = 0;
  for (const { x, y } of points) {
    const there = { x: x + shift.x, y: y + shift.y };
    if (contains(art, there)) sum += inkLikeness(inkAt(sheet, x, y), inkAt(sheet, there.x, there.y));
  }
  return sum / points.length;
};
