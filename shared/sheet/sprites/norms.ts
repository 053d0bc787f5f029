// A piece of ink means little by itself. It is judged by what is usual on its sheet, and by its neighbours.
import { bottomOf, ratioOf, sideOf, wholeOf, type Rect } from '../../basics/geometry';
import { leastBy } from '../../basics/least-by';
import { median } from '../../basics/quantile';
import type { InkedSheet } from '../ink';
import { plainShare } from '../page/palette';
import { areaOf } from './arrange';
import { typicalOf, type Blob } from './blobs';
import { colorMatcher, type ColorMatch } from './coloring';
import { Nearby } from './nearby';
import { gapAcross } from './spacing';

export interface Sprite extends Blob {
  /** Its heaviest piece. */
  readonly body: Blob;
}

export interface Norms {
  /** The ink of a typical pose. */
  readonly mass: number;
  /** Its size, as the side of a square. */
  readonly side: number;
  /** The usual gap between two poses in a row. */
  readonly gap: number;
  /** Every piece then has a place of its own, and nearness means nothing. */
  readonly isPacked: boolean;
  readonly match: ColorMatch;
  /** The share of an area's ink that is of its commonest colour. */
  readonly plainShare: (area: Rect) => number;
  /** How much of a typical pose's colouring an area has. */
  readonly likeTypical: (area: Rect) => number;
}

/** A pose has at least this share of the typical ink. */
const POSE_MASS = 1 / 3;
/** Fewer pixels than this draw nothing, unless the poses themselves are tiny. */
const SPECK_PIXELS = 24;
const SPECK_MASS = 1 / 16;
/** A wisp with less than this share of the typical ink is dust too. */
const WISP_MASS = 0.02;
/** A thing fills this share of its rectangle, and sparks, smoke and slashes do not. */
const SOLID = 0.4;
/** Two frames of one thing share this much of their colouring. */
const SAME_COLORS = 0.5;
/** And neither has less than this share of the other's height, or of its ink. */
const LIKE_HEIGHT = 0.6;
const LIKE_MASS = 1 / 3;
/** Sprites that are set in line are off by at most this share of their height. */
const LEVEL = 1 / 8;
/** Solid things this near in height are a set, whatever their colours. */
const SAME_HEIGHT = 0.8;
/** A sprite's mate lies within this many times its own length, or the usual gap. */
const MATE_REACH = 1.5;
/** Poses that lie no further apart than this were packed by a program. */
const PACKED_GAP = 2;

export function normsOf(sheet: InkedSheet, blobs: readonly Blob[]): Norms {
  const typical = typicalOf(blobs) ?? { ...wholeOf(sheet), mass: 0 };
  const side = sideOf(typical);
  const poses = blobs.filter((blob) => isPose(blob, typical));
  const nearby = new Nearby(poses);
  const gaps = poses.flatMap((pose) => {
    const next = nearby.beside(pose, 1, side);
    return next ? Math.max(0, gapAcross(pose, next)) : side;
  });
  const inRows = gaps.filter((gap) => gap < side);
  // Where few poses have a neighbour, those that do tell nothing.
  const gap = 4 * inRows.length >= gaps.length ? median(inRows) : side;
  const match = colorMatcher(sheet);
  return {
    mass: typical.mass,
    side,
    gap,
    isPacked: gap <= PACKED_GAP,
    match,
    plainShare: (area) => plainShare(sheet, area),
    likeTypical: (area) => match(area, typical),
  };
}

export const isPose = ({ mass }: Blob, typical: Pick<Norms, 'mass'>): boolean =>
  mass >= POSE_MASS * typical.mass;

export const isSolid = (sprite: Sprite): boolean => sprite.body.mass >= SOLID * areaOf(sprite);

/** No one piece has half of its ink. */
export const isScattered = ({ body, mass }: Sprite): boolean => 2 * body.mass < mass;

export const isDust = (sprite: Sprite, norms: Norms): boolean =>
  sprite.mass < Math.min(SPECK_PIXELS, SPECK_MASS * norms.mass) ||
  (sprite.mass < WISP_MASS * norms.mass && !isSolid(sprite));

export const shareColors = (a: Sprite, b: Sprite, { match }: Norms): boolean =>
  match(a.body, b.body) >= SAME_COLORS;

export const areAlike = (a: Sprite, b: Sprite, norms: Norms): boolean =>
  ratioOf(a.height, b.height) >= LIKE_HEIGHT &&
  ratioOf(a.mass, b.mass) >= LIKE_MASS &&
  shareColors(a, b, norms);

/** Their tops, middles or bottoms are in line. */
export function areLevel(a: Rect, b: Rect): boolean {
  const [top, bottom] = [a.y - b.y, bottomOf(a) - bottomOf(b)];
  const off = Math.min(...[top, bottom, (top + bottom) / 2].map(Math.abs));
  return off <= Math.max(1, LEVEL * Math.min(a.height, b.height));
}

/** The nearest of its kind that it stands in line with, as the frames of a small animation do. */
export function mateOf(sprite: Sprite, nearby: Nearby<Sprite>, norms: Norms): Sprite | undefined {
  const isMate = (next: Sprite): boolean => {
    const gap = gapAcross(sprite, next);
    // Wisps that nearly touch are one cloud.
    if (!isSolid(sprite) || !isSolid(next)) return gap >= norms.gap / 2 && areAlike(sprite, next, norms);
    return (
      gap >= 0 &&
      ((areLevel(sprite, next) && ratioOf(sprite.height, next.height) >= SAME_HEIGHT) ||
        areAlike(sprite, next, norms))
    );
  };
  const reach = MATE_REACH * Math.max(sprite.width, sprite.height, norms.gap);
  const beside = [-1, 1].flatMap(
    (side) => nearby.beside(sprite, side, reach, ({ mass }) => 4 * mass >= sprite.mass) ?? [],
  );
  return leastBy(beside.filter(isMate), (next) => gapAcross(sprite, next));
}
