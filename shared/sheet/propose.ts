import { Fault } from '../basics/fault';
import type { Rect } from '../basics/geometry';
import { plainReading, type Cut, type Proposal, type Reading } from './cut';
import { gridCandidates, looseCandidate, type Candidate } from './grid/candidates';
import { filledCells } from './grid/filled';
import { pitchAlong } from './grid/grid';
import { findRuling } from './grid/ruling';
import { WEIGHTS } from './grid/weights';
import { inkAmount, wholeOf, type InkedSheet } from './ink';
import { agreementOf } from './page/agreement';
import { readPage } from './page/read';
import type { OnProgress } from './progress';

const SURE_SHARE = 0.85;
const RUNNERS_UP = 4;
/** A runner-up has no more than this many times the frames of the guess, and no fewer than the inverse. */
const MOST_RATIO = 4;
/** Beside loose sprites, a grid is worth offering if it gives this share of them a cell each. */
const LEAST_AGREEMENT = 0.5;

/** The likeliest cut of a sheet that has ink: a grid, or loose sprites. */
export function proposeCut(sheet: InkedSheet, onProgress?: OnProgress): Proposal {
  const drawn = findRuling(sheet.pixels)?.grid;
  const ruledRows = drawn ? filledCells(sheet, drawn) : [];
  if (ruledRows.length > 0) return soleProposal(sheet, plainReading({ grid: drawn, rows: ruledRows }));

  const grids = gridCandidates(sheet);
  onProgress?.(0.6);
  const page = readUnlessParticles(sheet, grids);
  onProgress?.(0.8);

  const sprites = page?.rows.flat() ?? [];
  const [best, ...others] = rank(page ? [...grids, looseCandidate(sprites)] : grids);
  const cutOf = ({ grid }: Answer): Cut =>
    grid ? { grid, rows: filledCells(sheet, grid) } : { rows: page?.rows ?? [] };
  const guess = best?.grid ? plainReading(cutOf(best)) : (page ?? plainReading({ rows: [] }));
  const isWorthOffering = ({ grid, frames }: Answer): boolean => {
    const ratio = frames / (best?.frames ?? 1);
    if (!grid) return true;
    if (!guess.grid) return agreementOf(sheet, grid, sprites) >= LEAST_AGREEMENT;
    return ratio <= MOST_RATIO && ratio >= 1 / MOST_RATIO && frames > 1;
  };
  const runnersUp = others.filter(isWorthOffering).slice(0, RUNNERS_UP).map(cutOf);
  onProgress?.(1);
  return {
    ...guess,
    runnersUp,
    unsure: !page || (best?.share ?? 0) < SURE_SHARE || isLopsided(sheet, guess),
  };
}

/** A reading that has no rival. */
export const soleProposal = (sheet: InkedSheet, reading: Reading): Proposal => ({
  ...reading,
  runnersUp: [],
  unsure: isLopsided(sheet, reading),
});

/** One frame with most of the sheet in it is what a background that was missed looks like. */
function isLopsided(sheet: InkedSheet, { rows }: Cut): boolean {
  const frames = rows.flat();
  const isMost = (frame: Rect) => 2 * frame.width * frame.height > sheet.width * sheet.height;
  const largest = frames.reduce<Rect | undefined>(
    (a, b) => (a && a.width * a.height >= b.width * b.height ? a : b),
    undefined,
  );
  if (!largest) return true;
  // Of two equal cells, one always has a little more than half of the ink.
  const holdsMostInk =
    inkAmount(sheet, largest) > (frames.length > 2 ? 1 / 2 : 2 / 3) * inkAmount(sheet, wholeOf(sheet));
  return isMost(largest) || holdsMostInk;
}

/** Particles may be too many to count and still lie in a plain grid. */
function readUnlessParticles(sheet: InkedSheet, grids: readonly Candidate[]): Reading | undefined {
  try {
    return readPage(sheet);
  } catch (error) {
    const hasPlainGrid = grids.some(({ score, frames }) => frames > 1 && score > WEIGHTS.loose);
    if (error instanceof Fault && hasPlainGrid) return undefined;
    throw error;
  }
}

type Answer = Pick<Candidate, 'grid' | 'frames'> & { share: number };

/** Grids that differ only in how they share a pitch between cell and spacing are one answer, and pool their odds. */
function rank(candidates: readonly Candidate[]): Answer[] {
  const sorted = candidates.toSorted((a, b) => b.score - a.score);
  const oddsOf = ({ score }: Candidate) => Math.exp(score - (sorted[0]?.score ?? 0));
  const total = sorted.reduce((sum, candidate) => sum + oddsOf(candidate), 0);
  const answers = new Map<string, Answer>();
  for (const candidate of sorted) {
    const { grid, frames } = candidate;
    const key = grid ? [pitchAlong(grid, 'width'), pitchAlong(grid, 'height'), frames].join() : 'loose';
    const answer = answers.get(key) ?? { grid, frames, share: 0 };
    answer.share += oddsOf(candidate) / total;
    answers.set(key, answer);
  }
  return [...answers.values()].sort((a, b) => b.share - a.share);
}
