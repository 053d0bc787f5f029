import { union, type Point, type Rect } from '../basics/geometry';
import { remembered } from '../basics/remembered';
import type { Frame } from './model';

export type Anchored = Pick<Frame, 'pivot' | 'ground' | 'width' | 'height'>;

/** The point of a frame that stands still: its pivot, or else the middle of its ground line or bottom edge. */
export const anchorOf = ({ pivot, ground, width, height }: Anchored): Point =>
  pivot ?? { x: Math.floor(width / 2), y: ground ?? height };

/** Where a frame is drawn when its anchor is at the origin. */
export function placeOf(frame: Anchored): Rect {
  const { x, y } = anchorOf(frame);
  return { x: -x, y: -y, width: frame.width, height: frame.height };
}

const extents = new WeakMap<readonly Frame[], Rect>();

/** The room that all the frames need around the origin. */
export function extentOf(frames: readonly Frame[]): Rect {
  const around = (all: Rect | undefined, frame: Frame) => union(all ?? placeOf(frame), placeOf(frame));
  return remembered(
    extents,
    frames,
    () => frames.reduce<Rect | undefined>(around, undefined) ?? { x: 0, y: 0, width: 1, height: 1 },
  );
}
