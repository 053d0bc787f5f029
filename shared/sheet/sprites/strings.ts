import { bottomOf, type Rect } from '../../basics/geometry';
import { leastBy } from '../../basics/least-by';
import { Nearby } from './nearby';
import { gapAcross, gapDown, middleOf } from './spacing';

/**
 * Sprites that follow one another from the left, each the nearest to the last. Unlike a row, a string follows the
 * arc of a jump, and ends at a gap wider than `reach`.
 */
export function inStrings<Item extends Rect>(sprites: readonly Item[], reach: number): Item[][] {
  const nearby = new Nearby(sprites);
  const distance = (a: Rect, b: Rect) =>
    gapAcross(a, b) + Math.abs(a.y + bottomOf(a) - b.y - bottomOf(b)) / 2;
  const [previous, next] = [new Map<Item, Item>(), new Map<Item, Item>()];
  for (const sprite of sprites) {
    const ahead = nearby
      .around(sprite, reach, 0)
      .filter((other) => middleOf(other) > middleOf(sprite) && gapDown(sprite, other) < 0);
    const nearest = leastBy(ahead, (other) => distance(sprite, other));
    const rival = nearest && previous.get(nearest);
    if (nearest && !(rival && distance(rival, nearest) <= distance(sprite, nearest)))
      previous.set(nearest, sprite);
  }
  for (const [sprite, before] of previous) next.set(before, sprite);
  return sprites
    .filter((sprite) => !previous.has(sprite))
    .map((first) => {
      const string = [first];
      for (let sprite = next.get(first); sprite; sprite = next.get(sprite)) string.push(sprite);
      return string;
    });
}

/** `at` is the index of `b`. */
export function splitWhere<Item>(
  string: readonly Item[],
  isBreak: (a: Item, b: Item, at: number) => boolean,
): Item[][] {
  const parts: Item[][] = [];
  string.forEach((item, at) => {
    const last = string[at - 1];
    if (!last || isBreak(last, item, at)) parts.push([item]);
    else parts.at(-1)?.push(item);
  });
  return parts;
}
