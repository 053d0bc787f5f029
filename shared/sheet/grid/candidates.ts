// Narrows all possible grids down to a few, spending dearer measures on fewer of them at each step.
import type { Rect } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';
import type { InkedSheet } from '../ink';
import { areaOf } from '../sprites/arrange';
import { artEvidence, betweenNeighbors, mean, seamEvidence } from './axis-evidence';
import { divisionsOf, GUTTERS } from './divisions';
import { inkByCell } from './filled';
import type { Grid, Gutters } from './grid';
import { profilesOf, type Profile } from './profile';
import { scoreOf, type Evidence } from './weights';

export interface Candidate {
  /** None stands for loose sprites. */
  readonly grid?: Grid;
  readonly frames: number;
  readonly evidence: readonly Evidence[];
  readonly score: number;
}

/** How many candidates go on from each step, and how far behind the best they may be. */
export interface Beam {
  readonly width: number;
  readonly depth: number;
}

const USUAL_BEAM: Beam = { width: 24, depth: 12 };

const scored = <Item>(item: Item, evidence: readonly Evidence[]) => ({
  ...item,
  evidence,
  score: evidence.reduce((sum, each) => sum + scoreOf(each), 0),
});

function best<Item extends { score: number }>(items: Item[], { width, depth }: Beam): Item[] {
  const sorted = items.sort((a, b) => b.score - a.score).slice(0, width);
  return sorted.filter(({ score }) => score >= (sorted[0]?.score ?? 0) - depth);
}

export function gridCandidates(sheet: InkedSheet, beam = USUAL_BEAM): Candidate[] {
  const profiles = profilesOf(sheet);
  const columnChoices = bestDivisions(profiles.across, beam);
  const rowChoices = bestDivisions(profiles.down, beam);
  const grids = columnChoices.flatMap(({ division: across, evidence }) =>
    rowChoices.flatMap(({ division: down, evidence: rowEvidence }) => {
      const { margin, spacing } = across;
      if (down.margin !== margin || down.spacing !== spacing) return [];
      const cells = across.count * down.count;
      if (cells > LIMITS.sheetPieces || (cells === 1 && margin + spacing > 0)) return [];
      const grid = { width: across.side, height: down.side, margin, spacing };
      return scored({ grid }, [...evidence, ...rowEvidence, gutterEvidence(grid), shapeEvidence(grid)]);
    }),
  );
  return best(grids, beam).map(({ grid, evidence }) => {
    const rows = inkByCell(sheet, grid);
    const amounts = rows.flatMap((row) => [...row].filter(Boolean));
    const reached = rows.reduce((sum, row) => sum + row.findLastIndex(Boolean) + 1, 0);
    const cellEvidence = {
      holes: 1 - amounts.length / reached,
      unevenness: unevennessOf(amounts),
      singleFrame: Number(amounts.length === 1),
    };
    return scored({ grid, frames: amounts.length }, [...evidence, cellEvidence]);
  });
}

export const looseCandidate = (sprites: readonly Rect[]): Candidate =>
  scored({ frames: sprites.length }, [
    {
      loose: 1,
      looseSprites: Math.log(sprites.length),
      looseUnevenness: unevennessOf(sprites.map(areaOf)),
      looseSingle: Number(sprites.length === 1),
    },
  ]);

/** Each kind of gutter has a beam of its own, since only the other axis can tell which kind is right. */
function bestDivisions(profile: Profile, beam: Beam) {
  const kept = GUTTERS.flatMap((gutters) => {
    const divisions = divisionsOf(profile, gutters).map((division) =>
      scored({ division }, [seamEvidence(profile, division)]),
    );
    const isPlain = gutters.margin === 0 && gutters.spacing === 0;
    return best(divisions, { ...beam, width: isPlain ? 2 * beam.width : beam.width / 6 });
  });
  return best(kept, { ...beam, width: Infinity }).map(({ division, evidence }) => ({
    division,
    evidence: [...evidence, artEvidence(profile, division)],
  }));
}

const gutterEvidence = ({ margin, spacing }: Gutters): Evidence => ({
  hasMargin: Number(margin > 0),
  hasSpacing: Number(spacing > 0),
  oddMargin: Number(margin > 0 && margin !== spacing),
});

const shapeEvidence = ({ width, height }: Grid): Evidence => ({
  square: Number(width === height),
  elongation: Math.log(width / height) ** 2,
});

const unevennessOf = (amounts: readonly number[]): number =>
  mean(betweenNeighbors(amounts, (a, b) => Math.abs(a - b) / (a + b)));
