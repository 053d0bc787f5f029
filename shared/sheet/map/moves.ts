// The animations to be: the designer's own, and what is left of those that the page suggests.
import { sameRect, type Rect } from '../../basics/geometry';
import type { Layout } from './layout';
import { liesMostlyIn } from './rect-index';
import type { SpriteMap, StoredMove } from './sprite-map';

export interface Move {
  readonly sprites: readonly Rect[];
  readonly name?: string;
  readonly isSkipped?: boolean;
}

/** The sprites that now stand where these rectangles are, whatever was merged, split or found anew since. */
export function spritesAt({ spritesOver }: Layout, rects: readonly Rect[]): Rect[] {
  const standingAt = (rect: Rect) => {
    const near = spritesOver(rect);
    return (
      near.find((sprite) => sameRect(sprite, rect)) ??
      near.filter((sprite) => liesMostlyIn(sprite, rect) || liesMostlyIn(rect, sprite))
    );
  };
  return [...new Set(rects.flatMap(standingAt))];
}

/** In the order of the sheet. One whose sprites are all `used` has been made, and is left out. */
export function movesOf(
  layout: Layout,
  stored: readonly StoredMove[],
  used: Pick<ReadonlySet<Rect>, 'has'>,
): Move[] {
  const own = stored.map((move) => ({ ...move, sprites: spritesAt(layout, move.sprites) }));
  const taken = new Set(own.flatMap(({ sprites }) => sprites));
  const suggested = layout.groups
    .flatMap((group) => runsOf(group, (sprite) => !taken.has(sprite) && !used.has(sprite)))
    .map((sprites) => ({ sprites }));
  const order = new Map<Rect | undefined, number>(layout.sprites.map((sprite, index) => [sprite, index]));
  const placeOf = ({ sprites }: Move) => order.get(sprites[0]) ?? 0;
  return [...own.filter(({ sprites }) => !sprites.every((sprite) => used.has(sprite))), ...suggested].sort(
    (a, b) => placeOf(a) - placeOf(b),
  );
}

function runsOf(sprites: readonly Rect[], isFree: (sprite: Rect) => boolean): Rect[][] {
  const runs: Rect[][] = [[]];
  for (const sprite of sprites) {
    if (isFree(sprite)) runs.at(-1)?.push(sprite);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

export const haveSameSprites = (a: readonly Rect[], b: readonly Rect[]): boolean =>
  a.length === b.length && a.every((sprite, index) => sprite === b[index]);

/** Stores these moves. Each takes its sprites out of the others. */
export function withMoves(map: SpriteMap, layout: Layout, moves: readonly Move[]): SpriteMap {
  const taken = new Set(moves.flatMap(({ sprites }) => sprites));
  const others = map.moves.flatMap((move) => {
    const sprites = spritesAt(layout, move.sprites);
    const left = sprites.filter((sprite) => !taken.has(sprite));
    return left.length === sprites.length ? move : left.length > 0 ? { ...move, sprites: left } : [];
  });
  const added = moves.map(({ name, isSkipped, sprites }) => ({
    name: name?.trim() ? name : undefined,
    isSkipped: isSkipped ? true : undefined,
    sprites: [...sprites],
  }));
  const topOf = ({ sprites: [first] }: StoredMove) => first?.y ?? 0;
  return { ...map, moves: [...others, ...added].sort((a, b) => topOf(a) - topOf(b)) };
}

/** Moves of `count` sprites each. The last has what is left. */
export const splitEvery = (sprites: readonly Rect[], count: number): Move[] =>
  Array.from({ length: Math.ceil(sprites.length / count) }, (_, index) => ({
    sprites: sprites.slice(index * count, (index + 1) * count),
  }));
