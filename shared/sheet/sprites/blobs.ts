import { Fault } from '../../basics/fault';
import type { Rect } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';
import { remembered } from '../../basics/remembered';
import type { Runs } from '../runs';
import { joinSets, separateSets, type Parents } from './disjoint-sets';

/** Ink that hangs together, corners included. */
export interface Blob extends Rect {
  /** Its number of pixels. */
  readonly mass: number;
}

const knownBlobs = new WeakMap<Runs['runs'], readonly Blob[]>();

/** In the order of their top lines. They are remembered, since the page and the grid guess both ask. */
export const findBlobs = (sheet: Runs): readonly Blob[] =>
  remembered(knownBlobs, sheet.runs, () => labelRuns(sheet));

type GrowingBlob = { -readonly [Field in keyof Blob]: number };

function labelRuns({ runs, firstRun, height }: Runs): Blob[] {
  const parents = separateSets(runs.length / 2);
  for (let y = 1; y < height; y++) linkToLineAbove(runs, firstRun, y, parents);

  const blobOfRun = new Int32Array(parents.length);
  const blobs: GrowingBlob[] = [];
  for (let y = 0; y < height; y++) {
    for (let run = firstRun[y] ?? 0, last = firstRun[y + 1] ?? 0; run < last; run++) {
      const start = runs[2 * run] ?? 0;
      // A run's parent comes before it, and so has its blob already.
      const parent = parents[run] ?? 0;
      const number = (blobOfRun[run] = parent === run ? blobs.length : (blobOfRun[parent] ?? 0));
      grow(
        (blobs[number] ??= { x: start, y, width: 0, height: 0, mass: 0 }),
        y,
        start,
        runs[2 * run + 1] ?? 0,
      );
    }
    if (blobs.length > LIMITS.sheetPieces) {
      throw Fault.of('sheet.tooManyPieces', { limit: LIMITS.sheetPieces });
    }
  }
  return blobs;
}

function grow(blob: GrowingBlob, y: number, start: number, end: number): void {
  const right = Math.max(blob.x + blob.width, end);
  blob.x = Math.min(blob.x, start);
  blob.width = right - blob.x;
  blob.height = y + 1 - blob.y;
  blob.mass += end - start;
}

/** Walks a line beside the one above it, joining the runs that touch. */
function linkToLineAbove(runs: Int32Array, firstRun: Int32Array, y: number, parents: Parents): void {
  const lineStart = firstRun[y] ?? 0;
  const lineEnd = firstRun[y + 1] ?? 0;
  for (let above = firstRun[y - 1] ?? 0, run = lineStart; above < lineStart && run < lineEnd;) {
    const aboveEnd = runs[2 * above + 1] ?? 0;
    const end = runs[2 * run + 1] ?? 0;
    if ((runs[2 * above] ?? 0) <= end && (runs[2 * run] ?? 0) <= aboveEnd) joinSets(parents, above, run);
    if (aboveEnd < end) above++;
    else run++;
  }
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
