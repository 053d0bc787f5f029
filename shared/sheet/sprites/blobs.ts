import { Fault } from '../../basics/fault';
import type { Rect } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';
import { remembered } from '../../basics/remembered';
import type { Runs } from '../runs';
import { DisjointSets } from './disjoint-sets';

/** Ink that hangs together, corners included. */
export interface Blob extends Rect {
  /** Its number of pixels. */
  readonly mass: number;
}

const knownBlobs = new WeakMap<Runs['runs'], readonly Blob[]>();

/** In the order of their top lines. They are remembered, since the page and the grid guess both ask. */
export const findBlobs = (sheet: Runs): readonly Blob[] =>
  remembered(knownBlobs, sheet.runs, () => labelRuns(sheet));

function labelRuns(sheet: Runs): Blob[] {
  const { runs, firstRun, height } = sheet;
  const sets = linkRuns(sheet);
  const blobOfRun = new Int32Array(runs.length / 2);
  const blobs: { -readonly [Field in keyof Blob]: number }[] = [];
  for (let y = 0; y < height; y++) {
    for (let run = firstRun[y] ?? 0, last = firstRun[y + 1] ?? 0; run < last; run++) {
      const start = runs[2 * run] ?? 0;
      const end = runs[2 * run + 1] ?? 0;
      const first = sets.find(run);
      if (first === run) blobOfRun[run] = blobs.length;
      const blob = (blobs[blobOfRun[first] ?? 0] ??= { x: start, y, width: 0, height: 0, mass: 0 });
      const right = Math.max(blob.x + blob.width, end);
      blob.x = Math.min(blob.x, start);
      blob.width = right - blob.x;
      blob.height = y + 1 - blob.y;
      blob.mass += end - start;
    }
    if (blobs.length > LIMITS.sheetPieces) {
      throw Fault.of('sheet.tooManyPieces', { limit: LIMITS.sheetPieces });
    }
  }
  return blobs;
}

/** Walks each line beside the one above it, joining the runs that touch. */
function linkRuns({ runs, firstRun, height }: Runs): DisjointSets {
  const sets = new DisjointSets(runs.length / 2);
  for (let y = 1; y < height; y++) {
    const lineStart = firstRun[y] ?? 0;
    const lineEnd = firstRun[y + 1] ?? 0;
    for (let above = firstRun[y - 1] ?? 0, run = lineStart; above < lineStart && run < lineEnd;) {
      const aboveEnd = runs[2 * above + 1] ?? 0;
      const end = runs[2 * run + 1] ?? 0;
      if ((runs[2 * above] ?? 0) <= end && (runs[2 * run] ?? 0) <= aboveEnd) sets.join(above, run);
      if (aboveEnd < end) above++;
      else run++;
    }
  }
  return sets;
}

/** None, for a picture in too many pieces. */
export function countableBlobs(sheet: Runs): readonly Blob[] {
  try {
    return findBlobs(sheet);
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}

export const massOf = (blobs: readonly Blob[]): number => blobs.reduce((sum, { mass }) => sum + mass, 0);

/** No one blob has more than this share of the say in what is typical, however large a picture it is. */
const MOST_SAY = 0.05;

/** The blob that the median pixel of ink is in, which no number of sparks can sway. */
export function typicalOf<Piece extends Blob>(blobs: readonly Piece[]): Piece | undefined {
  const most = MOST_SAY * massOf(blobs);
  const sayOf = ({ mass }: Blob) => Math.min(mass, most);
  let half = blobs.reduce((sum, blob) => sum + sayOf(blob), 0) / 2;
  return blobs.toSorted((a, b) => a.mass - b.mass).find((blob) => (half -= sayOf(blob)) <= 0);
}
