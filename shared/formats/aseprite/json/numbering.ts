// From the numbers in names to a sprite's own frame numbers, which its tags, slices and cels count in.
import { Fault } from '../../../basics/fault';
import { groupBy } from '../../../basics/group-by';
import type { Message } from '../../../locales/message';
import type { Tag } from '../timeline';
import type { Entry } from './names';
import { streaksOf } from './streaks';
import { countOf, framesOf } from './tag-lists';

export interface Placed extends Entry {
  readonly frame: number;
}

export interface Numbering {
  readonly placed: readonly Placed[];
  /** Set when the names could also mean something else. */
  readonly doubt?: Message;
}

/** `{frame}` counts from the first frame that was exported, and `{tagframe}` from the tag's. Either may start at 1. */
interface Guess extends Numbering {
  readonly base: number;
  /** How many frames of the tags it leaves without a picture, and how many pictures without a tag. */
  readonly missing: number;
  readonly untagged: number;
}

/** Aseprite's own limit. */
const MOST_FRAMES = 65_535;

const countsFrom = (number: number): Message => ({ key: 'import.countsFrom', params: { number } });

/** Undefined if the names contradict the tags. `hasTimedData` tells that slices or cels count frames too. */
export function numberingOf(
  entries: readonly Entry[],
  tags: readonly Tag[],
  hasTimedData: boolean,
): Numbering | undefined {
  const hasNumbers = entries.some(({ number }) => number !== undefined);
  const hasTags = entries.some(({ tag }) => tag);
  const ranges = new Ranges(tags);
  const inOrder = hasTags ? byPosition(entries, countOf(tags), ranges) : undefined;
  if (inOrder && !hasNumbers) return inOrder;

  const counted = withCounts(withoutRepeatedTags(entries, tags));
  const least = counted.reduce((low, { frame }) => Math.min(low, frame), Infinity);
  if (tags.length === 0) return withoutTags(counted, least, hasTimedData);
  const origins = [...(hasTags ? [fromTags(counted, tags)] : []), counted];
  const guesses = [...new Set([0, Math.min(1, least), least])].flatMap((base) =>
    origins.flatMap((placed) => (placed && guessOf(placed, base, ranges)) ?? []),
  );
  if (!hasNumbers && hasTags) return guesses.find(({ missing }) => missing === 0);
  const best = bestOf(guesses.filter(({ base, missing, untagged }) => base <= 1 || missing + untagged === 0));
  return best && !(inOrder && hasRepeats(best)) ? best : inOrder;
}

class Ranges {
  readonly all: ReadonlySet<number>;
  private readonly byName: ReadonlyMap<string, ReadonlySet<number>>;

  constructor(tags: readonly Tag[]) {
    const namesakes = [...groupBy(tags, ({ name }) => name)];
    this.all = new Set(tags.flatMap(framesOf));
    this.byName = new Map(namesakes.map(([name, each]) => [name, new Set(each.flatMap(framesOf))]));
  }

  of(name: string): ReadonlySet<number> {
    return this.byName.get(name) ?? new Set();
  }

  /** Where any name has a tag, one that has none is outside them all. */
  agreeWith(placed: readonly Placed[]): boolean {
    return placed.every(({ tag, frame }) => (tag ? this.of(tag).has(frame) : !this.all.has(frame)));
  }
}

/** Holds when each layer has every frame, and each lies in the tag that its name says. */
function byPosition(entries: readonly Entry[], count: number, ranges: Ranges): Numbering | undefined {
  const layers = [...groupBy(entries, ({ layer }) => layer).values()];
  const placed = layers.flatMap((own) => own.map((entry, frame) => ({ ...entry, frame })));
  return layers.every(({ length }) => length >= count) && ranges.agreeWith(placed) ? { placed } : undefined;
}

/** With Split Tags, the export window lists a tag once more after each tag that lies inside it. */
function withoutRepeatedTags(entries: readonly Entry[], tags: readonly Tag[]): Entry[] {
  const counts = groupBy(tags, ({ name }) => name);
  const outer = tags.filter(
    ({ name, to }, index) => counts.get(name)?.length === 1 && (tags[index + 1]?.from ?? Infinity) <= to,
  );
  const outerNames = new Set<string | undefined>(outer.map(({ name }) => name));
  const seen = new Set<string>();
  return streaksOf(entries, (before, { tag }) => tag === before.tag).flatMap((streak) => {
    if (!outerNames.has(streak[0].tag)) return streak;
    const names = JSON.stringify(streak.map(({ sample }) => sample.name));
    return seen.size < seen.add(names).size ? streak : [];
  });
}

