// What one axis says for and against a division. weights.ts says what each measure means and is worth.
import { inkBetween, isRound, type Division } from './divisions';
import type { Profile } from './profile';
import type { Evidence } from './weights';

/** A column or row of cells that holds ink. */
interface Band {
  readonly index: number;
  readonly start: number;
  readonly mass: number;
}

/** In square pixels. Even the steadiest art moves a little. */
const LEAST_SCATTER = 0.25;

function meanOf<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += measure(item);
  return sum / Math.max(items.length, 1);
}

export const mean = (values: readonly number[]): number => meanOf(values, (value) => value);

/** The measures that cost little: enough to drop the divisions that are hopeless. */
export function seamEvidence(profile: Profile, division: Division): Evidence {
  const { side, count, ending, spacing } = division;
  const bands = bandsOf(profile, division);
  const used = (bands.at(-1)?.index ?? 0) + 1;
  const cuts = bands
    .slice(1)
    .map(({ start }) => Math.min(1.5, (profile.bonds[start] ?? 0) / (profile.usualBond || 1)));
  return {
    bands: Math.log(bands.length),
    undivided: Number(count === 1),
    cutDepth: mean(cuts),
    cutShare: meanOf(cuts, (cut) => Math.min(1, 10 * cut)),
    blindness: blindnessOf(profile, bands, side),
    cleanSeams: Math.log1p(cuts.filter((cut) => cut < 0.05).length),
    skippedBands: 1 - bands.length / used,
    unusedBands: 1 - used / count,
    blankRest: Number(ending === 'rest'),
    lastSpacing: Number(ending === 'spacing'),
    oneMargin: Number(ending === 'edge'),
    roundSide: Number(isRound(side)),
    evenSide: Number(side % 2 === 0),
    tinySide: Math.max(0, Math.log(16 / (side + spacing))),
  };
}

/** The measures that look inside the cells. */
export function artEvidence(profile: Profile, division: Division): Evidence {
  const { side, spacing } = division;
  const bands = bandsOf(profile, division);
  const shapes = bands.map((band) => shapeOf(profile, band, side));
  const centers = shapes.map(({ center }) => center);
  const evidence = {
    crowding: meanOf(shapes, ({ crowding }) => crowding),
    offCenter: Math.abs(mean(centers) - 0.5),
  };
  if (bands.length < 2) return evidence;

  const pitch = side + spacing;
  const { likeness } = profile;
  const nudge = Math.max(1, Math.round(pitch / 16));
  return {
    ...evidence,
    repetition: likeness(pitch) - likeness(Math.round(pitch / 2)),
    sharpness: likeness(pitch) - Math.max(likeness(pitch - nudge), likeness(pitch + nudge)),
    offPeak: Math.sqrt(Math.max(likeness(pitch - 1), likeness(pitch), likeness(pitch + 1)) - likeness(pitch)),
    creep: creepOf(
      bands,
      centers.map((center) => center * side),
    ),
    rhythm: mean(betweenNeighbors(bands, (a, b) => correlation(profile.ink, a.start, b.start, side))),
    jumpiness: mean(betweenNeighbors(centers, (a, b) => Math.abs(a - b))),
  };
}

export const betweenNeighbors = <Item>(items: readonly Item[], measure: (a: Item, b: Item) => number) =>
  items.slice(1).map((item, index) => measure(items[index] ?? item, item));

function bandsOf(profile: Profile, { margin, spacing, side, count }: Division): Band[] {
  const bands: Band[] = [];
  for (let index = 0; index < count; index++) {
    const start = margin + index * (side + spacing);
    const mass = inkBetween(profile, start, start + side);
    if (mass > 0) bands.push({ index, start, mass });
  }
  return bands;
}

/** What the seams cut, against lines drawn anywhere: 0 if they avoid all art, and about 1 if they take no notice of it. */
function blindnessOf({ bondsBefore }: Profile, bands: readonly Band[], side: number): number {
  const between = (start: number, end: number) => (bondsBefore[end] ?? 0) - (bondsBefore[start] ?? 0);
  const atSeams = meanOf(bands.slice(1), ({ start }) => between(start, start + 1));
  const anywhere = meanOf(bands, ({ start }) => between(start, start + side) / side);
  return Math.min(1.5, atSeams / (anywhere || 1));
}

/** Where a band's ink is centred, and how cleanly it would fall into two sizeable halves. Both run from 0 to 1. */
function shapeOf({ ink, bonds }: Profile, { start, mass }: Band, side: number) {
  let moment = 0;
  let held = 0;
  for (let at = start; at < start + side; at++) {
    const amount = ink[at] ?? 0;
    moment += (at - start + 0.5) * amount;
    held += (bonds[at] ?? 0) * amount;
  }
  const usualBond = held / mass || 1;
  let crowding = 0;
  for (let at = start, before = 0; at < start + side && crowding < 1; before += ink[at++] ?? 0) {
    // Most places hold together too well to count, or have all the ink on one side.
    if (2 * (bonds[at] ?? 0) >= usualBond || before === 0 || before === mass) continue;
    const balance = Math.min(1, (4 * Math.min(before, mass - before)) / mass);
    crowding = Math.max(crowding, balance * (1 - (2 * (bonds[at] ?? 0)) / usualBond));
  }
  return { center: moment / mass / side, crowding };
}

/** Log of how much steadier these places in their bands would be with the best pitch, which need not be whole. */
function creepOf(bands: readonly Band[], places: readonly number[]): number {
  const [middle, usual] = [meanOf(bands, ({ index }) => index), mean(places)];
  const points = bands.map(({ index }, at) => ({ x: index - middle, y: (places[at] ?? 0) - usual }));
  const slope = meanOf(points, ({ x, y }) => x * y) / meanOf(points, ({ x }) => x * x);
  const scatterAbout = (line: number) => LEAST_SCATTER + meanOf(points, ({ x, y }) => (y - line * x) ** 2);
  return Math.log(scatterAbout(0) / scatterAbout(slope));
}

/** Pearson's, between two stretches of a profile. */
function correlation(values: Int32Array, first: number, second: number, length: number): number {
  let sumA = 0;
  let sumB = 0;
  let squaresA = 0;
  let squaresB = 0;
  let products = 0;
  for (let at = 0; at < length; at++) {
    const a = values[first + at] ?? 0;
    const b = values[second + at] ?? 0;
    sumA += a;
    sumB += b;
    squaresA += a * a;
    squaresB += b * b;
    products += a * b;
  }
  const spread = Math.sqrt((length * squaresA - sumA * sumA) * (length * squaresB - sumB * sumB));
  return spread > 0 ? (length * products - sumA * sumB) / spread : 0;
}
