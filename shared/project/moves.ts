// The moves that were stood on a ground line share one cell with the others of their character and source.
// The game stretches every cell over one quad, so the character would otherwise change in size from move to move.
import { cellOf, inCell } from '../animation/cells';
import type { Animation } from '../animation/model';
import { union } from '../basics/geometry';

export const standsOnGround = ({ bakedFrom, keyframes }: Animation): boolean =>
  bakedFrom !== undefined &&
  keyframes.length > 0 &&
  keyframes.every(({ cutout, ground }) => cutout && ground !== undefined);

/** Each in the smallest cell that holds the cells of all. One that has it already is given back as it is. */
export function inOneCell(moves: readonly Animation[]): Animation[] {
  const cells = moves.flatMap(({ keyframes }) => keyframes.map((frame) => cellOf(frame)));
  const cell = cells.reduce(union, cells[0] ?? { x: 0, y: 0, width: 0, height: 0 });
  return moves.map((move) => inCell(move, cell));
}
