// Decides, for each frame of an old sheet, whether its art is surely somewhere in the new one.
import { fitsIn, overlaps, rectOf, sameRect, type Point, type Rect } from '../../basics/geometry';
import { pixelAreaOf, showsPixelsOf } from '../frame-area';
import { inkAmount, inkAt, inkBounds, type InkedSheet } from '../ink';
import { likenessOf } from '../likeness';
import { stage, type OnProgress } from '../progress';
import { placesAmongNeighbours } from './neighbours';
import { rectKey, type Doubt, type Link } from './result';
import { REDRAWN, searchFor, type Match } from './search';

/** Below this likeness, it is other art. */
const RELATED = 0.5;
/** A rival must differ from the old frame by this many times as much as the winner does. */
const CLEAR_LEAD = 1.5;
const MOST_CONTENDERS = 4;
/** Keeps the search for twins linear on a sheet of solid tiles, which all hold as much ink. */
const MOST_LOOK_ALIKES = 16;

type Contender = Match & Rect;
/** How well the old sheet as a whole explains the art at each place. */
type Origins = ReadonlyMap<Contender, number>;
type Verdict = { readonly match: Match; readonly doubt?: Doubt } | undefined;

/** One link for each different rectangle among the frames. `others` are not sought, and only count as twins. */
export function relink(
  before: InkedSheet,
  after: InkedSheet,
  frames: readonly Rect[],
  onProgress?: OnProgress,
  others: readonly Rect[] = [],
): Link[] {
  const byKey = new Map(frames.map((frame) => [rectKey(frame), rectOf(frame)]));
  const rects = [...byKey.values()];
  const areas = rects.map((rect) => pixelAreaOf(rect, before));
  const matches = searchFor(before, areas, after, stage(onProgress, 0, 0.5));
  const unsought = [...new Map(others.map((other) => [rectKey(other), other]))].flatMap(([key, other]) =>
    byKey.has(key) || !showsPixelsOf(other, before) ? [] : pixelAreaOf(other, before),
  );
  const twins = twinsAmong(before, [...areas, ...unsought]);
  const contenders = areas.map((area, index) => {
    const own = matches[index] ?? [];
    const isSettled = own[0]?.likeness === 1 && !twins.has(area);
    return isSettled ? [] : contendersOf(area, own);
  });
  const origins = originsOf(before, after, contenders.flat(), stage(onProgress, 0.5, 0.75));

  let lastShift: Point = { x: 0, y: 0 };
  const links = rects.map((from, index): Link => {
    const area = areas[index] ?? from;
    const places = contenders[index] ?? [];
    const expected = { x: area.x + lastShift.x, y: area.y + lastShift.y };
    const verdict =
      inkAmount(before, area) === 0
        ? judgeBlank(after, area)
        : ((twins.has(area) ? matchAt(expected, places, origins) : undefined) ??
          exactMatch(after, { ...area, ...expected }, matches[index] ?? []) ??
          judge(after, places, origins));
    if (!verdict) return { from, status: 'missing' };

    const { match } = verdict;
    const shift = { x: match.x - area.x, y: match.y - area.y };
    const to = { x: from.x + shift.x, y: from.y + shift.y };
    const doubt = verdict.doubt ?? (isCramped(before, after, area, match) ? 'cramped' : undefined);
    if (doubt) return { from, status: 'doubtful', to, doubt };
    lastShift = shift;
    if (match.likeness < 1) return { from, status: 'redrawn', to };
    return { from, status: shift.x === 0 && shift.y === 0 ? 'unchanged' : 'moved', to };
  });

  const isStray = (link: Link) =>
    link.status === 'missing' || (link.status === 'doubtful' && link.doubt === 'taken');
  const strays = links.filter(isStray).map(({ from }) => from);
  const places = placesAmongNeighbours(before, after, strays, stage(onProgress, 0.75, 1));
  onProgress?.(1);
  return links.map((link) => {
    const to = places.get(link.from);
    return to ? { from: link.from, status: 'doubtful', to, doubt: 'unlike' } : link;
  });
}

/** A blank frame has nothing to be found by, and is right for as long as its place stays blank. */
function judgeBlank(after: InkedSheet, area: Rect): Verdict {
  const isBlank = fitsIn(area, after) && inkAmount(after, area) === 0;
  return { match: { x: area.x, y: area.y, likeness: 1 }, doubt: isBlank ? undefined : 'blank' };
}

