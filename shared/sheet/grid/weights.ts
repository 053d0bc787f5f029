/**
 * What each measure adds to the log-odds of a cut being the one the artist meant. They are fitted by
 * fit-weights.fixture.ts, and not tuned one by one: docs/finding-sprites.md says how. Measures overlap,
 * so the sign of one weight says little by itself.
 */
export const WEIGHTS = {
  // Along each axis. A band is a column or row of cells; a seam is the line between two.
  /** Log of the number of bands with ink. */
  bands: -0.6,
  /** One cell spans the axis, as in a strip. */
  undivided: -0.1,
  /** How much art the seams cut, against a line through the middle of a sprite. */
  cutDepth: -4.6,
  /** The share of seams that cut any art to speak of. */
  cutShare: -0.7,
  /** How much art the seams cut, against lines drawn anywhere. */
  blindness: -2,
  /** Log of the number of seams that cut none. */
  cleanSeams: 4,
  /** The share of empty bands before the last with ink. */
  skippedBands: -3.3,
  /** The share of empty bands after it. */
  unusedBands: 1.6,
  /** The cells do not fill the sheet. */
  blankRest: -4.7,
  /** A spacing follows the last cell too. */
  lastSpacing: -4.4,
  /** There is a margin before the first cell and none after the last. */
  oneMargin: -1,
  /** It has gutters of its own, not shared with the other axis. */
  ownGutters: -2,
  /** The side is a multiple of 8. */
  roundSide: 0.8,
  evenSide: 0.3,
  /** How far the pitch is below 16 px. */
  tinySide: -1.1,
  /** Bands would split cleanly in two, so probably hold several sprites. */
  crowding: -1,
  /** The art lies to one side of its cells. */
  offCenter: -3.2,
  /** The picture is more like itself a whole cell on than half a cell on. */
  repetition: 4.9,
  /** And more than slightly nearer or further. */
  sharpness: 2.6,
  /** Neighbouring bands have their ink in the same places. */
  rhythm: 3,
  /** The art jumps about from band to band. */
  jumpiness: -2.4,
  /** The art creeps through its cells, as it does when the pitch is a little off. */
  drift: -1.3,

  // Of the grid as a whole.
  hasMargin: 0.6,
  hasSpacing: -3,
  /** There is a margin, and it differs from the spacing. */
  oddMargin: -5.4,
  /** The gutters are none of the usual kinds, or differ across and down. */
  unusualGaps: -3,
  square: 2.1,
  /** Square of the log of the cell's aspect ratio. */
  elongation: -1.5,
  /** The share of empty cells that have a filled one later in their row. */
  holes: -2.9,
  /** How much the amount of ink changes from frame to frame. */
  unevenness: -0.2,
  /** Log of how many pieces of art, each as heavy as the largest, would make up the ink of a cell. */
  company: -1,
  singleFrame: -3.1,

  // Of there being no grid.
  loose: -3,
  /** Log of the number of loose sprites. */
  looseSprites: 3.9,
  /** How much their size changes from one to the next. */
  looseUnevenness: -1,
  looseSingle: -2.5,
};

export type Measure = keyof typeof WEIGHTS;
export type Evidence = Partial<Record<Measure, number>>;

export interface Scored {
  readonly evidence: readonly Evidence[];
  readonly score: number;
}

export const UNWEIGHED: Scored = { evidence: [], score: 0 };

/** The same, with one more piece of evidence taken into account. */
export const weighed = <Item extends Scored>(item: Item, more: Evidence): Item => ({
  ...item,
  evidence: [...item.evidence, more],
  score: item.score + scoreOf(more),
});

function scoreOf(evidence: Evidence): number {
  let score = 0;
  for (const measure in evidence) score += WEIGHTS[measure as Measure] * (evidence[measure as Measure] ?? 0);
  return score;
}
