// Fits the weights of the grid guess by softmax regression, and prints them with cross-validated rates.
// Run: KEYREEL_CORPUS=folder npx tsx electron/jobs/fit-weights.fixture.ts
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bestGrids, looseCandidate } from '#shared/sheet/grid/candidates';
import { countsOf } from '#shared/sheet/grid/grid';
import { generatedSparse, generatedUneven, unevenGaps } from '#shared/sheet/grid/grids.fixture';
import { WEIGHTS } from '#shared/sheet/grid/weights';
import { findInk } from '#shared/sheet/ink';
import { generatedGrid, generatedLoose, isRight } from '#shared/sheet/sheets.fixture';
import { findSprites } from '#shared/sheet/sprites/loose';
import { CORPUS, corpusSheets, rearranged } from './corpus.fixture';
import { loadSheet } from './load-sheet';

const MEASURES = Object.keys(WEIGHTS);
const FOLDS = 6;
const STEPS = 250;
/** Holds the weights near zero unless the examples insist. */
const DECAY = 0.0003;
/** The tests use seeds below this. */
const FIRST_SEED = 10_000;

/** Each file's author on GitHub. Sheets of one project are alike, and so are those of one author's projects. */
const AUTHORS = new Map(
  readFileSync(join(CORPUS, 'SOURCES.tsv'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))
    .map(([file, repository]) => [file, repository.split('/')[0]]),
);

/** Deals the authors of these files out to the folds, so that no author is in two. */
function foldsOf(names) {
  const unknown = names.filter((name) => !AUTHORS.has(name));
  if (unknown.length > 0) throw new Error(`SOURCES.tsv does not list ${unknown.join(', ')}`);
  const authors = [...new Set(names.map((name) => AUTHORS.get(name)))];
  return new Map(names.map((name) => [name, authors.indexOf(AUTHORS.get(name)) % FOLDS]));
}

function exampleOf(truth, fold, sheet = findInk(truth.pixels)) {
  const candidates = [
    ...bestGrids(sheet, { width: 48, depth: 25 }),
    looseCandidate(findSprites(sheet).flat()),
  ];
  const options = candidates.map((candidate) => ({
    right: isRight(candidate, truth),
    values: Float64Array.from(MEASURES, (measure) =>
      candidate.evidence.reduce((sum, each) => sum + (each[measure] ?? 0), 0),
    ),
  }));
  return { name: truth.name, fold, options };
}

function oddsOf({ options }, weights) {
  return options.map(({ values }) => {
    let score = 0;
    for (let at = 0; at < values.length; at++) score += values[at] * weights[at];
    return Math.exp(score);
  });
}

/** Gradient ascent with momentum, from zero, on the log of the share that right candidates get. */
function fit(examples) {
  const usable = examples.filter(({ options }) => options.some(({ right }) => right));
  const [weights, velocity] = [0, 1].map(() => new Float64Array(MEASURES.length));
  for (let step = 0; step < STEPS; step++) {
    const slope = weights.map((weight) => -DECAY * weight);
    for (const example of usable) {
      const odds = oddsOf(example, weights);
      const all = odds.reduce((sum, each) => sum + each);
      const good = odds.reduce((sum, each, at) => sum + (example.options[at].right ? each : 0), 0);
      example.options.forEach(({ right, values }, option) => {
        const pull = (odds[option] * ((right ? 1 / good : 0) - 1 / all)) / usable.length;
        if (Math.abs(pull) > 1e-9) for (let at = 0; at < values.length; at++) slope[at] += pull * values[at];
      });
    }
    slope.forEach((each, at) => (weights[at] += velocity[at] = 0.93 * velocity[at] + 0.7 * each));
  }
  return weights;
}

const times = (length, make) => Array.from({ length }, (_, index) => make(FIRST_SEED + index));
const sheets = await corpusSheets();
const pageNames = [...AUTHORS.keys()].filter((name) => name.startsWith('loose/'));
const folds = foldsOf([...sheets.map(({ name }) => name), ...pageNames]);

const real = sheets.map((sheet) => exampleOf(sheet, folds.get(sheet.name)));
const derived = sheets.flatMap((sheet, index) =>
  times(24, (seed) => exampleOf(rearranged(sheet, seed + 100 * index), folds.get(sheet.name))),
);
// With fewer than three cells along a side, nothing tells a margin from a spacing.
const showsItsPitch = ({ pixels, grid }) => grid && Math.min(...Object.values(countsOf(pixels, grid))) >= 3;
const uneven = sheets.flatMap((sheet, index) =>
  times(16, (seed) => rearranged(sheet, seed + 100 * index + 50, unevenGaps))
    .filter(showsItsPitch)
    .map((truth) => exampleOf(truth, folds.get(sheet.name))),
);
const pages = [];
for (const name of pageNames) {
  pages.push(exampleOf({ name }, folds.get(name), await loadSheet({ image: join(CORPUS, name) })));
}
const generated = [
  ...times(400, generatedGrid),
  ...times(60, generatedSparse),
  ...times(120, generatedUneven),
  ...times(50, generatedLoose),
].map((each) => exampleOf(each));
const training = [...generated, ...derived, ...uneven, ...pages];

// Each sheet is judged by weights that saw none of its author's art.
const byFold = Array.from({ length: FOLDS }, (_, fold) => fit(training.filter((each) => each.fold !== fold)));
for (const [kind, examples] of Object.entries({ real, derived, uneven, pages })) {
  const wrong = examples.filter((example) => {
    const odds = oddsOf(example, byFold[example.fold]);
    return !example.options[odds.indexOf(Math.max(...odds))].right;
  });
  const names = wrong.flatMap(({ name }) => name ?? []);
  console.log(`${kind}, held out: ${examples.length - wrong.length} of ${examples.length}`, ...names);
}
fit(training).forEach((weight, at) => console.log(`${MEASURES[at]}: ${weight.toFixed(1)}`));
