import { Fault } from '../basics/fault';
import { ratioOf, rectOf, sameSize, wholeOf, type Rect } from '../basics/geometry';
import { leastBy } from '../basics/least-by';
import { LIMITS } from '../basics/limits';
import { plainReading, type Cut, type Proposal, type Reading } from './cut';
import { gridCandidates, looseCandidate, type Candidate } from './grid/candidates';
import { filledCells } from './grid/filled';
import { pitchAlong } from './grid/grid';
import { findRuling } from './grid/ruling';
import { WEIGHTS } from './grid/weights';
import { inkAmount, type InkedSheet } from './ink';
import { agreementOf, defiesColumns, type Agreement } from './page/agreement';
import { isBoxed, layoutOf, type Layout } from './page/layout';
import { readingOf } from './page/reading';
import type { OnProgress } from './progress';
import { areaOf } from './sprites/arrange';

const SURE_SHARE = 0.85;
const RUNNERS_UP = 4;
/** Fewer sprites than this fall into some grid by chance. */
const LEAST_WITNESSES = 6;
/** In log-odds: what it says for a grid that it houses every sprite, and against it that it slices or crowds them all. */
const ALL_HOUSED = 6;
const ALL_SLICED = 16;
const ALL_CROWDED = 8;
const NEARLY_ALL = 0.9;
/** A runner-up has no more than this many times the frames of the guess, and no fewer than the inverse. */
const MOST_RATIO = 4;
/** A runner-up to loose sprites gives this share of them a cell each, and slices hardly any. */
const LEAST_HOUSED = 0.6;

/** The likeliest cut of a sheet that has ink: a grid, or loose sprites. */
export function proposeCut(sheet: InkedSheet, onProgress?: OnProgress): Proposal {
  const drawn = findRuling(sheet.pixels)?.grid;
  const ruledRows = drawn ? filledCells(sheet, drawn) : [];
  if (ruledRows.length > 0) return soleProposal(sheet, plainReading({ grid: drawn, rows: ruledRows }));

  const page = countablePage(sheet);
  if (page && defiesColumns(page.rows)) return soleProposal(sheet, readingOf(page));
  onProgress?.(0.4);
  const candidates = gridCandidates(sheet);
  // Particles may be too many to count and still lie in a plain grid.
  if (!page && !candidates.some(({ score, frames }) => frames > 1 && score > WEIGHTS.loose)) {
    throw Fault.of('sheet.tooManyPieces', { limit: LIMITS.sheetPieces });
  }
  onProgress?.(0.8);

  const rows = page?.rows.map((row) => row.map(rectOf)) ?? [];
  const sprites = rows.flat();
  // Where boxes are drawn, only a grid of those very boxes will do.
  const isOfBoxes = ({ grid }: Candidate) => grid && sprites.every((box) => sameSize(box, grid));
  const grids = page && isBoxed(page) ? candidates.filter(isOfBoxes) : candidates;
  const [best, ...others] = rank(page ? [...grids, rivalOf(sheet, grids, sprites)] : grids);

  const cutOf = (answer?: Answer): Cut =>
    answer?.grid ? { grid: answer.grid, rows: filledCells(sheet, answer.grid, answer.amounts) } : { rows };
  const guess = page && !best?.grid ? readingOf(page) : plainReading(cutOf(best));
  const runnersUp = others
    .filter((other) => best && isWorthOffering(other, best, sheet, sprites))
    .slice(0, RUNNERS_UP)
    .map(cutOf);
  onProgress?.(1);
  const isClose = (best?.share ?? 0) < SURE_SHARE && runnersUp.length > 0;
  return { ...guess, runnersUp, unsure: !page || isClose || isLopsided(sheet, guess) };
}

/** A reading that has no rival. */
export const soleProposal = (sheet: InkedSheet, reading: Reading): Proposal => ({
  ...reading,
  runnersUp: [],
  unsure: isLopsided(sheet, reading),
});

/** Loose sprites as a candidate. They lose to a grid that they fit, however sparse, and beat one that they do not. */
function rivalOf(sheet: InkedSheet, grids: readonly Candidate[], sprites: readonly Rect[]): Candidate {
  const loose = looseCandidate(sprites);
  const grid = leastBy(grids, ({ score }) => -score)?.grid;
  if (!grid || sprites.length < LEAST_WITNESSES) return loose;
  return { ...loose, score: loose.score - supportIn(agreementOf(sheet, grid, sprites)) };
}

const supportIn = ({ housed, sliced, crowded }: Agreement): number =>
  (housed >= NEARLY_ALL ? ALL_HOUSED : 0) - ALL_SLICED * sliced - ALL_CROWDED * crowded;

function isWorthOffering(
  { grid, frames }: Answer,
  best: Answer,
  sheet: InkedSheet,
  sprites: readonly Rect[],
): boolean {
  if (frames === 1) return false;
  if (!grid) return true;
  if (ratioOf(frames, best.frames) < 1 / MOST_RATIO) return false;
  if (best.grid) return true;
  const { housed, sliced } = agreementOf(sheet, grid, sprites);
  return housed >= LEAST_HOUSED && sliced <= 1 - NEARLY_ALL;
}

/** One frame with most of the sheet in it is what a missed background looks like. */
function isLopsided(sheet: InkedSheet, { rows }: Cut): boolean {
  const frames = rows.flat();
  const largest = leastBy(frames, (frame) => -areaOf(frame));
  if (!largest || 2 * areaOf(largest) > areaOf(wholeOf(sheet))) return true;
  // Of two frames, one always has at least half of the ink.
  const mostInk = frames.length === 2 ? 2 / 3 : 1 / 2;
  return frames.length === 1 || inkAmount(sheet, largest) > mostInk * inkAmount(sheet, wholeOf(sheet));
}

function countablePage(sheet: InkedSheet): Layout | undefined {
  try {
    return layoutOf(sheet);
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

type Answer = Pick<Candidate, 'grid' | 'frames' | 'amounts'> & { share: number };

/** Grids that differ only in how they share a pitch between cell and spacing are one answer, and pool their odds. */
function rank(candidates: readonly Candidate[]): Answer[] {
  const sorted = candidates.toSorted((a, b) => b.score - a.score);
  const oddsOf = ({ score }: Candidate) => Math.exp(score - (sorted[0]?.score ?? 0));
  const total = sorted.reduce((sum, candidate) => sum + oddsOf(candidate), 0);
  const answers = new Map<string, Answer>();
  for (const candidate of sorted) {
    const { grid, frames, amounts } = candidate;
    const key = grid ? [pitchAlong(grid, 'width'), pitchAlong(grid, 'height'), frames].join() : 'loose';
    const answer = answers.get(key) ?? { grid, frames, amounts, share: 0 };
    answer.share += oddsOf(candidate) / total;
    answers.set(key, answer);
  }
  return [...answers.values()].sort((a, b) => b.share - a.share);
}
