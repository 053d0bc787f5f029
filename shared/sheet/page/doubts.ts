// The signs that a sprite may be cut wrong.
import { ratioOf } from '../../basics/geometry';
import { Nearby } from '../sprites/nearby';
import { areAlike, isDust, isPose, isScattered, mateOf, type Norms, type Sprite } from '../sprites/norms';
import { gapBetween, shareInside } from '../sprites/spacing';
import type { Layout } from './layout';

/** From this many times as long and as heavy as the sprites beside it, a sprite may be two. */
const DOUBLE = 1.7;
/** Two frames whose rectangles overlap by this share show a piece of each other. */
const OVERLAP = 0.2;
/** A gap under this share of the usual one may lie within a frame. */
const TIGHT = 1 / 4;
/** With less of its ink than this in one piece, a sprite was put together, and should then match its neighbours. */
const ONE_PIECE = 0.9;
const SAME_SIZE = 0.65;

type Sign = (sprite: Sprite, nearby: Nearby<Sprite>, norms: Norms) => boolean;

const standsOut: (differs: (sprite: Sprite, other: Sprite) => boolean) => Sign =
  (differs) => (sprite, nearby, norms) => {
    const beside = [-1, 1].flatMap((side) => nearby.beside(sprite, side, norms.side) ?? []);
    return beside.length > 0 && beside.every((other) => differs(sprite, other));
  };

/** Long one way only: what is large both ways is a large sprite. */
const mayBeTwo = standsOut(
  ({ mass, width, height }, other) =>
    mass >= DOUBLE * other.mass && width >= DOUBLE * other.width !== height >= DOUBLE * other.height,
);

const mayHoldTooMuch = standsOut(
  ({ body, mass, width, height }, other) =>
    body.mass < ONE_PIECE * mass &&
    Math.min(ratioOf(width, other.width), ratioOf(height, other.height)) < SAME_SIZE,
);

const mayBeAPart: Sign = (sprite, nearby, norms) =>
  nearby
    .around(sprite, TIGHT * norms.gap)
    .some(
      (other) =>
        shareInside(sprite, other) > OVERLAP ||
        (other.mass > sprite.mass &&
          gapBetween(sprite, other) < TIGHT * norms.gap &&
          !areAlike(sprite, other, norms)),
    );

const isStray: Sign = (sprite, nearby, norms) =>
  !isPose(sprite, norms) &&
  !mateOf(sprite, nearby, norms) &&
  (isDust(sprite, norms) || nearby.around(sprite, norms.gap).some((other) => isPose(other, norms)));

const isCloud: Sign = (sprite, nearby, norms) =>
  isScattered(sprite) && nearby.around(sprite, 1.5 * norms.gap).some(isScattered);

const SIGNS = [mayBeTwo, mayHoldTooMuch, mayBeAPart, isStray, isCloud];

export function doubtsIn({ sprites, parted, norms }: Layout): Sprite[] {
  const nearby = new Nearby(sprites);
  return sprites.filter(
    (sprite) => parted.has(sprite.body) || SIGNS.some((sign) => sign(sprite, nearby, norms)),
  );
}
