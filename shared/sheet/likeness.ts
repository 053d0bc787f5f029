// How alike two pieces of art are, from 0 to 1.
import type { Point, Rect } from '../basics/geometry';
import { colorDistance } from './background';
import { forEachRun, inkAt, type InkedSheet } from './ink';

/** What ink of an unrelated colour still earns, for being in the right place. */
const SHAPE_SHARE = 0.4;
const UNRELATED_DISTANCE = 96;

/** For two results of `inkAt`. Only the very same colour scores 1. */
export function inkLikeness(a: number, b: number): number {
  if (a === 0 || b === 0) return 0;
  if (a === b) return 1;
  const closeness = Math.max(0, 1 - (colorDistance(a, b) + 1) / UNRELATED_DISTANCE);
  return SHAPE_SHARE + (1 - SHAPE_SHARE) * closeness;
}

/** A quick estimate: how well some of the ink of `from` is met in `to`, `shift` further on. */
export function likenessAt(from: InkedSheet, points: readonly Point[], to: InkedSheet, shift: Point): number {
  let sum = 0;
  for (const { x, y } of points) sum += inkLikeness(inkAt(from, x, y), inkAt(to, x + shift.x, y + shift.y));
  return sum / Math.max(points.length, 1);
}

/** Compares every pixel that is ink on either side. Exactly 1 means the same picture. */
export function likenessOf(from: InkedSheet, area: Rect, to: InkedSheet, place: Point): number {
  let sum = 0;
  let count = 0;
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const before = inkAt(from, area.x + x, area.y + y);
      const after = inkAt(to, place.x + x, place.y + y);
      if (before !== 0 || after !== 0) count++;
      sum += inkLikeness(before, after);
    }
  }
  return count === 0 ? 1 : sum / count;
}

/** At most `most` pixels where the art changes colour or ends: those that tell one position from the next. */
export function landmarksOf(sheet: InkedSheet, area: Rect, most: number): Point[] {
  const points: Point[] = [];
  forEachRun(sheet, area, (y, start, end) => {
    for (let x = start; x < end; x++) {
      const color = inkAt(sheet, x, y);
      const isFlat = color === inkAt(sheet, x - 1, y) && color === inkAt(sheet, x, y - 1);
      if (!isFlat || x === end - 1 || !inkAt(sheet, x, y + 1)) points.push({ x, y });
    }
  });
  const share = Math.min(1, most / points.length);
  return points.filter((_, index) => Math.floor((index + 1) * share) > Math.floor(index * share));
}
