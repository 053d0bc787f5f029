// A slash or a flame may be as large as its pose and lie well away from it. It is told by the rhythm of its row:
// pose, effect, pose, effect.
import { leastBy } from '../../basics/least-by';
import type { Nearby } from './nearby';
import { areAlike, isDust, isPose, mateOf, shareColors, type Norms, type Sprite } from './norms';
import { gapAcross, gapBetween, gapDown, middleOf } from './spacing';
import { inStrings } from './strings';

/** One odd thing in a row may be anything, such as a missile between two moves. */
const LEAST_EFFECTS = 2;
/** With less than this share of a typical pose's ink, it is a spark, and nearness tells whose. */
const LEAST_MASS = 0.03;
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
  const things = sprites.filter((sprite) => sprite.mass >= LEAST_MASS * norms.mass && !isDust(sprite, norms));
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
  const gaps = row.slice(1).map((sprite, at) => Math.max(0, gapAcross(sprite, row[at] ?? sprite)));
  const gapAt = (at: number, side: number) => gaps[side < 0 ? at - 1 : at];
  const poseOf = (thing: Sprite, at: number, side: number): Sprite | undefined => {
    const [pose, gap = 0] = [row[at + side], gapAt(at, side)];
    // At the end of a row, what lies beyond the pose stands in for the missing side.
    const fellow = row[at - side] ?? row[at + 3 * side] ?? row[at + 2 * side];
    const room = gapAt(at, -side) ?? gapAt(at + side, side) ?? 0;
    if (!pose || !fellow || !isPose(pose, norms)) return undefined;
    // A flash keeps its distance like any frame, so what is heavy must lean toward its pose.
    const isNear = gap <= (isHeavy(thing, pose) ? LEANING * room : norms.side);
    return isNear && isForeign(thing, pose, norms) && areAlike(pose, fellow, norms) ? pose : undefined;
  };
  const effects = row
    .map((effect, at) => ({ effect, at, left: poseOf(effect, at, -1), right: poseOf(effect, at, 1) }))
    .filter(({ left, right }) => left ?? right);
  const between = effects.filter(({ at }) => at > 0 && at < gaps.length);
  const [before = 0, after = 0] = [-1, 1].map((side) =>
    between.reduce((sum, { at }) => sum + (gapAt(at, side) ?? 0), 0),
  );
  if (effects.length < LEAST_EFFECTS || before + after <= LEAST_ROOM * norms.side * between.length) return [];
  const side = before <= RIGHTWARD * after ? 'left' : 'right';
  return effects.flatMap(({ effect, [side]: pose }) => (pose ? [[effect, pose]] : []));
}

const isHeavy = (thing: Sprite, pose: Sprite): boolean => thing.mass >= HEAVY * pose.mass;

const isForeign = (thing: Sprite, pose: Sprite, norms: Norms): boolean =>
  (isHeavy(thing, pose)
    ? norms.match(thing.body, pose.body) < OTHER_COLORS
    : !shareColors(thing, pose, norms)) && norms.likeTypical(thing.body) <= norms.likeTypical(pose.body);
