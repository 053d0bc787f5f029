// Sprites that touch are one piece of ink. It gives itself away by falling into parts that look like its neighbours.
import { rectOf, type Rect, type Size } from '../../basics/geometry';
import type { Message } from '../../locales/message';
import { forEachRun, inkAmount, inkAt, inkBounds, type InkedSheet } from '../ink';
import { inkLikeness } from '../likeness';
import type { Blob } from './blobs';
import type { Norms } from './norms';
import { Nearby } from './nearby';
import { areAbreast, median, ratioOf } from './spacing';

/** From this many times its neighbours' ink, a piece may be several sprites. */
const DOUBLE = 1.6;
/** A part is like a neighbour when its sides are at least this near to the neighbour's, and its colours too. */
const SAME_SIZE = 0.75;
const SAME_COLORS = 0.5;
/** Where two sprites touch, the art runs on across at most this share of the seam. */
const NECK = 0.25;
/** This share of the parts must be like a neighbour. Of two parts, that is both. */
const LEAST_LIKE = 0.6;
/** Lesser pieces are sparks, and say nothing of how large a sprite is. */
const LEAST_MODEL = 1 / 8;

/** The blobs, with those that are several sprites cut apart. `parted` holds the pieces that came of that. */
export function separateTouching(sheet: InkedSheet, blobs: readonly Blob[], norms: Norms) {
  const { match } = norms;
  const sizeable = blobs.filter(({ mass }) => mass >= LEAST_MODEL * norms.mass);
  const nearby = new Nearby(sizeable);
  const touching = new Map<Blob, Blob[]>();
  for (const blob of sizeable) {
    const neighbors = nearby.around(blob, 2 * norms.side);
    const row = neighbors.filter((other) => areAbreast(other, blob));
    const usual = median((row.length > 1 ? row : neighbors).map(({ mass }) => mass));
    if (blob.mass < DOUBLE * usual) continue;
    const models = neighbors.filter(
      ({ mass }) =>
        blob.mass >= DOUBLE * mass && mass >= usual / 2 && mass <= Math.max(DOUBLE * usual, blob.mass / 3),
    );
    const isLike = (part: Rect, model: Rect) =>
      ratioOf(part.width, model.width) >= SAME_SIZE &&
      ratioOf(part.height, model.height) >= SAME_SIZE &&
      match(part, model) >= SAME_COLORS;
    const isSprite = (part: Rect) => models.some((model) => isLike(part, model));
    const leastMass = Math.min(usual, norms.mass) / 3;
    const partsOf = (area: Rect): Rect[] =>
      halvesOf(sheet, area, leastMass)?.flatMap((half) => (isSprite(half) ? half : partsOf(half))) ?? [area];
    const parts = models.length > 0 ? partsOf(rectOf(blob)) : [];
    const twins = row.filter((other) => isLike(blob, other) && ratioOf(blob.mass, other.mass) >= SAME_SIZE);
    if (
      parts.length > Math.max(1, twins.length * 2) &&
      parts.filter(isSprite).length >= LEAST_LIKE * parts.length
    )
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

/** The two sides of the straight seam across which the least art runs on, if that is little. */
function halvesOf(sheet: InkedSheet, area: Rect, leastMass: number): Rect[] | undefined {
  const { x, y, width, height } = area;
  const [columns, lines] = [width, height].map((length) => ({
    ink: new Float64Array(length),
    bonds: new Float64Array(length),
  })) as [Axis, Axis];
  const add = ({ ink, bonds }: Axis, at: number, bond: number) => {
    ink[at] = (ink[at] ?? 0) + 1;
    bonds[at] = (bonds[at] ?? 0) + bond ** 2;
  };
  forEachRun(sheet, area, (line, start, end) => {
    for (let column = start; column < end; column++) {
      const color = inkAt(sheet, column, line);
      add(columns, column - x, inkLikeness(color, inkAt(sheet, column - 1, line)));
      add(lines, line - y, inkLikeness(color, inkAt(sheet, column, line - 1)));
    }
  });
  const [across, down] = [weakestSeam(columns, leastMass), weakestSeam(lines, leastMass)];
  if (Math.min(across.bond, down.bond) > NECK) return undefined;
  const halves =
    across.bond <= down.bond
      ? [
          { ...area, width: across.at },
          { ...area, x: x + across.at, width: width - across.at },
        ]
      : [
          { ...area, height: down.at },
          { ...area, y: y + down.at, height: height - down.at },
        ];
  return halves.flatMap((half) => inkBounds(sheet, half) ?? []);
}

/** For each line along one axis: its ink, and how well that holds to the line before. */
interface Axis {
  readonly ink: Float64Array;
  readonly bonds: Float64Array;
}

/** Its bond is a share of the strongest on its weaker side, so that a blade or a tail has no neck. */
function weakestSeam({ ink, bonds }: Axis, leastMass: number): { at: number; bond: number } {
  const total = ink.reduce((sum, amount) => sum + amount, 0);
  const strongestAfter = bonds.slice();
  for (let at = bonds.length - 2; at >= 0; at--)
    strongestAfter[at] = Math.max(bonds[at] ?? 0, strongestAfter[at + 1] ?? 0);
  let weakest = { at: 0, bond: Infinity };
  for (let at = 1, before = 0, strongest = 0; at < ink.length; at++) {
    before += ink[at - 1] ?? 0;
    strongest = Math.max(strongest, bonds[at] ?? 0);
    const bond = (bonds[at] ?? 0) / Math.min(strongest, strongestAfter[at] ?? 0);
    if (Math.min(before, total - before) >= leastMass && bond < weakest.bond) weakest = { at, bond };
  }
  return weakest;
}

const usualSizeOf = (sprites: readonly Rect[]): Size => ({
  width: median(sprites.map(({ width }) => width)),
  height: median(sprites.map(({ height }) => height)),
});

/** Long one way only: what is large both ways is a large sprite. */
const isDouble = ({ width, height }: Size, usual: Size): boolean =>
  width >= DOUBLE * usual.width !== height >= DOUBLE * usual.height;
/** A warning about the sprites that may still be several. */
export function describeDoubles(rows: readonly (readonly Rect[])[]): Message | undefined {
  const sprites = rows.flat();
  const usual = usualSizeOf(sprites);
  const doubles = sprites.length < 3 ? [] : sprites.filter((sprite) => isDouble(sprite, usual));
  const [first] = doubles;
  return first && { key: 'sheet.mayTouch', params: { count: doubles.length, x: first.x, y: first.y } };
}
