// A slash or a flame may be as large as its pose and lie well away from it. It is told by the rhythm of its row:
// pose, effect, pose, effect.
import type { Nearby } from './nearby';
import { areAlike, isDust, isPose, mateOf, shareColors, type Norms, type Sprite } from './norms';
import { gapAcross, gapBetween, gapDown, leastBy, middleOf } from './spacing';
import { inStrings } from './strings';

/** One odd thing in a row may be anything, such as a missile between two moves. */
const LEAST_EFFECTS = 2;
/** What has this share of a pose's ink may be that pose in a flash of other colours. */
const HEAVY = 0.6;
/** To be an effect, it has less than this of the pose's colouring, and this share of its other gap. */
const OTHER_COLORS = 0.3;
const LEANING = 2 / 3;
/** A row with less room than this around an effect, as a share of a pose's side, is a packed one. */
const LEAST_ROOM = 0.2;
/** Most sprites face right, so effects go with the pose to their left unless that is this much further off. */
const RIGHTWARD = 2;
/** This many of the effects that were found by rhythm stand for all of them. */
const EXAMPLES = 16;

/** The pose of each effect. */
export function ownersOfEffects(
  sprites: readonly Sprite[],
  nearby: Nearby<Sprite>,
  norms: Norms,
): Map<Sprite, Sprite> {
  if (norms.isPacked) return new Map();
  const things = sprites.filter((sprite) => !isDust(sprite, norms));
  const owners = new Map(inStrings(things, 2 * norms.side).flatMap((row) => effectsInRow(row, norms)));
  if (owners.size < 2 * LEAST_EFFECTS) return owners;

  // Those that miss the rhythm, by flying high or side by side, are known by their likeness to the others.
  const step = Math.ceil(owners.size / EXAMPLES);
  const examples = [...owners].filter((_, index) => index % step === 0);
  const poses = new Set(owners.values());
  for (const thing of things) {
    if (owners.has(thing) || poses.has(thing)) continue;
    const example = examples.find(([effect]) => shareColors(thing, effect, norms));
    if (!example || shareColors(thing, example[1], norms)) continue;
    const side = Math.sign(middleOf(example[0]) - middleOf(example[1]));
    const highest = isPose(thing, norms) ? 2 : norms.side / 4;
    const isOwner = (other: Sprite) =>
      isPose(other, norms) &&
      norms.likeTypical(other.body) > norms.likeTypical(thing.body) &&
      !shareColors(thing, other, norms) &&
      !owners.has(other) &&
      gapDown(thing, other) < (thing.y < other.y ? highest : 0) &&
      (gapBetween(thing, other) === 0 || side * (middleOf(thing) - middleOf(other)) > 0);
    const pose = leastBy(
      nearby.around(thing, norms.side).filter(isOwner),
      (other) => gapBetween(thing, other) + Math.max(0, gapDown(thing, other)),
    );
    const mate = mateOf(thing, nearby, norms);
    if (pose && !(mate && gapAcross(thing, mate) < gapBetween(thing, pose))) owners.set(thing, pose);
  }
  return owners;
}

/** Each with its pose. */
function effectsInRow(row: readonly Sprite[], norms: Norms): [Sprite, Sprite][] {
  const effects = row.flatMap((effect, at) => {
    const [left, right] = [row[at - 1], row[at + 1]];
    // At the end of a row, the one neighbour must have a fellow beyond it.
    const [pose, fellow] = left ? [left, right ?? row[at - 3] ?? row[at - 2]] : [right, row[at + 3]];
    if (!pose || !fellow || !isPose(pose, norms)) return [];
    const isNear = isNearEnough(effect, left, right, norms) || isNearEnough(effect, right, left, norms);
    return isNear && isForeign(effect, pose, norms) && areAlike(pose, fellow, norms)
      ? { effect, left, right }
      : [];
  });
  const gaps = { left: 0, right: 0, count: 0 };
  for (const { effect, left, right } of effects) {
    if (!left || !right) continue;
    gaps.left += Math.max(0, gapAcross(effect, left));
    gaps.right += Math.max(0, gapAcross(effect, right));
    gaps.count++;
  }
  if (effects.length < LEAST_EFFECTS || gaps.left + gaps.right <= LEAST_ROOM * norms.side * gaps.count)
    return [];
  const faceRight = gaps.left <= RIGHTWARD * gaps.right;
  return effects.flatMap(({ effect, left, right }) => {
    const [pose, next] = faceRight ? [left, right] : [right, left];
    return pose && isNearEnough(effect, pose, next, norms) ? [[effect, pose]] : [];
  });
}

const isHeavy = (thing: Sprite, pose: Sprite): boolean => thing.mass >= HEAVY * pose.mass;

/** A flash keeps its distance like any frame, so what is heavy must lean toward its pose. */
function isNearEnough(
  thing: Sprite,
  pose: Sprite | undefined,
  next: Sprite | undefined,
  norms: Norms,
): boolean {
  if (!pose) return false;
  const room = next ? gapAcross(thing, next) : norms.gap;
  return gapAcross(thing, pose) <= (isHeavy(thing, pose) ? LEANING * room : norms.side);
}

const isForeign = (thing: Sprite, pose: Sprite, norms: Norms): boolean =>
  (isHeavy(thing, pose)
    ? norms.match(thing.body, pose.body) < OTHER_COLORS
    : !shareColors(thing, pose, norms)) && norms.likeTypical(thing.body) <= norms.likeTypical(pose.body);
