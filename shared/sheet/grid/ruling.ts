// Some artists draw the grid on the sheet. The lines then give the cut, and are neither art nor background.
import { LIMITS } from '../../basics/limits';
import type { Pixels } from '../pixels';
import { cellsOf, type Grid } from './grid';

export interface Ruling {
  readonly grid: Grid;
  /** The colour behind the art in the cells, as `0xrrggbb`. None if that is transparent. */
  readonly ground?: number;
}

const THICKEST_LINE = 4;
const LEAST_CELL = 8;
const LEAST_GROUND_CORNERS = 0.75;
const CLEAR = -1;

/** Thin lines of one colour that run right across the image, around equal cells with one background. */
export function findRuling(pixels: Pixels): Ruling | undefined {
  const { width, height, data } = pixels;
  const colorAt = (x: number, y: number): number => {
    const at = (y * width + x) * 4;
    return data[at + 3] === 0
      ? CLEAR
      : ((data[at] ?? 0) << 16) | ((data[at + 1] ?? 0) << 8) | (data[at + 2] ?? 0);
  };
  const isPlain = (length: number, colorOf: (at: number) => number): boolean => {
    const first = colorOf(0);
    for (let at = 1; at < length && first !== CLEAR; at++) if (colorOf(at) !== first) return false;
    return first !== CLEAR;
  };
  const down = rulesAlong(height, (y) => isPlain(width, (x) => colorAt(x, y)));
  const across = down && rulesAlong(width, (x) => isPlain(height, (y) => colorAt(x, y)));
  if (!down || !across || down.margin !== across.margin) return undefined;
  const spacing = across.spacing ?? down.spacing;
  if (spacing === undefined || spacing !== (down.spacing ?? spacing)) return undefined;

  const grid = { width: across.cell, height: down.cell, margin: down.margin, spacing };
  if ((width / grid.width) * (height / grid.height) > LIMITS.gridCells) return undefined;
  const cells = cellsOf(pixels, grid).flat();
  const corners = cells.flatMap(({ x, y }) =>
    [y, y + grid.height - 1].flatMap((line) => [colorAt(x, line), colorAt(x + grid.width - 1, line)]),
  );
  const ground = corners.toSorted((a, b) => a - b)[corners.length >> 1] ?? CLEAR;
  const isGround =
    corners.filter((color) => color === ground).length >= LEAST_GROUND_CORNERS * corners.length;
  // Otherwise these are plain blocks on a background, or the background is that of the lines.
  const hasArt = cells.some(({ x, y }) => colorAt(x + (grid.width >> 1), y + (grid.height >> 1)) !== ground);
  if (!isGround || !hasArt || ground === colorAt(0, down.first)) return undefined;
  return { grid, ground: ground === CLEAR ? undefined : ground };
}

/** The even pattern that the lines make along one side, if they make one. `first` is where one of them lies. */
function rulesAlong(length: number, isLine: (at: number) => boolean) {
  const stretches: { isLine: boolean; start: number; length: number }[] = [];
  for (let at = 0; at < length; at++) {
    const [last, here] = [stretches.at(-1), isLine(at)];
    if (last?.isLine !== here) stretches.push({ isLine: here, start: at, length: 1 });
    else if (++last.length > THICKEST_LINE && here) return undefined;
  }
  const lengthsOf = (list: typeof stretches) => [...new Set(list.map((stretch) => stretch.length))];
  const [cell = 0, otherCell] = lengthsOf(stretches.filter((stretch) => !stretch.isLine));
  const [spacing, otherSpacing] = lengthsOf(stretches.slice(1, -1).filter((stretch) => stretch.isLine));
  const line = stretches.find((stretch) => stretch.isLine);
  if (!line || cell < LEAST_CELL || (otherCell ?? otherSpacing) !== undefined) return undefined;
  return { cell, spacing, margin: line.start === 0 ? line.length : 0, first: line.start };
}
