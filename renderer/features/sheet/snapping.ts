import type { Point, Rect, Size } from '#shared/basics/geometry';
import type { Grid } from '#shared/sheet/grid/grid';

/** The lines that a dragged edge is drawn to: the sheet's edges, its grid, and other frames' edges. */
export class Snapper {
  private readonly lines = { x: new Set([0]), y: new Set([0]) };
  /** The lines that the last snap landed on, to be shown. */
  guides: Partial<Point> = {};

  /** `reach` is in image pixels. */
  constructor(
    frames: Iterable<Rect>,
    sheet: Size | undefined,
    grid: Grid | undefined,
    private readonly reach: number,
  ) {
    for (const { x, y, width, height } of frames) {
      this.lines.x.add(x).add(x + width);
      this.lines.y.add(y).add(y + height);
    }
    for (const [axis, side] of [
      ['x', 'width'],
      ['y', 'height'],
    ] as const) {
      if (sheet) this.lines[axis].add(sheet[side]);
      if (!sheet || !grid) continue;
      for (let start = grid.margin; start < sheet[side]; start += grid[side] + grid.spacing) {
        this.lines[axis].add(start).add(start + grid[side]);
      }
    }
  }

  /** How far to move `edges` for a drag of `distance`: onto a line if one is near, else by whole pixels. */
  snap(axis: 'x' | 'y', edges: readonly number[], distance: number, isOn: boolean): number {
    let best = { gap: this.reach, distance: Math.round(distance), line: undefined as number | undefined };
    for (const line of isOn ? this.lines[axis] : []) {
      for (const edge of edges) {
        const gap = Math.abs(line - edge - distance);
        if (gap < best.gap) best = { gap, distance: line - edge, line };
      }
    }
    this.guides = { ...this.guides, [axis]: best.line };
    return best.distance;
  }
}
