// The signs that a sprite may be cut wrong.
import type { Nearby } from '../sprites/nearby';
import { areAlike, isDust, mateOf, isPose, isScattered, type Norms, type Sprite } from '../sprites/norms';
import { gapBetween, ratioOf, shareInside } from '../sprites/spacing';

/** From this many times as long and as heavy as the sprites beside it, a sprite may be two. */
const DOUBLE = 1.7;
/** Two frames whose rectangles overlap by this share show a piece of each other. */
const OVERLAP = 0.1;
/** A gap under this share of the usual one may lie within a frame. */
const TIGHT = 1 / 3;

export function isDoubtful(sprite: Sprite, nearby: Nearby<Sprite>, norms: Norms): boolean {
  const beside = [-1, 1].flatMap((side) => nearby.beside(sprite, side, norms.side) ?? []);
  const dwarfs = (other: Sprite) =>
    sprite.mass >= DOUBLE * other.mass &&
    sprite.width >= DOUBLE * other.width !== sprite.height >= DOUBLE * other.height;
  const mayBeTwo = beside.length > 0 && beside.every(dwarfs);
  const mayBePart = nearby
    .around(sprite, TIGHT * norms.gap)
    .some(
      (other) =>
        shareInside(sprite, other) > OVERLAP ||
        (other.mass > sprite.mass &&
          gapBetween(sprite, other) < TIGHT * norms.gap &&
          !areAlike(sprite, other, norms)),
    );
  const isStray = !isPose(sprite, norms) && !mateOf(sprite, nearby, norms);
  const isOdd =
    sprite.body.mass < 0.9 * sprite.mass &&
    beside.length > 0 &&
    beside.every((o) => ratioOf(o.height, sprite.height) < 0.7 || ratioOf(o.width, sprite.width) < 0.6);
  return mayBeTwo || mayBePart || isStray || (isScattered(sprite) && !isDust(sprite, norms)) || isOdd;
}