/** The areas whose picture another of them has too. */
function twinsAmong(sheet: InkedSheet, areas: readonly Rect[]): Set<Rect> {
  const twins = new Set<Rect>();
  const lookAlikes = new Map<string, Rect[]>();
  for (const area of areas) {
    const key = [area.width, area.height, inkAmount(sheet, area)].join();
    const others = lookAlikes.get(key) ?? [];
    const twin = others.find((other) => likenessOf(sheet, area, sheet, other) === 1);
    if (twin) twins.add(area).add(twin);
    else lookAlikes.set(key, [...others, area].slice(-MOST_LOOK_ALIKES));
  }
  return twins;
}

/** Twins can be told apart only by position: one that was repainted must not flee to its unpainted copy. */
function matchAt({ x, y }: Point, contenders: readonly Contender[], origins: Origins): Verdict {
  const match = contenders.find((place) => place.x === x && place.y === y);
  return match && match.likeness >= REDRAWN && !isTaken(match, origins) ? { match } : undefined;
}

/** Identical copies draw the same, so any is right: take the nearest to where the frame is expected. */
function exactMatch(after: InkedSheet, expected: Rect, matches: readonly Match[]): Verdict {
  const detour = ({ x, y }: Point) => Math.hypot(x - expected.x, y - expected.y);
  const isOutside = ({ x, y }: Point) => Number(!fitsIn({ ...expected, x, y }, after));
  const [match] = matches
    .filter(({ likeness }) => likeness === 1)
    .sort((a, b) => isOutside(a) - isOutside(b) || detour(a) - detour(b));
  return match && { match };
}

/** The places that hold related art, each piece of art once. */
function contendersOf(area: Rect, matches: readonly Match[]): Contender[] {
  const places = matches
    .filter(({ likeness }) => likeness >= RELATED)
    .map((match) => ({ ...area, ...match }));
  const coreOf = ({ x, y }: Point): Rect => ({ x, y, width: area.width / 4, height: area.height / 4 });
  return places
    .filter((place, rank) => !places.slice(0, rank).some((better) => overlaps(coreOf(better), coreOf(place))))
    .slice(0, MOST_CONTENDERS);
}

/** Searches backwards, from the new sheet to the old. */
function originsOf(before: InkedSheet, after: InkedSheet, places: Contender[], onProgress: OnProgress) {
  const found = places.length > 0 ? searchFor(after, places, before, onProgress) : [];
  return new Map(places.map((place, index) => [place, found[index]?.[0]?.likeness ?? 0]));
}

const isTaken = (place: Contender, origins: Origins): boolean => (origins.get(place) ?? 0) > place.likeness;

/** Poses of one character are much alike, so a deleted frame must not pass for a repainted neighbour. */
function judge(after: InkedSheet, contenders: readonly Contender[], origins: Origins): Verdict {
  const [match, ...rivals] = contenders.filter((place) => !isTaken(place, origins));
  const [closest] = contenders;
  if (!match) return closest && closest.likeness >= REDRAWN ? { match: closest, doubt: 'taken' } : undefined;
  if (match.likeness < REDRAWN) return { match, doubt: 'unlike' };
  const isContested = rivals.some(
    (rival) =>
      1 - rival.likeness < CLEAR_LEAD * (1 - match.likeness) && likenessOf(after, match, after, rival) < 1,
  );
  return { match, doubt: isContested ? 'ambiguous' : undefined };
}

/** Whether the old size no longer suits the art. Cells that hold the very same picture may touch new neighbours. */
function isCramped(before: InkedSheet, after: InkedSheet, area: Rect, match: Match): boolean {
  const place = { ...area, x: match.x, y: match.y };
  if (!fitsIn(place, after)) return fitsIn(area, before);
  const isTight = sameRect(inkBounds(before, area) ?? area, area);
  if (match.likeness === 1 && !isTight) return false;
  return cutsArt(after, place) && !cutsArt(before, area);
}

function cutsArt(sheet: InkedSheet, { x, y, width, height }: Rect): boolean {
  const joinsLeft = (column: number, line: number) =>
    inkAt(sheet, column, line) && inkAt(sheet, column - 1, line);
  const joinsUp = (column: number, line: number) =>
    inkAt(sheet, column, line) && inkAt(sheet, column, line - 1);
  for (let line = y; line < y + height; line++)
    if (joinsLeft(x, line) || joinsLeft(x + width, line)) return true;
  for (let column = x; column < x + width; column++)
    if (joinsUp(column, y) || joinsUp(column, y + height)) return true;
  return false;
}
