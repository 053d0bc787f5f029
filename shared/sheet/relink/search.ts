// Where in one sheet the art of another may be.
import { Fault } from '../../basics/fault';
import { wholeOf, type Point, type Rect } from '../../basics/geometry';
import { remembered } from '../../basics/remembered';
import { forEachRun, inkAt, inkBounds, type InkedSheet } from '../ink';
import { landmarksOf, likenessAt, likenessOf } from '../likeness';
import type { OnProgress } from '../progress';
import { findSprites } from '../sprites/loose';

/** A place for the top left of a frame, and how alike the pictures are there. */
export interface Match extends Point {
  readonly likeness: number;
}

/** From this likeness up, the art is the same but repainted. */
export const REDRAWN = 0.75;

const PROBES = 48;
/** A patch that is found more often than this says nothing about where a frame is. */
const MOST_SIGHTINGS = 2000;
const MOST_VOTED = 24;
const MOST_COMPARED = 8;
const FILTER_MASK = 2 ** 20 - 1;

const spritesBySheet = new WeakMap<InkedSheet, Rect[]>();

/**
 * The best few places for each area, best first. Small patches that survived vote for a place, which works
 * even where sprites touch. Sprites of about the right size are tried too, which works when every colour changed.
 */
export function searchFor(
  from: InkedSheet,
  areas: readonly Rect[],
  to: InkedSheet,
  onProgress?: OnProgress,
): Match[][] {
  const probes = areas.map((area) => landmarksOf(from, area, PROBES));
  const sightings = sightingsOf(
    to,
    probes.flat().map(({ x, y }) => patchAt(from, x, y)),
  );
  const sprites = remembered(spritesBySheet, to, () => spritesOf(to));

  return areas.map((area, index) => {
    const points = probes[index] ?? [];
    const shifts = [
      { x: 0, y: 0 },
      ...votedShifts(points, (point) => sightings.get(patchAt(from, point.x, point.y)) ?? []),
      ...alignedShifts(inkBounds(from, area) ?? area, sprites),
    ];
    const distinct = new Map(shifts.map((shift) => [shiftKey(shift.x, shift.y), shift]));
    onProgress?.((index + 1) / areas.length);
    return [...distinct.values()]
      .map((shift) => ({ shift, estimate: likenessAt(from, points, to, shift) }))
      .sort((a, b) => b.estimate - a.estimate)
      .filter(({ estimate }, rank) => rank < MOST_COMPARED || (estimate === 1 && rank < 8 * MOST_COMPARED))
      .map(({ shift }) => {
        const place = { x: area.x + shift.x, y: area.y + shift.y };
        return { ...place, likeness: likenessOf(from, area, to, place) };
      })
      .sort((a, b) => b.likeness - a.likeness);
  });
}

const shiftKey = (x: number, y: number): number => y * 2 ** 16 + x;

/** A hash of nine pixels around a point. */
function patchAt(sheet: InkedSheet, x: number, y: number): number {
  let hash = 0;
  for (let down = -2; down <= 2; down += 2) {
    for (let across = -2; across <= 2; across += 2) {
      hash = Math.imul(hash ^ inkAt(sheet, x + across, y + down), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
  }
  return hash;
}

function sightingsOf(sheet: InkedSheet, patches: readonly number[]): Map<number, Point[]> {
  const sightings = new Map(patches.map((patch) => [patch, [] as Point[]]));
  // Spares nearly every pixel a look-up in the map.
  const mayBeWanted = new Uint8Array(FILTER_MASK + 1);
  for (const patch of patches) mayBeWanted[patch & FILTER_MASK] = 1;
  forEachRun(sheet, wholeOf(sheet), (y, start, end) => {
    for (let x = start; x < end; x++) {
      const patch = patchAt(sheet, x, y);
      const places = mayBeWanted[patch & FILTER_MASK] ? sightings.get(patch) : undefined;
      if (places && places.push({ x, y }) > MOST_SIGHTINGS) sightings.delete(patch);
    }
  });
  return sightings;
}

function votedShifts(
  probes: readonly Point[],
  sightingsOfProbe: (probe: Point) => readonly Point[],
): Point[] {
  const ballots = new Map<number, { x: number; y: number; votes: number }>();
  for (const probe of probes) {
    const places = sightingsOfProbe(probe);
    for (const place of places) {
      const x = place.x - probe.x;
      const y = place.y - probe.y;
      const ballot = ballots.get(shiftKey(x, y));
      if (ballot) ballot.votes++;
      else ballots.set(shiftKey(x, y), { x, y, votes: 1 });
    }
  }
  return [...ballots.values()].sort((a, b) => b.votes - a.votes).slice(0, MOST_VOTED);
}

/** Lays the art on each sprite of a like size, corner on corner. */
function alignedShifts(art: Rect, sprites: readonly Rect[]): Point[] {
  const isNear = (a: number, b: number) => Math.abs(a - b) <= 2 + a / 4;
  return sprites
    .filter(({ width, height }) => isNear(art.width, width) && isNear(art.height, height))
    .flatMap(({ x, y, width, height }) =>
      [x, x + width - art.width].flatMap((left) =>
        [y, y + height - art.height].map((top) => ({ x: left - art.x, y: top - art.y })),
      ),
    );
}

/** A sheet in too many pieces can still be searched by its patches. */
function spritesOf(sheet: InkedSheet): Rect[] {
  try {
    return findSprites(sheet).flat();
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}
