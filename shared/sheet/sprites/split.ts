import type { Rect } from '../../basics/geometry';
import { forEachRun, inkBounds, type InkedSheet } from '../ink';

/**
 * Cuts a sprite in two tight halves: through its widest gap, or if it has none, where it is thinnest for the
 * ink on both sides. What cannot be cut comes back whole.
 */
export function splitSprite(sheet: InkedSheet, sprite: Rect): Rect[] {
  const bounds = inkBounds(sheet, sprite);
  if (!bounds) return [sprite];
  const { x, y, width, height } = bounds;
  const columns = new Array<number>(width).fill(0);
  const lines = new Array<number>(height).fill(0);
  forEachRun(sheet, bounds, (line, start, end) => {
    lines[line - y] = (lines[line - y] ?? 0) + end - start;
    for (let column = start - x; column < end - x; column++) columns[column] = (columns[column] ?? 0) + 1;
  });

  const across = weakestCut(columns);
  const down = weakestCut(lines);
  const halves =
    across.cost <= down.cost
      ? [
          { ...bounds, width: across.at },
          { ...bounds, x: x + across.at, width: width - across.at },
        ]
      : [
          { ...bounds, height: down.at },
          { ...bounds, y: y + down.at, height: height - down.at },
        ];
  return halves.flatMap((half) => inkBounds(sheet, half) ?? []);
}

/** A gap costs less than nothing, and the less the wider it is. */
function weakestCut(profile: readonly number[]): { at: number; cost: number } {
  const total = profile.reduce((sum, ink) => sum + ink, 0);
  let weakest = { at: 0, cost: Infinity };
  let before = 0;
  let gap = 0;
  profile.forEach((ink, at) => {
    gap = ink === 0 ? gap + 1 : 0;
    const thickness = Math.min(ink, profile[at - 1] ?? 0);
    const cost = gap > 0 ? -gap : thickness / Math.min(before, total - before);
    if (at > 0 && cost < weakest.cost) weakest = { at, cost };
    before += ink;
  });
  return weakest;
}
