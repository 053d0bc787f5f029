// Narrows all possible grids down to a few, spending dearer measures on fewer of them at each step.
import type { Rect } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import { areaOf } from '../sprites/arrange';
import { countableBlobs } from '../sprites/blobs';
import { artEvidence, seamEvidence } from './axis-evidence';
import { cellEvidence, unevennessOf } from './cell-evidence';
import { divisionsOf, fittedDivisions, GUTTERS, isPlain, type Division } from './divisions';
import { inkByCell } from './filled';
import type { Grid } from './grid';
import { gridsOf, type Choice, type Choices } from './pairs';
import { profilesOf, type Profile } from './profile';
import { UNWEIGHED, weighed, type Scored } from './weights';

export interface Candidate extends Scored {
  /** None stands for loose sprites. */
  readonly grid?: Grid;
  readonly frames: number;
  /** The grid's `inkByCell`. */
  readonly amounts?: readonly Int32Array[];
}

/** How many candidates go on from each step, and how far behind the best they may be. */
export interface Beam {
  readonly width: number;
  readonly depth: number;
}

const USUAL_BEAM: Beam = { width: 24, depth: 12 };
/** Even one sprite alone in its image scores more than this. */
const LEAST_SCORE = -6;
/** Seams that cut more than this share of what any line would cut were not meant by anyone. */
const MOST_BLINDNESS = 0.6;
/** A cell that holds more than this many sprites' worth of art is no frame. */
const MOST_COMPANY = 2;
/**
 * Frames that fill their cells, or burst into large pieces, still reach this by repeating so evenly. It is multiplied
 * by the log of their number, since a fine grid scores for its many seams by chance.
 */
const CONVINCING_SCORE = 1.5;

function best<Item extends { score: number }>(items: Item[], { width, depth }: Beam): Item[] {
  const sorted = items.sort((a, b) => b.score - a.score).slice(0, width);
  return sorted.filter(({ score }) => score >= (sorted[0]?.score ?? 0) - depth);
}

/** The grids that could be meant. A page of loose sprites may have none. */
export const gridCandidates = (sheet: InkedSheet): Candidate[] =>
  bestGrids(sheet, USUAL_BEAM).filter((each) => !isAbsurd(each));

/** The grids that score best, however badly. */
export function bestGrids(sheet: InkedSheet, beam: Beam): Candidate[] {
  const { across, down } = profilesOf(sheet);
  const pieces = countableBlobs(sheet);
  return best(gridsOf(choicesAlong(across, beam), choicesAlong(down, beam)), beam).map((candidate) => {
    const amounts = inkByCell(sheet, candidate.grid);
    const { frames, ...evidence } = cellEvidence(amounts, candidate.grid, pieces);
    return weighed({ ...candidate, frames, amounts }, evidence);
  });
}

/** A grid that shreds the sprites or lumps them together needs much else to speak for it. */
function isAbsurd({ evidence, score, frames }: Candidate): boolean {
  // One picture shows no pitch to divide by.
  if (frames === 1 && evidence.some(({ undivided }) => undivided === 0)) return true;
  const isSuspect = evidence.some(
    ({ blindness = 0, company = 0 }) => blindness > MOST_BLINDNESS || company > Math.log(MOST_COMPANY),
  );
  return score < (isSuspect ? CONVINCING_SCORE * Math.log1p(frames) : LEAST_SCORE);
}

export const looseCandidate = (sprites: readonly Rect[]): Candidate =>
  weighed(
    { ...UNWEIGHED, frames: sprites.length },
    {
      loose: 1,
      looseSprites: Math.log(sprites.length),
      looseUnevenness: unevennessOf(sprites.map(areaOf)),
      looseSingle: Number(sprites.length === 1),
    },
  );

/** Each kind of gutter has a beam of its own, since only the other axis can tell which kind is right. */
function choicesAlong(profile: Profile, beam: Beam): Choices {
  const bySeams = (divisions: Division[], width: number): Choice[] =>
    best(
      divisions.map((division) => weighed({ ...UNWEIGHED, division }, seamEvidence(profile, division))),
      { ...beam, width },
    );
  const byArt = (choice: Choice) => weighed(choice, artEvidence(profile, choice.division));

  const kinds = GUTTERS.flatMap((gutters) =>
    bySeams(divisionsOf(profile, gutters), isPlain(gutters) ? 2 * beam.width : beam.width / 6),
  );
  const usual = best(kinds, { ...beam, width: Infinity }).map(byArt);
  const fitted = bySeams(fittedDivisions(profile), 2 * beam.width).map(byArt);
  const own = [
    // With gutters one way and a free end the other, some grid would fit any sheet at all.
    ...usual.filter(({ division }) => isPlain(division) && division.ending === 'margin'),
    ...fitted.map((choice) => weighed(choice, { ownGutters: 1 })),
  ];
  return { usual, own: best(own, { ...beam, width: beam.width / 2 }) };
}
