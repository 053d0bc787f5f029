import { Fault } from '../basics/fault';
import type { Rect } from '../basics/geometry';
import { plainReading, type Cut, type Proposal } from './cut';
import { gridCandidates, looseCandidate, type Candidate } from './grid/candidates';
import { filledCells } from './grid/filled';
import { findRuling } from './grid/ruling';
import { WEIGHTS } from './grid/weights';
import type { InkedSheet } from './ink';
import type { OnProgress } from './progress';
import { findSprites } from './sprites/loose';
import { separateTouching } from './sprites/touching';

const SURE_SHARE = 0.85;
const RUNNERS_UP = 4;

/** The likeliest cut of a sheet that has ink: a grid, or loose sprites. */
export function proposeCut(sheet: InkedSheet, onProgress?: OnProgress): Proposal {
  const drawn = findRuling(sheet.pixels)?.grid;
  const ruledRows = drawn ? filledCells(sheet, drawn) : [];
  if (ruledRows.length > 0)
    return { ...plainReading({ grid: drawn, rows: ruledRows }), runnersUp: [], unsure: false };

  const grids = gridCandidates(sheet);
  onProgress?.(0.6);
  let sprites: Rect[][] | undefined;
  try {
    sprites = findSprites(sheet);
  } catch (error) {
    // Particles may be too many to count and still lie in a plain grid.
    const hasPlainGrid = grids.some(({ score, frames }) => frames > 1 && score > WEIGHTS.loose);
    if (!(error instanceof Fault) || !hasPlainGrid) throw error;
  }
  onProgress?.(0.8);

  const ranked = rank(sprites ? [...grids, looseCandidate(sprites.flat())] : grids);
  const [first = { rows: [] }, ...runnersUp] = ranked
    .slice(0, RUNNERS_UP + 1)
    .map(({ grid }): Cut =>
      grid ? { grid, rows: filledCells(sheet, grid) } : { rows: separateTouching(sheet, sprites ?? []) },
    );
  onProgress?.(1);
  return { ...plainReading(first), runnersUp, unsure: !sprites || (ranked[0]?.share ?? 0) < SURE_SHARE };
}

/** Grids that differ only in how they share a pitch between cell and spacing are one answer, and pool their odds. */
function rank(candidates: readonly Candidate[]) {
  const sorted = candidates.toSorted((a, b) => b.score - a.score);
  const oddsOf = ({ score }: Candidate) => Math.exp(score - (sorted[0]?.score ?? 0));
  const total = sorted.reduce((sum, candidate) => sum + oddsOf(candidate), 0);
  const answers = new Map<string, Pick<Candidate, 'grid'> & { share: number }>();
  for (const candidate of sorted) {
    const { grid, frames } = candidate;
    const key = grid ? [grid.width + grid.spacing, grid.height + grid.spacing, frames].join() : 'loose';
    const answer = answers.get(key) ?? { grid, share: 0 };
    answer.share += oddsOf(candidate) / total;
    answers.set(key, answer);
  }
  return [...answers.values()].sort((a, b) => b.share - a.share);
}
