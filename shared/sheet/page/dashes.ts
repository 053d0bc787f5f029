// A dashed or dotted divider is many tiny pieces in a dead straight line.
import { boundsOf, type Rect } from '../../basics/geometry';
import { areaOf } from '../sprites/arrange';
import { typicalOf, type Blob } from '../sprites/blobs';
import { clustersOf } from '../sprites/disjoint-sets';
import { Nearby } from '../sprites/nearby';

const THICKEST = 2;
const WIDEST_GAP = 6;
const LEAST_DASHES = 8;

/** The dashed lines that are at least as long as a typical sprite, and the blobs that are in none. */
export function liftDashes(blobs: readonly Blob[]): { dashed: Rect[]; rest: readonly Blob[] } {
  const typical = typicalOf(blobs);
  const linesAlong = (length: 'width' | 'height', thickness: 'width' | 'height', place: 'x' | 'y') => {
    const dashes = blobs.filter((blob) => blob[thickness] <= THICKEST && blob.mass === areaOf(blob));
    const nearby = new Nearby(dashes);
    return clustersOf(dashes, (dash) =>
      nearby
        .around(dash, WIDEST_GAP)
        .filter((next) => next[place] === dash[place] && next[thickness] === dash[thickness]),
    )
      .filter((line) => line.length >= LEAST_DASHES)
      .map((line) => ({ line, area: boundsOf(line) }))
      .filter(({ area }) => area[length] >= (typical?.[length] ?? 0));
  };
  const lines = [...linesAlong('width', 'height', 'y'), ...linesAlong('height', 'width', 'x')];
  const taken = new Set(lines.flatMap(({ line }) => line));
  return { dashed: lines.map(({ area }) => area), rest: blobs.filter((blob) => !taken.has(blob)) };
}
