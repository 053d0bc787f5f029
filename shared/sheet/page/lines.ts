// Thin straight lines of one colour, be they dividers or spears.
import { bottomOf, rightOf, type Rect } from '../../basics/geometry';
import { CLEAR, flatColor, inkAmount, inkAt, isNear, type InkedSheet } from '../ink';
import { sifted, type Runs } from '../runs';
import { areaOf } from '../sprites/arrange';
import type { Blob } from '../sprites/blobs';

const THICKEST = 4;
const SHORTEST = 16;
/** A line is at least this many times as long as it is thick. */
const SLENDERNESS = 12;
/** Sprites may stand on a line, but this share of it has the background on both sides. */
const LEAST_FREE = 0.3;
/** A blob with a line in it is often mostly empty, or this many times as long one way as the other. */
const SPARSE = 0.25;
const ELONGATED = 3;

export interface Line extends Rect {
  readonly isUpright: boolean;
  readonly length: number;
  /** The share of its length that has the background on both sides. */
  readonly free: number;
  /** An end runs into other ink, as a spear runs into a hand. */
  readonly isHeld: boolean;
}

/** A quick test, which spares most sheets the search. A frame around a sprite gives itself away by its top. */
export function mayHoldLine(sheet: InkedSheet, blob: Blob): boolean {
  const { x, y, width, height, mass } = blob;
  const length = Math.max(width, height);
  return (
    length >= SHORTEST &&
    (mass < SPARSE * areaOf(blob) ||
      length >= ELONGATED * Math.min(width, height) ||
      ELONGATED * length >= Math.min(sheet.width, sheet.height) ||
      inkAmount(sheet, { x, y, width, height: 1 }) === width)
  );
}

/** Probes the ink at intervals for places where it is thin, and follows each. */
export function findLines(sheet: InkedSheet): Line[] {
  const { runs, firstRun, height } = sheet;
  const lines: Line[] = [];
  /** How far down each column has been followed. */
  const followedDown = new Int32Array(sheet.width);
  for (let y = 0; y < height; y++) {
    for (let run = firstRun[y] ?? 0, last = firstRun[y + 1] ?? 0; run < last; run++) {
      const start = runs[2 * run] ?? 0;
      const end = runs[2 * run + 1] ?? 0;
      if (end - start <= THICKEST && y % (SHORTEST / 4) === 0 && y >= (followedDown[start] ?? 0)) {
        const line = follow(sheet, true, y, start, end - start);
        followedDown[start] = bottomOf(line);
        if (isRuleLike(line)) lines.push(line);
      }
      if (end - start < SHORTEST) continue;
      for (let x = start + SHORTEST / 4; x < end; x += SHORTEST / 2) {
        if (inkAt(sheet, x, y - 1)) continue;
        let thickness = 1;
        while (thickness <= THICKEST && inkAt(sheet, x, y + thickness)) thickness++;
        if (thickness > THICKEST) continue;
        const line = follow(sheet, false, x, y, thickness);
        x = Math.max(x, rightOf(line));
        if (isRuleLike(line)) lines.push(line);
      }
    }
  }
  return lines;
}

const isRuleLike = ({ length, free, width, height }: Line): boolean =>
  length >= Math.max(SHORTEST, SLENDERNESS * Math.min(width, height)) && free >= LEAST_FREE;

/** The line of one colour through a place, which is `seed` along it and `side` across. */
function follow(sheet: InkedSheet, isUpright: boolean, seed: number, side: number, thickness: number): Line {
  const at = (along: number, across: number) =>
    flatColor(isUpright ? inkAt(sheet, across, along) : inkAt(sheet, along, across));
  const [near, far] = [at(seed, side), at(seed, side + thickness - 1)];
  const tolerance = sheet.key?.tolerance ?? 0;
  const isOnLine = (along: number) =>
    isNear(at(along, side), near, tolerance) && isNear(at(along, side + thickness - 1), far, tolerance);
  // Art may be drawn over a line, which then comes out again on the other side.
  const isFree = (along: number) => !at(along, side - 1) && !at(along, side + thickness);
  const endFrom = (step: number): number => {
    let end = seed;
    for (let along = seed + step; at(along, side); along += step) {
      if (isOnLine(along) && (along === end + step || isFree(along))) end = along;
      else if (isFree(along)) break;
    }
    return end;
  };
  const start = endFrom(-1);
  const length = endFrom(1) + 1 - start;
  let free = 0;
  for (let along = start; along < start + length; along++) if (isFree(along)) free++;
  const [x, y, width, height] = isUpright
    ? [side, start, thickness, length]
    : [start, side, length, thickness];
  const isHeld = [start - 1, start + length].some((along) => at(along, side));
  return { x, y, width, height, isUpright, length, free: free / length, isHeld };
}

/** The ink that is left without some lines. It has no colours, since copying those is dear. */
export interface Unlined {
  readonly left: Runs;
  /** The whole sheet, colours and all. */
  readonly sheet: () => InkedSheet;
}

export function withoutLines(sheet: InkedSheet, lines: readonly Line[]): Unlined {
  const { width } = sheet;
  const erased = pixelsToErase(sheet, lines);
  const isCrossed = new Uint8Array(sheet.height);
  for (const line of lines) isCrossed.fill(1, line.y, bottomOf(line));
  const next = (mark: number, at: number, to: number): number => {
    for (; at < to; at++) if (erased[at] === mark) break;
    return at;
  };
  const isUntouched = (at: number) => !isCrossed[Math.floor(at / width)];
  const left = sifted(sheet, {
    nextKept: (at, to) => (isUntouched(at) ? at : next(0, at, to)),
    nextDropped: (at, to) => (isUntouched(at) ? to : next(1, at, to)),
  });
  const withColors = (): InkedSheet => {
    const colors = sheet.colors.slice();
    forEachPixel(lines, (x, y) => {
      if (erased[y * width + x]) colors[y * width + x] = CLEAR;
    });
    return { ...sheet, ...left, colors };
  };
  return { left, sheet: withColors };
}

/** A byte a pixel. Where a line runs through a sprite, it stays, or the sprite would fall in two. */
function pixelsToErase(sheet: InkedSheet, lines: readonly Line[]): Uint8Array {
  const { width, height } = sheet;
  const erased = new Uint8Array(width * height);
  const isArt = (x: number, y: number) => inkAt(sheet, x, y) !== 0 && !erased[y * width + x];
  forEachPixel(lines, (x, y) => (erased[y * width + x] = 1));
  forEachPixel(lines, (x, y, line) => {
    const isInArt = line.isUpright
      ? isArt(line.x - 1, y) && isArt(rightOf(line), y)
      : isArt(x, line.y - 1) && isArt(x, bottomOf(line));
    if (isInArt) erased[y * width + x] = 0;
  });
  return erased;
}

function forEachPixel(lines: readonly Line[], visit: (x: number, y: number, line: Line) => void): void {
  for (const line of lines) {
    for (let y = line.y; y < bottomOf(line); y++)
      for (let x = line.x; x < rightOf(line); x++) visit(x, y, line);
  }
}
