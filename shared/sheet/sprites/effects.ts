// A slash or a flame may be as large as its pose and lie well away from it. It is told by the rhythm of its row:
// pose, effect, pose, effect.
import { areAlike, isDust, isPose, shareColors, type Norms, type Sprite } from './norms';
import { gapAcross, ratioOf } from './spacing';
import { inStrings } from './strings';

/** One odd thing in a row may be anything, such as a missile between two moves. */
const LEAST_EFFECTS = 2;
/** What is this near to a pose in both width and height is that pose in other colours. */
const SAME_SIZE = 0.8;
/** A row with less room than this around an effect, as a share of a pose's side, is a packed one. */
const LEAST_ROOM = 0.2;
/** Most sprites face right, so effects go with the pose to their left unless that is this much further off. */
const RIGHTWARD = 2;

/** The pose of each effect. */
export function ownersOfEffects(sprites: readonly Sprite[], norms: Norms): Map<Sprite, Sprite> {
  const owners = new Map<Sprite, Sprite>();
  for (const row of inStrings(
    sprites.filter((sprite) => !isDust(sprite, norms)),
    2 * norms.side,
  )) {
    const effects = row.flatMap((effect, at) => {
      const [left, right] = [row[at - 1], row[at + 1]];
      // At the end of a row, the one neighbour must have a fellow beyond it.
      const [pose, fellow] = left ? [left, right ?? row[at - 3] ?? row[at - 2]] : [right, row[at + 3]];
      if (!pose || !fellow || !isPose(pose, norms) || !areAlike(pose, fellow, norms)) return [];
      const isRecolored =
        ratioOf(effect.width / effect.height, pose.width / pose.height) >= SAME_SIZE &&
        ratioOf(effect.height, pose.height) >= 0.7;
      if (
        isRecolored ||
        shareColors(effect, pose, norms) ||
        norms.likeTypical(effect) > norms.likeTypical(pose)
      )
        return [];
      const [before, after] = [left, right].map((other) => other && Math.max(0, gapAcross(effect, other)));
      return { effect, left, right, before, after };
    });
    const between = effects.filter(({ left, right }) => left && right);
    const sumOf = (side: 'before' | 'after') => between.reduce((sum, each) => sum + (each[side] ?? 0), 0);
    const hasRoom = sumOf('before') + sumOf('after') > LEAST_ROOM * norms.side * between.length;
    if (effects.length < LEAST_EFFECTS || !hasRoom) continue;
    const side = sumOf('before') <= RIGHTWARD * sumOf('after') ? 'left' : 'right';
    for (const { effect, [side]: pose } of effects)
      if (pose && gapAcross(effect, pose) <= norms.side) owners.set(effect, pose);
  }
  return owners;
}