/** Names with no number are counted as they come. */
const withCounts = (entries: readonly Entry[]): Placed[] =>
  streaksOf(entries, (before, { tag, layer }) => tag === before.tag && layer === before.layer).flatMap(
    (streak) => streak.map((entry, index) => ({ ...entry, frame: entry.number ?? index })),
  );

/** Tags that share a name are taken in turn, so all of them must be there. */
function fromTags(counted: readonly Placed[], tags: readonly Tag[]): Placed[] | undefined {
  const namesakes = groupBy(tags, ({ name }) => name);
  const streaks = streaksOf(
    counted,
    (before, { tag, layer, frame }) => tag === before.tag && layer === before.layer && frame > before.frame,
  );
  const starts = new Map<Placed[], number>();
  for (const turns of groupBy(streaks, ([{ tag, layer }]) => JSON.stringify([tag, layer])).values()) {
    const own = namesakes.get(turns[0]?.[0].tag ?? '') ?? [];
    if (own.length > 1 && own.length !== turns.length) return undefined;
    for (const [index, turn] of turns.entries()) starts.set(turn, (own[index] ?? own[0])?.from ?? 0);
  }
  return streaks.flatMap((streak) => shifted(streak, starts.get(streak) ?? 0));
}

const shifted = (placed: readonly Placed[], by: number): Placed[] =>
  placed.map((entry) => ({ ...entry, frame: entry.frame + by }));

function guessOf(counted: readonly Placed[], base: number, ranges: Ranges): Guess | undefined {
  const placed = shifted(counted, -base);
  const named = [...new Set(placed.flatMap(({ tag }) => tag ?? []))];
  if (named.length > 0 && !ranges.agreeWith(placed)) return undefined;
  const wanted = named.length > 0 ? named.flatMap((name) => [...ranges.of(name)]) : [...ranges.all];
  const present = new Set(placed.map(({ frame }) => frame));
  return {
    placed,
    base,
    missing: wanted.filter((frame) => !present.has(frame)).length,
    untagged: named.length > 0 ? 0 : [...present].filter((frame) => !ranges.all.has(frame)).length,
  };
}

/** Numbers that start at 1 may count from 1, or may have lost an empty frame 0. */
function bestOf(guesses: readonly Guess[]): Numbering | undefined {
  const [first] = guesses;
  if (!first) return undefined;
  const isSameAsFirst = ({ placed }: Guess) =>
    placed.every(({ frame }, at) => frame === first.placed[at]?.frame);
  if (guesses.every(isSameAsFirst)) return first;

  const { isUsual } = first.placed[0] as Placed;
  const exact = guesses.find(({ missing, untagged }) => missing + untagged === 0);
  if (exact) return isUsual && exact.base > 0 ? { ...exact, doubt: countsFrom(exact.base) } : exact;
  if (isUsual) return first;
  const whole = guesses.find(({ base, missing, placed }) => base === 1 && missing === 0 && !hasGaps(placed));
  if (whole) return { ...whole, doubt: countsFrom(1) };
  throw Fault.of('format.whichNumbers');
}

function withoutTags(counted: readonly Placed[], least: number, hasTimedData: boolean): Numbering {
  if (least > MOST_FRAMES) return { placed: shifted(counted, -least) };
  if (least === 0 || counted[0]?.isUsual) return { placed: counted };
  return hasTimedData
    ? { placed: shifted(counted, -1), doubt: countsFrom(1) }
    : { placed: shifted(counted, -least) };
}

function hasGaps(placed: readonly Placed[]): boolean {
  const present = new Set(placed.map(({ frame }) => frame));
  return placed.some(({ frame }) => frame > 0 && !present.has(frame - 1));
}

const hasRepeats = ({ placed }: Numbering): boolean =>
  new Set(placed.map(({ tag, layer, frame }) => JSON.stringify([tag, layer, frame]))).size < placed.length;
