// The reasons for which a piece belongs to a neighbour. Each rule names the neighbour, if there is one.
import { ratioOf, sideOf, union } from '../../basics/geometry';
import { leastBy } from '../../basics/least-by';
import { areaOf } from './arrange';
import type { Nearby } from './nearby';
import { isDust, isPose, isScattered, isSolid, mateOf, type Norms, type Sprite } from './norms';
import { areAbreast, areStacked, gapAcross, gapBetween, gapDown, middleOf, shareInside } from './spacing';

export type Rule = (part: Sprite, nearby: Nearby<Sprite>, norms: Norms) => Sprite | undefined;

/** A part lies in a pose's rectangle by this share. Another pose must lie almost wholly in it. */
const NESTED_PART = 0.25;
const NESTED_POSE = 0.75;
/** Two poses of one character share this much of their ink's amount, and of its colours. */
const PEER_MASS = 0.5;
const PEER_COLORS = 0.6;
/** With less of a typical pose's colouring than this, a piece is not the character. */
const CHARACTER_COLORS = 0.3;
/** What has this many times the typical ink, or twice as many times the area, may well have poses in its rectangle. */
const SCENERY = 6;
/** A shadow is at most this share of its pose's height, and of its own width. */
const FLAT = 1 / 3;
/** And this share of it is one colour. */
const PLAIN = 0.6;
/** How far a part may lie from its pose, as a share of the pose's side. */
const REACH = 0.5;
/** The same for a solid thing, which more often is a sprite of its own. */
const SOLID_REACH = 0.2;
/** Poses stand on a line and things fly above it, so a gap below a pose counts this many times. */
const BELOW = 2;
/** The gaps within a frame are less than this share of those between frames. */
const INNER_GAP = 0.5;
/** The same for sparks and wisps, which fly further. */
const LOOSE_GAP = 0.8;
/** A piece with less than this share of its neighbour's ink is slight beside it. */
const SLIGHT = 0.1;
/** What is this many times nearer to a pose than to its own kind is no frame of a series. */
const CLINGING = 3;

const arePeers = (a: Sprite, b: Sprite, { match }: Norms): boolean =>
  ratioOf(a.body.mass, b.body.mass) > PEER_MASS &&
  !isScattered(a) &&
  !isScattered(b) &&
  match(a.body, b.body) >= PEER_COLORS;

const isScenery = (sprite: Sprite, { mass, side }: Norms): boolean =>
  sprite.body.mass > SCENERY * mass || areaOf(sprite) > 2 * SCENERY * side ** 2;

/** What lies within another's rectangle. */
export const nested: Rule = (part, nearby, norms) => {
  const holds = (whole: Sprite) =>
    areaOf(whole) > areaOf(part) &&
    shareInside(part, whole) > NESTED_PART &&
    (shareInside(part, whole) > NESTED_POSE || !arePeers(part, whole, norms)) &&
    !(isPose(part.body, norms) && isScenery(whole, norms));
  return leastBy(nearby.around(part, -1).filter(holds), (whole) => -shareInside(part, whole));
};

/** A flat, plain patch, which may lie far below a pose that jumps. */
export const shadow: Rule = (part, nearby, norms) => {
  if (part.height > FLAT * part.width || isDust(part, norms) || !isSolid(part)) return undefined;
  const above = nearby
    .around(part, 0, norms.side)
    .filter((other) => other.y < part.y && areStacked(part, other));
  const pose = leastBy(above, (other) => gapBetween(part, other));
  if (!pose || norms.isPacked || gapBetween(part, pose) > pose.height) return undefined;
  const fits = part.height <= FLAT * pose.height && ratioOf(part.width, pose.width) >= 1 / 2;
  return fits && norms.plainShare(part) >= PLAIN ? pose : undefined;
};

/** Specks go with whatever is nearest. */
export const dustWithin =
  (limit: number): Rule =>
  (part, nearby, norms) => {
    const owner = isDust(part, norms) ? nearestHeavier(part, nearby, limit) : undefined;
    if (!owner) return undefined;
    const cloudReach = isPose(owner, norms) ? 0 : Math.max(INNER_GAP * norms.gap, 2);
    return distanceOf(part, owner) <= Math.max(REACH * sideOf(owner), cloudReach) ? owner : undefined;
  };

