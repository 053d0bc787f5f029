// Sprites on a sheet with no grid: blobs, with sparks and shadows joined to their pose.
import { intersection, rectOf, union, type Rect } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import { areaOf, inRows } from './arrange';
import { findBlobs, type Blob } from './blobs';
import { DisjointSets } from './disjoint-sets';

/** A blob is only a part of a pose when it has less than this share of the pose's ink. */
const PART_MASS = 0.25;
/** A shadow may be heavier, but is no higher than this share of the pose. */
const SHADOW_HEIGHT = 0.35;
/** How far a part may lie from its pose, as a share of the side of a typical pose. */
const REACH = 0.5;
/** The gap of a part that lies within a pose's rectangle: nearer than any other. */
const INSIDE = -1;

/** The sprites, as rows in reading order. */
export function findSprites(sheet: InkedSheet): Rect[][] {
  const blobs = findBlobs(sheet);
  const typical = typicalBlob(blobs);
  if (!typical) return [];
  const reach = REACH * Math.sqrt(areaOf(typical));
  const isSpeck = (blob: Blob) => blob.mass < PART_MASS * typical.mass;

  const sets = new DisjointSets(blobs.length);
  // One owner each, or a spark would tie two poses together.
  const owners = new Map<number, { owner: number; gap: number }>();
  const offer = (part: number, owner: number, gap: number): void => {
    if (gap < (owners.get(part)?.gap ?? Infinity)) owners.set(part, { owner, gap });
  };
  forEachNearPair(blobs, reach, (a, b, gap) => {
    const [smaller, larger] = areaOf(a) < areaOf(b) ? [a, b] : [b, a];
    if (liesMostlyIn(smaller, larger)) offer(smaller.index, larger.index, INSIDE);
    else if (!isSpeck(a) && isPartOf(b, a, gap)) offer(b.index, a.index, gap);
    else if (!isSpeck(b) && isPartOf(a, b, gap)) offer(a.index, b.index, gap);
  });
  for (const [part, { owner }] of owners) sets.join(part, owner);
  // Specks near no pose are a frame of their own, such as the end of an explosion.
  const poses = new Set(blobs.flatMap((blob, index) => (isSpeck(blob) ? [] : sets.find(index))));
  const isStray = (index: number) => !poses.has(sets.find(index));
  if (blobs.some((_blob, index) => isStray(index))) {
    forEachNearPair(blobs, reach / 2, (a, b) => {
      if (isStray(a.index) && isStray(b.index)) sets.join(a.index, b.index);
    });
  }

  const sprites = new Map<number, Rect>();
  blobs.forEach((blob, index) => {
    const sprite = sets.find(index);
    sprites.set(sprite, union(sprites.get(sprite) ?? rectOf(blob), blob));
  });
  return inRows([...sprites.values()]);
}

/** The blob that the median pixel of ink is in, which no number of sparks can sway. */
function typicalBlob(blobs: readonly Blob[]): Blob | undefined {
  let half = blobs.reduce((sum, { mass }) => sum + mass, 0) / 2;
  return blobs.toSorted((a, b) => a.mass - b.mass).find(({ mass }) => (half -= mass) <= 0);
}

function liesMostlyIn(part: Rect, pose: Rect): boolean {
  const shared = intersection(part, pose);
  return shared !== undefined && 2 * areaOf(shared) > areaOf(part);
}

function isPartOf(part: Blob, pose: Blob, gap: number): boolean {
  const middle = part.x + part.width / 2;
  const isBelow = part.y > pose.y + pose.height / 2 && middle > pose.x && middle < pose.x + pose.width;
  const isShadow = isBelow && part.height <= SHADOW_HEIGHT * pose.height;
  return gap <= REACH * Math.max(pose.width, pose.height) && (isShadow || part.mass < PART_MASS * pose.mass);
}

type Numbered = Blob & { readonly index: number };

/** Relies on the blobs being in the order of their top lines. */
function forEachNearPair(
  blobs: readonly Blob[],
  reach: number,
  visit: (a: Numbered, b: Numbered, gap: number) => void,
): void {
  const numbered = blobs.map(({ x, y, width, height, mass }, index) => ({
    x,
    y,
    width,
    height,
    mass,
    index,
  }));
  for (const a of numbered) {
    for (let next = a.index + 1; ; next++) {
      const b = numbered[next];
      if (!b || b.y > a.y + a.height + reach) break;
      const across = Math.max(0, a.x - b.x - b.width, b.x - a.x - a.width);
      if (across > reach) continue;
      const gap = Math.hypot(across, Math.max(0, b.y - a.y - a.height));
      if (gap <= reach) visit(a, b, gap);
    }
  }
}
