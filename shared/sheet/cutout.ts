// A pose by itself: the ink of a rectangle, without its backgrounds and without what its neighbours reach into it.
import { contains, fitsIn, type Point, type Rect } from '../basics/geometry';
import { LIMITS } from '../basics/limits';
import { forEachRun, inkAmount, inkAt, inkBounds, findInk, type InkedSheet } from './ink';
import { blankPixels, type Pixels } from './pixels';

/** Poses that touch are one piece, mostly outside each one's rectangle. This share of a rectangle's ink is its pose. */
const POSE_SHARE = 1 / 3;
const COLOR_BITS = 0xffffff;
/** An alpha below 8, which is no ink. */
const isFaint = (color: number): boolean => color >>> 27 === 0;

/** How far around a rectangle the pieces that cross its edge are followed. */
export const surroundingsOf = ({ x, y, width, height }: Rect): Rect => ({
  x: x - width,
  y: y - height,
  width: 3 * width,
  height: 3 * height,
});

/** The ink in an area that belongs to pieces which lie mostly outside it. */
export function foreignInk(sheet: InkedSheet, area: Rect): Point[] {
  const reach = surroundingsOf(area);
  const seen = new Set<number>();
  const isNew = ({ x, y }: Point) =>
    contains(reach, { x, y }) && inkAt(sheet, x, y) !== 0 && seen.size < seen.add(y * sheet.width + x).size;
  const mostForeign = inkAmount(sheet, area) * POSE_SHARE;

  return inkAround(sheet, area).flatMap((start) => {
    const piece = isNew(start) ? [start] : [];
    for (const { x, y } of piece) {
      for (let step = 0; step < 9; step++) {
        const next = { x: x - 1 + (step % 3), y: y - 1 + Math.floor(step / 3) };
        if (isNew(next)) piece.push(next);
      }
    }
    const inside = piece.filter((point) => contains(area, point));
    return 2 * inside.length < piece.length && inside.length < mostForeign ? inside : [];
  });
}

/** A pixel of each run of ink that lies just outside an area. */
function inkAround(sheet: InkedSheet, { x, y, width, height }: Rect): Point[] {
  const points: Point[] = [];
  for (const side of [
    { x: x - 1, y: y - 1, width: width + 2, height: 1 },
    { x: x - 1, y: y + height, width: width + 2, height: 1 },
    { x: x - 1, y, width: 1, height },
    { x: x + width, y, width: 1, height },
  ])
    forEachRun(sheet, side, (line, start) => points.push({ x: start, y: line }));
  return points;
}

/** Nothing, to a game that blends by alpha and to one whose shader hides the key colour. */
export const clearColorOf = ({ key, keyColor }: InkedSheet): number => (key ? keyColor & COLOR_BITS : 0);

/** The pose in an area of whole pixels. Its own pixels are copied exactly. */
export function cutOut(sheet: InkedSheet, area: Rect): Pixels {
  const pixels = blankPixels(area);
  const colors = new Int32Array(pixels.data.buffer);
  const clear = clearColorOf(sheet);
  for (let at = 0; at < colors.length; at++) {
    const [x, y] = [area.x + (at % area.width), area.y + Math.floor(at / area.width)];
    const color = colorAt(sheet, x, y);
    colors[at] = inkAt(sheet, x, y) || (!sheet.key && isFaint(color) ? color : clear);
  }
  for (const { x, y } of foreignInk(sheet, area)) colors[(y - area.y) * area.width + x - area.x] = clear;
  return pixels;
}

const colorAt = ({ colors, width, height }: InkedSheet, x: number, y: number): number =>
  x < 0 || y < 0 || x >= width || y >= height ? 0 : (colors[y * width + x] ?? 0);

/** The pixels that a keyframe's rectangle shows. */
export const wholePixelsOf = ({ x, y, width, height }: Rect): Rect => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.min(Math.ceil(width), LIMITS.imageSide),
  height: Math.min(Math.ceil(height), LIMITS.imageSide),
});

/** The tight rectangle around the pose in an area, if it has one. */
export function poseBounds(sheet: InkedSheet, area: Rect): Rect | undefined {
  if (foreignInk(sheet, area).length === 0) return inkBounds(sheet, area);
  const art = inkBounds(findInk(cutOut(sheet, area)), { ...area, x: 0, y: 0 });
  return art && { ...art, x: area.x + art.x, y: area.y + art.y };
}

/** A pixel that a window on the sheet would show besides the pose in `own`: other art, or a second background. */
export function intruderIn(sheet: InkedSheet, window: Rect, own: Rect): Point | undefined {
  let found: Point | undefined;
  forEachRun(sheet, window, (y, start, end) => {
    found ??= [start, end - 1].map((x) => ({ x, y })).find((point) => !contains(own, point));
  });
  return found ?? secondBackgroundIn(sheet, window, own);
}

/** `colors` has those erased, and the pixels have not. */
function secondBackgroundIn(sheet: InkedSheet, window: Rect, own: Rect): Point | undefined {
  const { pixels, colors, width, height } = sheet;
  if (colors.buffer === pixels.data.buffer) return undefined;
  for (let y = Math.max(window.y, 0); y < Math.min(window.y + window.height, height); y++) {
    for (let x = Math.max(window.x, 0); x < Math.min(window.x + window.width, width); x++) {
      const isErased = isFaint(colorAt(sheet, x, y)) && (pixels.data[(y * width + x) * 4 + 3] ?? 0) >= 8;
      if (isErased && !contains(own, { x, y })) return { x, y };
    }
  }
  return undefined;
}

/** Whether the window shows just what a cell baked from `own` would. */
export const showsOnly = (sheet: InkedSheet, window: Rect, own: Rect): boolean =>
  fitsIn(window, sheet) && !intruderIn(sheet, window, own) && foreignInk(sheet, own).length === 0;
