// A pose that was painted over looks less like itself than the poses beside it do. It still lies among them.
import { intersection, wholeOf, type Point, type Rect } from '../../basics/geometry';
import { pixelAreaOf } from '../frame-area';
import type { InkedSheet } from '../ink';
import { likenessOf } from '../likeness';
import { stage, type OnProgress } from '../progress';
import { REDRAWN, searchFor } from './search';

/** What art of nearly the same outline earns when every colour is another. */
const SAME_OUTLINE = 0.38;

/** A frame and as much again on every side. */
function surroundingsOf(sheet: InkedSheet, area: Rect): Rect {
  const { x, y, width, height } = area;
  return (
    intersection({ x: x - width, y: y - height, width: 3 * width, height: 3 * height }, wholeOf(sheet)) ??
    area
  );
}

/** For each frame, the place to which its surroundings have gone, if that has related art which is no other frame's. */
export function placesAmongNeighbours(
  before: InkedSheet,
  after: InkedSheet,
  frames: readonly Rect[],
  onProgress?: OnProgress,
): Map<Rect, Point> {
  if (frames.length === 0) return new Map();
  const asked = frames.map((frame) => {
    const area = pixelAreaOf(frame, before);
    return { frame, area, around: surroundingsOf(before, area) };
  });
  const found = searchFor(
    before,
    asked.map(({ around }) => around),
    after,
    stage(onProgress, 0, 0.5),
  );
  const related = asked.flatMap(({ frame, area, around }, index) => {
    const [best] = found[index] ?? [];
    if (!best) return [];
    const [right, down] = [best.x - around.x, best.y - around.y];
    const place = { ...area, x: area.x + right, y: area.y + down };
    const to = { x: frame.x + right, y: frame.y + down };
    return likenessOf(before, area, after, place) >= SAME_OUTLINE ? { frame, place, to } : [];
  });
  if (related.length === 0) return new Map();
  const origins = searchFor(
    after,
    related.map(({ place }) => place),
    before,
    stage(onProgress, 0.5, 1),
  );
  const unclaimed = related.filter((_, index) => (origins[index]?.[0]?.likeness ?? 0) < REDRAWN);
  return new Map(unclaimed.map(({ frame, to }) => [frame, to]));
}
