/**
 * What each measure adds to the log-odds of a cut being the one the artist meant. They are fitted by
 * fit-weights.fixture.ts, and not tuned one by one: docs/finding-sprites.md says how. Measures overlap,
 * so the sign of one weight says little by itself.
 */
export const WEIGHTS = {
  // Along each axis. A band is a column or row of cells; a seam is the line between two.
  /** Log of the number of bands with ink. */
  bands: -0.1,
  /** One cell spans the axis, as in a strip. */
  undivided: -1,
  /** How much art the seams cut, against a line through the middle of a sprite. */
  cutDepth: -1.6,
  /** The share of seams that cut any art to speak of. */
  cutShare: 0.5,
  /** How much art the seams cut, against lines drawn anywhere. */
  blindness: -5,
  /** Log of the number of seams that cut none. */
  cleanSeams: 3.2,
  /** The share of empty bands before the last with ink. */
  skippedBands: -3.9,
  /** The share of empty bands after it. */
  unusedBands: 1,
  /** The cells do not fill the sheet. */
  blankRest: -4.7,
  /** A spacing follows the last cell too. */
  lastSpacing: -4.4,
  /** There is a margin before the first cell and none after the last. */
  oneMargin: -0.9,
  /** It has gutters of its own, not shared with the other axis. */
  ownGutters: -1.1,
  /** The side is a multiple of 8. */
  roundSide: 0.9,
  evenSide: 0.5,
  /** How far the pitch is below 16 px. */
  tinySide: -0.6,
  /** Bands would split cleanly in two, so probably hold several sprites. */
  crowding: -0.5,
  /** The art lies to one side of its cells. */
  offCenter: -2,
  /** The picture is more like itself a whole cell on than half a cell on. */
  repetition: 4.2,
  /** And more than slightly nearer or further. */
  sharpness: 2.5,
  /** A pitch one pixel longer or shorter would make it more so. */
  offPeak: -4.5,
  /** Neighbouring bands have their ink in the same places. */
  rhythm: 2.1,
  /** The art jumps about from band to band. */
  jumpiness: -0.4,
  /** The art creeps through its cells, as it does when the pitch is a little off. */
  creep: -0.9,

  // Of the grid as a whole.
  hasMargin: 0.8,
  hasSpacing: -3.1,
  /** There is a margin, and it differs from the spacing. */
  oddMargin: -5.6,
  /** The gutters are none of the usual kinds, or differ across and down. */
  unusualGaps: -5.1,
  square: 2.1,
  /** Square of the log of the cell's aspect ratio. */
  elongation: -1.4,
  /** The share of empty cells that have a filled one later in their row. */
  holes: -2.7,
  /** How much the amount of ink changes from frame to frame. */
  unevenness: 1.2,
  /** Log of how many pieces of art, each as heavy as the largest, would make up the ink of a cell. */
  company: -3.5,
  singleFrame: -2.8,

  // Of there being no grid.
  loose: -3.9,
  /** Log of the number of loose sprites. */
  looseSprites: 3.1,
  /** How much their size changes from one to the next. */
  looseUnevenness: -2.5,
  looseSingle: -1.7,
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
