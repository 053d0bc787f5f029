// From pieces of ink to sprites. The surest reasons for joining two go first, and the nearest pieces.
import { union, type Rect } from '../../basics/geometry';
import { dustWithin, nested, partWithin, shadow, type Rule } from './belonging';
import type { Blob } from './blobs';
import { clustersOf } from './disjoint-sets';
import { ownersOfEffects } from './effects';
import { Nearby } from './nearby';
import type { Norms, Sprite } from './norms';

/** Nothing is joined across a divider. */
export function assemble(
  pieces: readonly Blob[],
  norms: Norms,
  areDivided: (a: Rect, b: Rect) => boolean,
): readonly Sprite[] {
  let sprites = pieces.map((piece) => spriteOf(piece, piece.mass, piece));
  let nearby = new Nearby(sprites);
  const apply = (rule: Rule): void => {
    const owners = new Map<Sprite, Sprite>();
    for (const part of sprites) {
      const owner = rule(part, nearby, norms);
      if (owner && !areDivided(part, owner)) owners.set(part, owner);
    }
    if (owners.size === 0) return;
    const involved = new Set([...owners.keys(), ...owners.values()]);
    const joined = clustersOf([...involved], (part) => [owners.get(part) ?? part]).map((parts) =>
      parts.reduce(together),
    );
    sprites = [...sprites.filter((sprite) => !involved.has(sprite)), ...joined];
    nearby = new Nearby(sprites);
    // A sprite that has grown may now hold other pieces, or lie in one.
    const affected = new Set(joined.flatMap((sprite) => [sprite, ...nearby.around(sprite, -1)]));
    apply((part) => (affected.has(part) ? nested(part, nearby, norms) : undefined));
  };
  const applyOutward = (ruleWithin: (limit: number) => Rule): void => {
    for (let limit = 1; limit < norms.side; limit *= 2) apply(ruleWithin(limit));
  };

  apply(nested);
  apply(shadow);
  applyOutward(dustWithin);
  const owners = ownersOfEffects(sprites, nearby, norms);
  apply((effect) => owners.get(effect));
  applyOutward(partWithin);
  return sprites;
}

const spriteOf = ({ x, y, width, height }: Rect, mass: number, body: Blob): Sprite => ({
  x,
  y,
  width,
  height,
  mass,
  body,
});

const together = (a: Sprite, b: Sprite): Sprite =>
  spriteOf(union(a, b), a.mass + b.mass, a.body.mass >= b.body.mass ? a.body : b.body);
