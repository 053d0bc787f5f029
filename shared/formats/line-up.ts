// Frames of any size, laid on one canvas.
import { anchorOf, type Anchored } from '../animation/placement';
import { boundsOf, type Point, type Size } from '../basics/geometry';
import { centeredIn, largestOf } from './paint';

/** Where each has its top left, in whole pixels: centred, or as a game that knows pivots draws them. */
export function lineUp(frames: readonly Anchored[], byPivots = false): { size: Size; corners: Point[] } {
  const size = largestOf(frames);
  if (!byPivots || frames.length === 0)
    return { size, corners: frames.map((frame) => centeredIn(size, frame)) };
  const places = frames.map((frame) => {
    const { x, y } = anchorOf(frame);
    return { x: -Math.round(x), y: -Math.round(y), width: frame.width, height: frame.height };
  });
  const { x, y, width, height } = boundsOf(places);
  return { size: { width, height }, corners: places.map((place) => ({ x: place.x - x, y: place.y - y })) };
}
