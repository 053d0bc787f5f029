// Which division across goes with which division down.
import { LIMITS } from '../../basics/limits';
import { isPlain, type Division } from './divisions';
import { gapsOf, type Grid, type Gutters } from './grid';
import { weighed, type Evidence, type Scored } from './weights';

export interface Choice extends Scored {
  readonly division: Division;
}

/** The best divisions of an axis. */
export interface Choices {
  /** With one of the usual kinds of gutter, which both axes then share. */
  readonly usual: readonly Choice[];
  /** With gutters that fit this axis, whatever those of the other are. */
  readonly own: readonly Choice[];
}

type Pair = readonly [across: Choice, down: Choice];

/** Grids with the same usual gutters both ways, and those that only other gutters explain. */
export function gridsOf(columns: Choices, rows: Choices): (Scored & { grid: Grid })[] {
  const pairsOf = (kind: keyof Choices, suits: (across: Division, down: Division) => boolean) =>
    columns[kind].flatMap((across) =>
      rows[kind]
        .filter(({ division }) => suits(across.division, division) && hasSaneCount(across.division, division))
        .map((down): Pair => [across, down]),
    );
  const usual = pairsOf('usual', (a, b) => a.margin === b.margin && a.spacing === b.spacing);
  const explained = new Set(usual.filter(fillsSheet).map(layoutOf));
  const unusual = pairsOf('own', (a, b) => !isPlain(a) || !isPlain(b)).filter(
    (pair) => !explained.has(layoutOf(pair)),
  );
  return [
    ...usual.map((pair) => joined(pair, gutterEvidence(pair[0].division))),
    ...unusual.map((pair) => joined(pair, { unusualGaps: 1 })),
  ];
}

function joined([across, down]: Pair, gaps: Evidence): Scored & { grid: Grid } {
  const grid = gridOf(across.division, down.division);
  const both = { grid, evidence: [...across.evidence, ...down.evidence], score: across.score + down.score };
  return weighed(weighed(both, gaps), shapeEvidence(grid));
}

function hasSaneCount(across: Division, down: Division): boolean {
  const cells = across.count * down.count;
  return cells <= LIMITS.sheetPieces && (cells > 1 || isPlain(across));
}

const fillsSheet = (pair: Pair): boolean => pair.every(({ division }) => division.ending === 'margin');

/** The same for all grids that put the same art in each cell. */
const layoutOf = (pair: Pair): string =>
  pair.flatMap(({ division: { count, side, spacing } }) => [count, count > 1 ? side + spacing : 0]).join();

function gridOf(across: Division, down: Division): Grid {
  // A strip has no spacing along its short side, so that is not shown as a difference.
  const gutters = (own: Division, other: Division): Gutters =>
    own.count > 1 ? own : { margin: own.margin, spacing: other.spacing };
  return { width: across.side, height: down.side, ...gapsOf(gutters(across, down), gutters(down, across)) };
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
