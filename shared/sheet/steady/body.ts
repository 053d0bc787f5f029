// Tells a character from its effects by colour: the body is in every pose, while an arc or a spark comes and goes.
import { clamp, contains, type Point, type Rect } from '../../basics/geometry';
import { quantile } from '../../basics/quantile';
import { inkAmount, inkAt, sampleInk, type InkedSheet } from '../ink';
import { inkLikeness } from '../likeness';

export interface Body {
  readonly sheet: InkedSheet;
  readonly art: Rect;
  /** How surely each shade is of the body, up to 1. */
  readonly weights: ReadonlyMap<number, number>;
  readonly middle: Point;
  /** The side of a square of its area. */
  readonly size: number;
}

/** A pixel of a body. */
export interface Speck extends Point {
  readonly shade: number;
  readonly weight: number;
}

export const SHADES = 512;
const COUNTED_SPECKS = 2000;
const COMPARED_SPECKS = 250;
/** A shade is the body's in the amount that all but this share of the poses have… */
const ODD_POSES = 0.25;
/** …and in up to this many times as much, since a turning body shows more or less of it. */
const LEEWAY = 2;
/** A pose in colours of its own, such as a flash, is still followed by its shape. */
const LEAST_WEIGHT = 0.03;

/** Three bits of each channel, so that smooth or smeared art still repeats its colours. */
const shadeAt = (sheet: InkedSheet, { x, y }: Point): number => {
  const color = inkAt(sheet, x, y);
  return ((color >> 5) & 0o7) | ((color >> 10) & 0o70) | ((color >> 15) & 0o700);
};

/** The bodies in the poses of one clip. */
export function withBodies<P extends { readonly art: Rect }>(sheet: InkedSheet, poses: readonly P[]) {
  const counted = poses.map((pose) => ({ pose, amounts: shadesIn(sheet, pose.art) }));
  const usual = new Map<number, number>();
  for (const shade of new Set(counted.flatMap(({ amounts }) => [...amounts.keys()]))) {
    const areas = counted.map(({ amounts }) => amounts.get(shade)?.area ?? 0);
    usual.set(shade, quantile(areas, ODD_POSES));
  }
  return counted.map(({ pose, amounts }): P & Body => {
    const weights = new Map<number, number>();
    let [mass, x, y] = [0, 0, 0];
    for (const [shade, amount] of amounts) {
      const weight = clamp((LEEWAY * (usual.get(shade) ?? 0)) / amount.area, LEAST_WEIGHT, 1);
      weights.set(shade, weight);
      mass += weight * amount.area;
      x += weight * amount.x;
      y += weight * amount.y;
    }
    const middle = {
      x: pose.art.x + Math.round(x / mass + 1e-6),
      y: pose.art.y + Math.round(y / mass + 1e-6),
    };
    return { ...pose, sheet, weights, middle, size: Math.sqrt(mass) };
  });
}

/** Each shade's area and moments. These count from the corner, so that the same art reads the same wherever it lies. */
function shadesIn(sheet: InkedSheet, art: Rect) {
  const points = sampleInk(sheet, art, COUNTED_SPECKS);
  const area = inkAmount(sheet, art) / points.length;
  const amounts = new Map<number, { area: number; x: number; y: number }>();
  for (const point of points) {
    const shade = shadeAt(sheet, point);
    const amount = amounts.get(shade) ?? { area: 0, x: 0, y: 0 };
    amount.area += area;
    amount.x += area * (point.x - art.x);
    amount.y += area * (point.y - art.y);
    amounts.set(shade, amount);
  }
  return amounts;
}

/** At most `most` specks, spread evenly over a body or a part of it. */
export const specksOf = ({ sheet, art, weights }: Body, most: number, part = art): Speck[] =>
  sampleInk(sheet, part, most).map((point) => {
    const shade = shadeAt(sheet, point);
    return { x: point.x, y: point.y, shade, weight: weights.get(shade) ?? LEAST_WEIGHT };
  });

/**
 * Returns how alike two bodies, or parts of them, are when `b` lies `shift` on from `a`: up to 1.
 * It gives up, with 0, once they cannot be as alike as `least`.
 */
export function comparer(a: Body, b: Body, partOfA = a.art, partOfB = b.art) {
  const seeker = (body: Body, own: Rect, other: Rect) => {
    const specks = specksOf(body, COMPARED_SPECKS, own);
    const mass = specks.reduce((sum, { weight }) => sum + weight, 0);
    return (across: number, down: number, least: number) => {
      let likeness = mass && 1;
      for (const { x, y, weight } of specks) {
        const there = { x: x + across, y: y + down };
        const ink = contains(other, there) ? inkAt(body.sheet, there.x, there.y) : 0;
        likeness -= (weight / mass) * (1 - inkLikeness(inkAt(body.sheet, x, y), ink));
        if (likeness < least) return 0;
      }
      return likeness;
    };
  };
  const [inB, inA] = [seeker(a, partOfA, partOfB), seeker(b, partOfB, partOfA)];
  return ({ x, y }: Point, least: number): number => Math.min(inB(x, y, least), inA(-x, -y, least));
}
