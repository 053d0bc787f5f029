// Words are written in one ink, however they are smoothed or outlined. Art is shaded in several.
import type { Rect } from '../../basics/geometry';
import { leastBy } from '../../basics/least-by';
import { colorDistance } from '../background';
import { colorsOf, flatColor, forEachRun, inkAt, type InkedSheet } from '../ink';
import { inkColorsIn, plainShare } from './palette';

/** How far a shade may stray from the blend of an ink and its paper. */
const BLEND_TOLERANCE = 16;
/** Leaves room for a few stray pixels. */
const NEARLY_ALL = 0.9;
/** Words are meant to be read, so they stand out from the page, as smoke does not. */
const LEAST_CONTRAST = 96;

const shadeOf = (color: number): number[] => [color & 255, (color >> 8) & 255, (color >> 16) & 255];
const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export const isOneInk = (sheet: InkedSheet, area: Rect): boolean =>
  isBlendOfTwo(sheet, area) || isSmoothed(sheet, area);

/** Stricter: it has no outline or second shade either. */
export const isUnshaded = (sheet: InkedSheet, area: Rect): boolean =>
  plainShare(sheet, area) >= NEARLY_ALL || isSmoothed(sheet, area);

const channelOf = (color: number, channel: number): number => (color >> (8 * channel)) & 255;
const brightnessOf = (color: number): number =>
  channelOf(color, 0) + channelOf(color, 1) + channelOf(color, 2);

function isBlendOfTwo(sheet: InkedSheet, area: Rect): boolean {
  const colors = inkColorsIn(sheet, area).ranked();
  const dark = leastBy(colors, brightnessOf) ?? 0;
  const light = leastBy(colors.toReversed(), (color) => -brightnessOf(color)) ?? 0;
  const range = brightnessOf(light) - brightnessOf(dark) || 1;
  return colors.every((color) => {
    const blend = (brightnessOf(color) - brightnessOf(dark)) / range;
    const expected = (channel: number) =>
      (1 - blend) * channelOf(dark, channel) + blend * channelOf(light, channel);
    return [0, 1, 2].every(
      (channel) => Math.abs(channelOf(color, channel) - expected(channel)) <= BLEND_TOLERANCE,
    );
  });
}

/**
 * Windows smooths text in each channel by itself, which gives strokes a red edge and a blue one. Those cancel
 * out along a run, and leave a blend of the ink and the paper.
 */
function isSmoothed(sheet: InkedSheet, area: Rect): boolean {
  // The paper may be the page around boxes, which is not the key.
  const [x, y] = [Math.max(0, area.x - 1), Math.max(0, area.y - 1)];
  const corner = inkAt(sheet, x, y)
    ? sheet.key && sheet.keyColor
    : flatColor(colorsOf(sheet.pixels)[y * sheet.width + x] ?? 0);
  if (!corner) return false;
  const paper = shadeOf(corner);
  const tints: number[][] = [];
  forEachRun(sheet, area, (y, start, end) => {
    const shades = Array.from({ length: end - start }, (_, at) => shadeOf(inkAt(sheet, start + at, y)));
    tints.push(
      paper.map((base, channel) => sumOf(shades.map((shade) => shade[channel] ?? 0)) / shades.length - base),
    );
  });
  const ink = paper.map((_, channel) => sumOf(tints.map((tint) => tint[channel] ?? 0)));
  const isBlend = (tint: number[]) => {
    const share = sumOf(tint.map(Math.abs)) / sumOf(ink.map(Math.abs));
    return tint.every((value, channel) => Math.abs(value - share * (ink[channel] ?? 0)) <= BLEND_TOLERANCE);
  };
  return tints.filter(isBlend).length >= NEARLY_ALL * tints.length;
}

/** The mean width of its strokes. Smoothing joins them with a faint fringe, which does not count. Faint ink has none. */
export function strokeOf(sheet: InkedSheet, blob: Rect): number {
  const strengthAt = (x: number, y: number) => {
    const color = inkAt(sheet, x, y);
    return sheet.key ? colorDistance(color, sheet.keyColor) : color >>> 24;
  };
  let [strongest, strokes, length] = [0, 0, 0];
  forEachRun(sheet, blob, (y, start, end) => {
    for (let x = start; x < end; x++) strongest = Math.max(strongest, strengthAt(x, y));
  });
  forEachRun(sheet, blob, (y, start, end) => {
    for (let x = start, wasStrong = false; x < end; x++) {
      const isStrong = 2 * strengthAt(x, y) > strongest;
      if (isStrong) length++;
      if (isStrong && !wasStrong) strokes++;
      wasStrong = isStrong;
    }
  });
  return strongest < LEAST_CONTRAST ? Infinity : length / strokes;
}
