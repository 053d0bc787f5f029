// Where the keyframes stand once the artist has added and moved frames.
import type { Added, Entry } from './entries';

const isAscending = (places: readonly number[]): boolean =>
  places.every((place, index) => place >= (places[index - 1] ?? 0));

/** They follow the artist's order, unless the designer has given them another. `added` are the places of new poses. */
export const inNewOrder = (
  staying: readonly Entry[],
  added: readonly number[],
  loops: boolean,
): (Entry | Added)[] =>
  isAscending(staying.flatMap(({ from }) => from ?? []))
    ? inArtistsOrder(staying, added)
    : inDesignersOrder(staying, added, loops);

function inArtistsOrder(staying: readonly Entry[], added: readonly number[]): (Entry | Added)[] {
  // A keyframe that is not from the source stays behind the one that it follows.
  let last = -1;
  const ranked = [
    ...staying.map((slot) => ({ slot, rank: (last = slot.to ?? last) })),
    ...added.map((to) => ({ slot: { to }, rank: to })),
  ];
  return ranked.sort((a, b) => a.rank - b.rank).map(({ slot }) => slot);
}

function inDesignersOrder(
  staying: readonly Entry[],
  added: readonly number[],
  loops: boolean,
): (Entry | Added)[] {
  const waiting = new Set(added);
  const slots = staying.flatMap((entry, index): (Entry | Added)[] => {
    const next = staying[index + 1] ?? (loops ? staying[0] : undefined);
    const between = addedBetween(entry.to, next?.to, added);
    for (const to of between) waiting.delete(to);
    return [entry, ...between.map((to) => ({ to }))];
  });
  for (const to of waiting) {
    const nearest = slots.reduce(
      (most, { to: place = to }) => (place < to ? Math.max(most, place) : most),
      -1,
    );
    slots.splice(slots.findIndex((slot) => slot.to === nearest) + 1, 0, { to });
  }
  return slots;
}

/** If nothing but new poses lies between two: those, in the direction in which the two are played. */
function addedBetween(from: number | undefined, to: number | undefined, added: readonly number[]): number[] {
  if (from === undefined || to === undefined) return [];
  const between = added.filter((place) => (place - from) * (place - to) < 0);
  if (between.length !== Math.abs(to - from) - 1) return [];
  return from < to ? between : between.reverse();
}
