/**
 * What each measure adds to the log-odds of a cut being the one the artist meant. They are fitted by
 * fit-weights.fixture.ts, and not tuned one by one: docs/slicing.md says how.
 */
export const WEIGHTS = {
  // Along each axis. A band is a column or row of cells; a seam is the line between two.
  /** Log of the number of bands with ink. */
  bands: -1.1,
  /** One cell spans the axis, as in a strip. */
  undivided: 0.6,
  /** How much art the seams cut, against a line through the middle of a sprite. */
  cutDepth: -3.8,
  /** The share of seams that cut any art to speak of. */
  cutShare: -0.2,
  /** Log of the number of seams that cut none. */
  cleanSeams: 4.2,
  /** The share of empty bands before the last with ink. */
  skippedBands: -3.1,
  /** The share of empty bands after it. */
  unusedBands: -1,
  /** The cells do not fill the sheet. */
  blankRest: -4.4,
  /** A spacing follows the last cell too. */
  lastSpacing: -4.7,
  /** The side is a multiple of 8. */
  roundSide: 1.2,
  evenSide: 0.2,
  /** How far the pitch is below 16 px. */
  tinySide: -1.2,
  /** Bands would split cleanly in two, so probably hold several sprites. */
  crowding: -1.3,
  /** The art lies to one side of its cells. */
  offCenter: -1.8,
  /** The picture is more like itself a whole cell on than half a cell on. */
  repetition: 5.8,
  /** And more than slightly nearer or further. */
  sharpness: 2.9,
  /** Neighbouring bands have their ink in the same places. */
  rhythm: 3.2,
  /** The art jumps about from band to band. */
  jumpiness: -1.8,
  /** The art creeps through its cells, as it does when the pitch is a little off. */
  drift: -0.9,

  // Of the grid as a whole.
  hasMargin: 0.2,
  hasSpacing: -2.3,
  /** There is a margin, and it is neither the spacing nor half of it. */
  oddMargin: -4.6,
  square: 1.9,
  /** Square of the log of the cell's aspect ratio. */
  elongation: -1.5,
  /** The share of empty cells that have a filled one later in their row. */
  holes: -1.8,
  /** How much the amount of ink changes from frame to frame. */
  unevenness: -0.2,
  singleFrame: -4,

  // Of there being no grid.
  loose: -2,
  /** Log of the number of loose sprites. */
  looseSprites: 3.6,
  /** How much their size changes from one to the next. */
  looseUnevenness: -0.7,
  looseSingle: -2.2,
};

export type Measure = keyof typeof WEIGHTS;
export type Evidence = Partial<Record<Measure, number>>;

export function scoreOf(evidence: Evidence): number {
  let score = 0;
  for (const measure in evidence) score += WEIGHTS[measure as Measure] * (evidence[measure as Measure] ?? 0);
  return score;
}
