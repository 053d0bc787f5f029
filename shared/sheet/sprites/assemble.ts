// From pieces of ink to sprites. The surest reasons for joining two go first, and the nearest pieces.
import { rectOf, union, type Rect } from '../../basics/geometry';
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
  let sprites: readonly Sprite[] = pieces.map((body) => ({ ...rectOf(body), mass: body.mass, body }));
  let nearby = new Nearby(sprites);
  const join = (rule: Rule): boolean => {
    const clusters = clustersOf(sprites, (part) => {
      const owner = rule(part, nearby, norms);
      return owner && !areDivided(part, owner) ? [owner] : [];
    });
    if (clusters.length === sprites.length) return false;
    sprites = clusters.map((parts) => parts.reduce(together));
    nearby = new Nearby(sprites);
    return true;
  };
  // A sprite that has grown may now hold other pieces.
  const apply = (rule: Rule): void => {
    if (join(rule)) apply(nested);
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

const together = (a: Sprite, b: Sprite): Sprite => ({
  ...union(a, b),
  mass: a.mass + b.mass,
  body: a.body.mass >= b.body.mass ? a.body : b.body,
});
