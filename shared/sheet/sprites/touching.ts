// Sprites that touch are one piece of ink. It gives itself away by falling into parts that look like its neighbours.
import { ratioOf, rectOf, type Rect } from '../../basics/geometry';
import { inkAmount, type InkedSheet } from '../ink';
import type { Blob } from './blobs';
import type { Norms } from './norms';
import { Nearby } from './nearby';
import { halvesOf } from './seam';
import { areAbreast } from './spacing';

/** From this many times its neighbours' ink, a piece may be several sprites. */
const DOUBLE = 1.6;
/** A part is like a neighbour when it is this near in height, in width, which varies more, and in colours. */
const SAME_SIZE = 0.75;
const SAME_WIDTH = 0.5;
const SAME_COLORS = 0.5;
/** This share of the parts must be like a neighbour. Of two parts, that is both. */
const LEAST_LIKE = 0.6;
/** Lesser pieces are sparks, and say nothing of how large a sprite is. */
const LEAST_MODEL = 1 / 8;

/** The blobs, with those that are several sprites cut apart. `parted` holds the pieces that came of that. */
export function separateTouching(sheet: InkedSheet, blobs: readonly Blob[], norms: Norms) {
  const sizeable = blobs.filter(({ mass }) => mass >= LEAST_MODEL * norms.mass);
  const nearby = new Nearby(sizeable);
  const touching = new Map<Blob, Blob[]>();
  const lightest = sizeable.reduce((least, { mass }) => Math.min(least, mass), Infinity);
  for (const blob of sizeable.filter(({ mass }) => mass >= DOUBLE * lightest)) {
    const parts = spritesIn(sheet, blob, nearby.around(blob, 2 * norms.side), norms);
    if (parts)
      touching.set(
        blob,
        parts.map((part) => ({ ...part, mass: inkAmount(sheet, part) })),
      );
  }
  return {
    pieces: blobs.flatMap((blob) => touching.get(blob) ?? blob),
    parted: new Set([...touching.values()].flat()),
  };
}

function spritesIn(
  sheet: InkedSheet,
  blob: Blob,
  neighbors: readonly Blob[],
  norms: Norms,
): Rect[] | undefined {
  const row = neighbors.filter((other) => areAbreast(other, blob));
  // On a packed sheet most pieces may be several sprites, so the lighter ones are the measure.
  const masses = (row.length > 1 && !norms.isPacked ? row : neighbors)
    .map(({ mass }) => mass)
    .sort((a, b) => a - b);
  const usual = masses[(masses.length - 1) >> (norms.isPacked ? 2 : 1)] ?? norms.mass;
  const models = neighbors.filter(({ mass }) => blob.mass >= DOUBLE * mass && mass >= usual / 2);
  if (blob.mass < DOUBLE * usual || models.length === 0) return undefined;

  const isLike = (part: Rect, model: Rect) =>
    ratioOf(part.width, model.width) >= SAME_WIDTH &&
    ratioOf(part.height, model.height) >= SAME_SIZE &&
    norms.match(part, model) >= SAME_COLORS;
  const isSprite = (part: Rect) => {
    const mass = inkAmount(sheet, part);
    return models.some((model) => ratioOf(mass, model.mass) > 1 / DOUBLE && isLike(part, model));
  };
  const leastMass = Math.min(usual, norms.mass) / 3;
  const partsOf = (area: Rect): Rect[] => {
    const halves = halvesOf(sheet, area, leastMass);
    const isTwo = halves?.every((half) => isSprite(half) && half.height >= SAME_SIZE * area.height);
    return halves && (isTwo || !isSprite(area)) ? halves.flatMap(partsOf) : [area];
  };
  const parts = partsOf(rectOf(blob));

  // A large sprite has twins, and a pose with its effect falls into parts of two kinds.
  const twins = row.filter((other) => isLike(blob, other) && ratioOf(blob.mass, other.mass) >= SAME_SIZE);
  const [first = blob] = parts;
  const areOfAKind = norms.isPacked || parts.every((part) => norms.match(first, part) >= SAME_COLORS);
  const areSprites = parts.filter(isSprite).length >= LEAST_LIKE * parts.length;
  // On a packed sheet, the same two poses may well touch again and again.
  const isPackedRow =
    norms.isPacked &&
    parts.every((part) => part.height >= SAME_SIZE * blob.height && inkAmount(sheet, part) >= norms.mass / 2);
  return parts.length > Math.max(1, isPackedRow ? 0 : 2 * twins.length) && areOfAKind && areSprites
    ? parts
    : undefined;
}
