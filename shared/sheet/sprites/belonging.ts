// The reasons for which a piece belongs to a neighbour. Each rule names the neighbour, if there is one.
import { union } from '../../basics/geometry';
import { areaOf } from './arrange';
import type { Nearby } from './nearby';
import { isDust, isInSeries, isPose, isScattered, isSolid, type Norms, type Sprite } from './norms';
import {
  areAbreast,
  areStacked,
  gapAcross,
  gapBetween,
  leastBy,
  middleOf,
  ratioOf,
  shareInside,
  sideOf,
} from './spacing';

export type Rule = (part: Sprite, nearby: Nearby<Sprite>, norms: Norms) => Sprite | undefined;

/** A part lies in a pose's rectangle by this share. Another pose must lie almost wholly in it. */
const NESTED_PART = 0.25;
const NESTED_POSE = 0.75;
/** What has this many times the typical ink is scenery, and its rectangle may well hold poses. */
const SCENERY_MASS = 6;
/** A shadow is at most this share of its pose's height, and of its own width. */
const FLAT = 1 / 3;
/** How far a part may lie from its pose, as a share of the pose's side. */
const REACH = 0.5;
/** The gaps within a frame are less than this share of those between frames. */
const INNER_GAP = 0.5;
/** A part with less than this share of its pose's ink need only be nearer than the next frame. */
const SLIGHT = 0.1;
/** Poses that lie no further apart than this were packed by a program, which sets every piece by itself. */
const PACKED_GAP = 2;

const arePeers = (a: Sprite, b: Sprite, norms: Norms): boolean =>
  ratioOf(a.body.mass, b.body.mass) > 0.5 &&
  !isScattered(a) &&
  !isScattered(b) &&
  norms.match(a.body, b.body) >= 0.6;

/** What lies within another's rectangle. */
export const nested: Rule = (part, nearby, norms) => {
  const holds = (whole: Sprite) =>
    areaOf(whole) > areaOf(part) &&
    shareInside(part, whole) > (arePeers(part, whole, norms) ? NESTED_POSE : NESTED_PART) &&
    !(isPose(part.body, norms) && whole.body.mass > SCENERY_MASS * norms.mass);
  return leastBy(nearby.around(part, 0).filter(holds), (whole) => -shareInside(part, whole));
};

/** A flat patch of other colours, however far below a pose that jumps. */
export const shadow: Rule = (part, nearby, norms) => {
  if (part.height > FLAT * part.width || isDust(part, norms) || !isSolid(part)) return undefined;
  const above = nearby
    .around(part, 0, norms.side)
    .filter((other) => other.y < part.y && areStacked(part, other));
  const pose = leastBy(above, (other) => gapBetween(part, other));
  const casts =
    pose &&
    part.height <= FLAT * pose.height &&
    ratioOf(part.width, pose.width) >= 0.5 &&
    gapBetween(part, pose) <= pose.height;
  return casts && isDark(part, norms) ? pose : undefined;
};
const isDark = (part: Sprite, norms: Norms) => norms.isPlain(part);

/** Specks go with whatever is nearest. */
export const dustWithin =
  (limit: number): Rule =>
  (part, nearby, norms) => {
    const owner = isDust(part, norms) ? nearestHeavier(part, nearby, limit) : undefined;
    if (!owner) return undefined;
    const reach = Math.max(
      REACH * sideOf(owner),
      isPose(owner, norms) ? 0 : Math.max(0.6 * norms.gap, PACKED_GAP),
    );
    return gapBetween(part, owner) <= reach ? owner : undefined;
  };

/** A piece that breaks the rhythm of the sheet, by lying much nearer to one neighbour than frames do. */
export const partWithin =
  (limit: number): Rule =>
  (part, nearby, norms) => {
    if (isDust(part, norms)) return dustWithin(limit)(part, nearby, norms);
    const owner = nearestHeavier(part, nearby, limit);
    if (!owner || (isPose(part, norms) && arePeers(part, owner, norms))) return undefined;
    const gap = gapBetween(part, owner);
    if (gap > REACH * Math.max(sideOf(owner), norms.side) || isInSeries(part, nearby, norms))
      return undefined;
    const isSlight = part.mass < SLIGHT * owner.mass;
    if (areStacked(part, owner) && !areAbreast(part, owner)) {
      if (isSolid(part) && norms.gap <= PACKED_GAP) return undefined;
      const isLoose = isSlight || (!isSolid(part) && !isPose(part, norms));
      return isLoose || gap < INNER_GAP * norms.gap ? owner : undefined;
    }
    const room = roomAround(part, owner, nearby, norms);
    const isOwn =
      isSlight && !isSolid(part)
        ? gap < 0.9 * room
        : gap <
          INNER_GAP *
            (2 * part.mass > owner.mass ? Math.min(room, norms.gap) : Math.min(room, 2 * norms.gap));
    return isOwn ? owner : undefined;
  };

const nearestHeavier = (part: Sprite, nearby: Nearby<Sprite>, limit: number): Sprite | undefined =>
  leastBy(
    nearby.around(part, limit).filter((other) => other.mass >= part.mass && gapBetween(part, other) <= limit),
    (other) => gapBetween(part, other),
  );

/** The gap from a pose and its part to the next frame: past the part, or else behind the pose. */
function roomAround(part: Sprite, pose: Sprite, nearby: Nearby<Sprite>, norms: Norms): number {
  const both = union(part, pose);
  const outward = Math.sign(middleOf(part) - middleOf(pose)) || 1;
  const isFrame = (other: Sprite) =>
    other !== part && other !== pose && other.mass >= Math.min(1 * part.mass, pose.mass / 3);
  const next =
    nearby.beside(both, outward, 2 * norms.side, isFrame) ??
    nearby.beside(both, -outward, 2 * norms.side, isFrame);
  return next ? gapAcross(both, next) : norms.gap;
}