/** A piece that breaks the rhythm of the sheet, by lying much nearer to one neighbour than frames do. */
export const partWithin =
  (limit: number): Rule =>
  (part, nearby, norms) => {
    if (isDust(part, norms)) return dustWithin(limit)(part, nearby, norms);
    const owner = nearestHeavier(part, nearby, limit);
    const isPart =
      owner &&
      isInReach(part, owner, norms) &&
      !standsAlone(part, owner, nearby, norms) &&
      breaksRhythm(part, owner, nearby, norms);
    return isPart ? owner : undefined;
  };

const isThing = (sprite: Sprite): boolean => isSolid(sprite) && !isScattered(sprite);

/** Something tossed up, such as a juggled knife. */
const isAloft = (part: Sprite, owner: Sprite): boolean =>
  part.y < owner.y && areStacked(part, owner) && part.mass < SLIGHT * owner.mass;

function isInReach(part: Sprite, owner: Sprite, norms: Norms): boolean {
  const distance = distanceOf(part, owner);
  if (!isThing(part)) return distance <= REACH * sideOf(owner);
  if (norms.isPacked) return false;
  if (!isPose(owner, norms)) return distance === 0;
  // What could be a pose itself must all but touch.
  if (isPose(part, norms)) return distance <= 1;
  return distance <= (isAloft(part, owner) ? REACH : SOLID_REACH) * sideOf(owner);
}

/** It is another pose of the same character, or a frame in a series of its own. */
function standsAlone(part: Sprite, owner: Sprite, nearby: Nearby<Sprite>, norms: Norms): boolean {
  if (isPose(part, norms) && arePeers(part, owner, norms)) return true;
  const mate = mateOf(part, nearby, norms);
  if (!mate) return false;
  const isCharacter = isPose(part, norms) && norms.likeTypical(part.body) >= CHARACTER_COLORS;
  return (
    isCharacter || mate === owner || gapAcross(part, mate) <= CLINGING * Math.max(1, distanceOf(part, owner))
  );
}

function breaksRhythm(part: Sprite, owner: Sprite, nearby: Nearby<Sprite>, norms: Norms): boolean {
  const distance = distanceOf(part, owner);
  if (areStacked(part, owner) && !areAbreast(part, owner)) {
    return (
      isAloft(part, owner) || (!isThing(part) && !isPose(part, norms)) || distance < INNER_GAP * norms.gap
    );
  }
  const room = roomAround(part, owner, nearby, norms);
  const isLoose = isScattered(part) || (!isThing(part) && part.mass < SLIGHT * owner.mass);
  return distance < (isLoose ? LOOSE_GAP * room : INNER_GAP * Math.min(room, 2 * norms.gap));
}

const distanceOf = (part: Sprite, owner: Sprite): number =>
  Math.hypot(
    Math.max(0, gapAcross(part, owner)),
    Math.max(0, gapDown(part, owner)) * (part.y > owner.y && !isScattered(owner) ? BELOW : 1),
  );

const nearestHeavier = (part: Sprite, nearby: Nearby<Sprite>, limit: number): Sprite | undefined =>
  leastBy(nearby.around(part, limit), (other) => {
    const distance = other.mass >= part.mass ? distanceOf(part, other) : Infinity;
    return distance <= limit ? distance : Infinity;
  });

/** The gap from a pose and its part to the next frame: past the part, or else behind the pose. */
function roomAround(part: Sprite, pose: Sprite, nearby: Nearby<Sprite>, norms: Norms): number {
  const both = union(part, pose);
  const outward = Math.sign(middleOf(part) - middleOf(pose)) || 1;
  const isFrame = (other: Sprite) =>
    other !== part && other !== pose && other.mass >= Math.min(part.mass, pose.mass / 3);
  const toward = (side: number) => nearby.beside(both, side, 2 * norms.side, isFrame);
  const next = toward(outward) ?? toward(-outward);
  return next ? gapAcross(both, next) : norms.gap;
}
