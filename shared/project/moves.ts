// The moves that were stood on a ground line share one cell with the others of their character and source.
// The game stretches every cell over one quad, so the character would otherwise change in size from move to move.
import { placeInCell } from '../animation/baked';
import { cellAround, cellOf, inCell } from '../animation/cells';
import type { Animation, Frame } from '../animation/model';
import { intersection, union, type Rect } from '../basics/geometry';

export const standsOnGround = ({ bakedFrom, keyframes }: Animation): boolean =>
  bakedFrom !== undefined &&
  keyframes.length > 0 &&
  keyframes.every(({ cutout, ground }) => cutout && ground !== undefined);

/** As when a pose that was moved far out has been taken back. */
export function hasShrunk({ keyframes: [now] }: Animation, before: Animation | undefined): boolean {
  const old = before?.keyframes[0];
  return now !== undefined && old !== undefined && (now.width < old.width || now.height < old.height);
}

/** The part of a cell that its pose may fill, counted from the point that it stands on. */
function roomInUse(frame: Frame): Rect[] {
  const cell = cellOf(frame);
  const place = frame.cutout && placeInCell(frame.cutout);
  const used = place && intersection({ ...place, x: cell.x + place.x, y: cell.y + place.y }, cell);
  return used ? [used] : [];
}

/**
 * Each in one cell, which is at least the cell of each that is `leading` and holds the poses of all.
 * One that has it already is given back as it is.
 */
export function inOneCell(moves: readonly Animation[], leading: readonly Animation[] = moves): Animation[] {
  const [first, ...cells] = leading.flatMap(({ keyframes }) => keyframes.map((frame) => cellOf(frame)));
  if (!first) return [...moves];
  const poses = moves.flatMap(({ keyframes }) => keyframes.flatMap(roomInUse));
  const cell = cellAround(cells.reduce(union, first), poses);
  return moves.map((move) => inCell(move, cell));
}
