// Where the list of tags can be cut into sprites in several ways, the likeliest is the one with the fewest oddities.
import type { Tag } from '../timeline';
import { goesBack, startsAnew } from './tag-lists';

/** How seldom artists do each. Tags that cover a sprite once from end to end cost nothing. */
const ODDITY = {
  innerTag: 1,
  noTags: 2,
  untaggedFrames: 2,
  lateStart: 4,
  sharedFrames: 4,
  pastTheEnd: 5,
};

/** A way that is this much odder than the best casts no doubt on it. */
export const CLEAR_LEAD = 5;

/** Sprites times tags times the tags of one sprite. */
const MOST_STEPS = 5_000_000;

/** The best way to give the first so many tags to the sprites so far. */
interface Way {
  readonly oddity: number;
  /** That of the next best way. */
  readonly rival: number;
  /** How many tags each sprite takes, the last sprite first. */
  readonly shares?: Shares;
}

interface Shares {
  readonly count: number;
  readonly before?: Shares;
}

/**
 * The sprite of each tag, and how much odder the next best way is. `lasts` has each sprite's last frame, or Infinity
 * where that is not known.
 */
export function likeliestOwners(
  tags: readonly Tag[],
  lasts: readonly number[],
  fits: (tag: Tag, sprite: number) => boolean,
): { owners: number[]; lead: number } | undefined {
  let ways = new Map<number, Way>([[0, { oddity: 0, rival: Infinity }]]);
  let steps = 0;
  for (const [sprite, last] of lasts.entries()) {
    const next = new Map<number, Way>();
    for (const [start, { oddity, rival, shares }] of ways) {
      for (const [count, more] of odditiesFrom(start, tags, last, (tag) => fits(tag, sprite)).entries()) {
        if (++steps > MOST_STEPS) return undefined;
        const way = { oddity: oddity + more, rival: rival + more, shares: { count, before: shares } };
        next.set(start + count, betterOf(way, next.get(start + count)));
      }
    }
    ways = next;
  }

  const best = ways.get(tags.length);
  const counts: number[] = [];
  for (let shares = best?.shares; shares; shares = shares.before) counts.push(shares.count);
  const owners = counts.reverse().flatMap((count, sprite) => Array<number>(count).fill(sprite));
  return best && { owners, lead: best.rival - best.oddity };
}

function betterOf(way: Way, other: Way | undefined): Way {
  if (!other) return way;
  const [better, worse] = way.oddity < other.oddity ? [way, other] : [other, way];
  return { ...better, rival: Math.min(better.rival, worse.oddity) };
}

/** How odd a sprite is with none of the tags from `start` on, with one, with two, and so on while it can have them. */
function odditiesFrom(start: number, tags: readonly Tag[], last: number, fits: (tag: Tag) => boolean) {
  const oddities = [ODDITY.noTags];
  let [sum, reach] = [0, -1];
  for (let at = start, before: Tag | undefined; ; at++) {
    const tag = tags[at];
    if (!tag || !fits(tag) || (before && goesBack(before, tag))) return oddities;
    sum += oddityOf(tag, before, reach);
    [before, reach] = [tag, Math.max(reach, tag.to)];
    if (reach === last || last === Infinity) oddities.push(sum);
    else oddities.push(sum + (reach < last ? ODDITY.untaggedFrames : ODDITY.pastTheEnd));
  }
}

/** `reach` is the last frame of the sprite's tags so far. */
function oddityOf(tag: Tag, before: Tag | undefined, reach: number): number {
  if (tag.from > reach + 1) return before ? ODDITY.untaggedFrames : ODDITY.lateStart;
  if (!before || tag.from > reach) return 0;
  return tag.to > reach || startsAnew(before, tag) ? ODDITY.sharedFrames : ODDITY.innerTag;
}
