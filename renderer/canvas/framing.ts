// One view for all the thumbnails of an animation, so that they have one scale and do not wobble as they play.
import type { Frame } from '#shared/animation/model';
import { anchorOf } from '#shared/animation/placement';
import { sameSize, union, type Point, type Rect } from '#shared/basics/geometry';

export interface Framing {
  /** What the thumbnails show: the least that holds the art of every frame. */
  readonly view: Rect;
  /** Where a frame's corner lies, counted as the view is. */
  readonly placeOf: (frame: Frame) => Point;
}

/** `artOf` gives the ink of a frame, from its corner. An animation with no ink is framed whole. */
export function framingOf(frames: readonly Frame[], artOf?: (frame: Frame) => Rect | undefined): Framing {
  const placeOf = placerOf(frames);
  const around = (partOf: (frame: Frame) => Rect | undefined) =>
    frames.reduce<Rect | undefined>((view, frame) => {
      const [part, place] = [partOf(frame), placeOf(frame)];
      if (!part || part.width <= 0 || part.height <= 0) return view;
      const placed = { x: place.x + part.x, y: place.y + part.y, width: part.width, height: part.height };
      return view ? union(view, placed) : placed;
    }, undefined);
  const view = (artOf && around(artOf)) ?? around(({ width, height }) => ({ x: 0, y: 0, width, height }));
  return { view: view ?? { x: 0, y: 0, width: 1, height: 1 }, placeOf };
}

/** Frames hang from their pivots. With none, unequal ones keep their height in the sheet's row, or stand on one line. */
function placerOf(frames: readonly Frame[]): Framing['placeOf'] {
  if (frames.some(({ pivot }) => pivot))
    return (frame) => ({ x: -Math.round(anchorOf(frame).x), y: -Math.round(anchorOf(frame).y) });
  const [first] = frames;
  if (!first || frames.every((frame) => sameSize(frame, first))) return () => ({ x: 0, y: 0 });

  const isOneRow = frames.every(
    ({ y, height }) => Math.abs(y + height - first.y - first.height) < Math.max(height, first.height) / 2,
  );
  const isPacked = frames.every(({ y }) => y === first.y);
  return ({ y, width, height }) => ({
    x: -Math.round(width / 2),
    y: Math.round(isOneRow && !isPacked ? y : -height),
  });
}
