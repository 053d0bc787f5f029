// Where boxes are drawn, they are the frames, unless they hold whole rows of sprites.
import { sameSize, type Rect } from '../../basics/geometry';
import type { Blob } from '../sprites/blobs';
import { Nearby } from '../sprites/nearby';
import { isPose, type Norms } from '../sprites/norms';
import { shareInside } from '../sprites/spacing';

/** The boxes that hold one frame each, and the art that lies in none of them. */
export function fillCells(
  boxes: readonly Rect[],
  art: readonly Blob[],
  norms: Norms,
): { cells: Rect[]; rest: Blob[] } {
  const nearby = new Nearby(art);
  const taken = new Set<Blob>();
  const cells = boxes.filter((box) => {
    const pieces = nearby.around(box, 0).filter((blob) => !taken.has(blob) && shareInside(blob, box) === 1);
    const heaviest = { mass: pieces.reduce((most, { mass }) => Math.max(most, mass), norms.mass) };
    const poses = pieces.filter((piece) => isPose(piece, heaviest)).length;
    // Two may be a pose and its effect, if other boxes are as large.
    const hasTwin = () => boxes.some((other) => other !== box && sameSize(other, box));
    if (pieces.length === 0 || poses > 2 || (poses === 2 && !hasTwin())) return false;
    for (const piece of pieces) taken.add(piece);
    return true;
  });
  return { cells, rest: art.filter((blob) => !taken.has(blob)) };
}
