import { Fault } from '../basics/fault';
import type { Point, Rect, Size } from '../basics/geometry';
import { LIMITS } from '../basics/limits';
import { channelsOf } from './background';
import { blankPixels, copyPixels, type Pixels } from './pixels';

/** So that a game which smooths its textures takes no colour from the sheet above. */
const STACK_GAP = 2;

/** A rectangle of some image, and where in its cell it goes. */
export interface Cutting {
  readonly source: Pixels;
  readonly from: Rect;
  readonly at: Point;
}

export interface BakedSheet {
  readonly pixels: Pixels;
  /** The cell of each cutting, in the shape of the rows given. */
  readonly cells: Rect[][];
}

/**
 * Lays cuttings out in equal cells, copying their pixels exactly. Each row starts a new line of the sheet
 * and wraps when it is too long. The rest is `background`, or transparent.
 */
export function bakeSheet(
  rows: readonly (readonly Cutting[])[],
  cell: Size,
  background?: string,
): BakedSheet {
  const longest = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const columns = Math.max(1, Math.min(longest, Math.floor(LIMITS.imageSide / cell.width)));
  let lines = 0;
  const cells = rows.map((row) => {
    const first = lines;
    lines += Math.ceil(row.length / columns);
    return row.map((_, index) => ({
      x: (index % columns) * cell.width,
      y: (first + Math.floor(index / columns)) * cell.height,
      width: cell.width,
      height: cell.height,
    }));
  });

  const size = { width: columns * cell.width, height: Math.max(lines, 1) * cell.height };
  const pixels = blankSheet(size, background);
  rows.forEach((row, rowIndex) =>
    row.forEach(({ source, from, at }, index) => {
      const { x, y } = cells[rowIndex]?.[index] ?? at;
      copyPixels(source, from, pixels, x + at.x, y + at.y);
    }),
  );
  return { pixels, cells };
}

/** One sheet of several, each below the one before, and how far down each starts. The first keeps its places. */
export function stackSheets(
  sheets: readonly Pixels[],
  background?: string,
): { pixels: Pixels; tops: number[] } {
  let bottom = 0;
  const tops = sheets.map(({ height }) => (bottom += height + STACK_GAP) - height - STACK_GAP);
  const width = Math.max(...sheets.map((sheet) => sheet.width));
  const pixels = blankSheet({ width, height: bottom - STACK_GAP }, background);
  sheets.forEach((sheet, index) => copyPixels(sheet, { x: 0, y: 0, ...sheet }, pixels, 0, tops[index] ?? 0));
  return { pixels, tops };
}

function blankSheet(size: Size, background?: string): Pixels {
  refuseOversized(size);
  const pixels = blankPixels(size);
  if (background) {
    const [filler = 0] = new Uint32Array(Uint8Array.of(...channelsOf(background), 255).buffer);
    new Uint32Array(pixels.data.buffer).fill(filler);
  }
  return pixels;
}

export function refuseOversized({ width, height }: Size): void {
  if (Math.max(width, height) > LIMITS.imageSide) {
    throw Fault.of('fault.imageTooLarge', { width, height, limit: LIMITS.imageSide });
  }
}
