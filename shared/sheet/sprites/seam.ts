// Where one piece of ink would come apart most easily.
import type { Rect } from '../../basics/geometry';
import { forEachRun, inkAt, inkBounds, type InkedSheet } from '../ink';
import { inkLikeness } from '../likeness';

/** Where two sprites touch, the art runs on across at most this share of the seam. */
const NECK = 0.25;

/** The two sides of the straight seam across which the least art runs on, if that is little. */
export function halvesOf(sheet: InkedSheet, area: Rect, leastMass: number): Rect[] | undefined {
  const { x, y, width, height } = area;
  const [columns, lines] = [width, height].map((length) => ({
    ink: new Float64Array(length),
    bonds: new Float64Array(length),
  })) as [Axis, Axis];
  const add = ({ ink, bonds }: Axis, at: number, bond: number) => {
    ink[at] = (ink[at] ?? 0) + 1;
    bonds[at] = (bonds[at] ?? 0) + bond ** 2;
  };
  forEachRun(sheet, area, (line, start, end) => {
    for (let column = start; column < end; column++) {
      const color = inkAt(sheet, column, line);
      add(columns, column - x, inkLikeness(color, inkAt(sheet, column - 1, line)));
      add(lines, line - y, inkLikeness(color, inkAt(sheet, column, line - 1)));
    }
  });
  const [across, down] = [weakestSeam(columns, leastMass), weakestSeam(lines, leastMass)];
  if (Math.min(across.bond, down.bond) > NECK) return undefined;
  // Where both would do, the shorter seam has the advantage.
  const halves =
    across.bond <= NECK && (down.bond > NECK || across.bond * height <= down.bond * width)
      ? [
          { ...area, width: across.at },
          { ...area, x: x + across.at, width: width - across.at },
        ]
      : [
          { ...area, height: down.at },
          { ...area, y: y + down.at, height: height - down.at },
        ];
  return halves.flatMap((half) => inkBounds(sheet, half) ?? []);
}

/** For each line along one axis: its ink, and how well that holds to the line before. */
interface Axis {
  readonly ink: Float64Array;
  readonly bonds: Float64Array;
}

/** Its bond is a share of the strongest on its weaker side, so that a blade or a tail has no neck. */
function weakestSeam({ ink, bonds }: Axis, leastMass: number): { at: number; bond: number } {
  const total = ink.reduce((sum, amount) => sum + amount, 0);
  const strongestAfter = bonds.slice();
  for (let at = bonds.length - 2; at >= 0; at--)
    strongestAfter[at] = Math.max(bonds[at] ?? 0, strongestAfter[at + 1] ?? 0);
  let weakest = { at: 0, bond: Infinity, thickness: 0 };
  for (let at = 1, before = 0, strongest = 0; at < ink.length; at++) {
    before += ink[at - 1] ?? 0;
    strongest = Math.max(strongest, bonds[at] ?? 0);
    const bond = (bonds[at] ?? 0) / Math.min(strongest, strongestAfter[at] ?? 0);
    const thickness = (ink[at - 1] ?? 0) + (ink[at] ?? 0);
    const isWeaker = bond < weakest.bond || (bond === weakest.bond && thickness < weakest.thickness);
    if (isWeaker && Math.min(before, total - before) >= leastMass) weakest = { at, bond, thickness };
  }
  return weakest;
}
