// The colours of an area.
import type { Rect, Size } from '../../basics/geometry';
import { flatColor, forEachRun, inkAt, sampleInk, type InkedSheet } from '../ink';
import { Tally } from './tally';

export interface Canvas extends Size {
  readonly colors: Int32Array;
}

/** Enough to tell the main colours of a sprite. */
const INK_SAMPLES = 96;
/** Keeps three bits a channel, so that close shades count as one. */
const COARSE = 0xe0e0e0;

/** Of at most `most` pixels. They are taken by irrational steps, which cannot fall in time with a grid. */
export function colorsIn({ colors, width }: Canvas, area: Rect, most: number): Tally<number> {
  const tally = new Tally<number>();
  const isFew = area.width * area.height <= most;
  for (let sample = 0; sample < Math.min(most, area.width * area.height); sample++) {
    const x = isFew ? sample % area.width : Math.floor(((sample * 0.754877666) % 1) * area.width);
    const y = Math.floor(isFew ? sample / area.width : ((sample * 0.569840291) % 1) * area.height);
    tally.add(flatColor(colors[(area.y + y) * width + area.x + x] ?? 0));
  }
  return tally;
}

/** Of the outermost `depth` pixels. */
export function colorsAround({ colors, width }: Canvas, area: Rect, depth: number): Tally<number> {
  const tally = new Tally<number>();
  const add = (x: number, y: number) => tally.add(flatColor(colors[(area.y + y) * width + area.x + x] ?? 0));
  for (let inset = 0; inset < depth; inset++) {
    for (let x = 0; x < area.width; x++) for (const y of [inset, area.height - 1 - inset]) add(x, y);
    for (let y = 0; y < area.height; y++) for (const x of [inset, area.width - 1 - inset]) add(x, y);
  }
  return tally;
}

function inkColorsIn(sheet: InkedSheet, area: Rect): Tally<number> {
  const tally = new Tally<number>();
  for (const { x, y } of sampleInk(sheet, area, INK_SAMPLES)) tally.add(flatColor(inkAt(sheet, x, y)));
  return tally;
}

/** The share of an area's ink that is of its commonest colour. */
export function plainShare(sheet: InkedSheet, area: Rect): number {
  const colors = inkColorsIn(sheet, area);
  const [commonest] = colors.ranked();
  return colors.shareOf((color) => color === commonest);
}

/** How much of their colouring two areas share, from 0 to 1. */
export type ColorMatch = (a: Rect, b: Rect) => number;

/** It remembers each area's colours. */
export function colorMatcher(sheet: InkedSheet): ColorMatch {
  const known = new Map<Rect, Tally<number>>();
  const shadesOf = (area: Rect): Tally<number> => {
    let shades = known.get(area);
    if (!shades) {
      known.set(area, (shades = new Tally()));
      for (const { x, y } of sampleInk(sheet, area, INK_SAMPLES)) shades.add(inkAt(sheet, x, y) & COARSE);
    }
    return shades;
  };
  return (a, b) => shadesOf(a).overlapWith(shadesOf(b));
}

/** How far a shade may stray from the blend of an ink and its paper. */
const BLEND_TOLERANCE = 16;

/** Whether all the colours are blends of two, as smoothed or outlined letters are, and shaded art is not. */
export function isOneInk(sheet: InkedSheet, area: Rect): boolean {
  const shades = inkColorsIn(sheet, area)
    .ranked()
    .map((color) => [color & 255, (color >> 8) & 255, (color >> 16) & 255]);
  const brightness = (shade: number[]) => shade.reduce((sum, channel) => sum + channel);
  shades.sort((a, b) => brightness(a) - brightness(b));
  const [dark = [], light = []] = [shades[0], shades.at(-1)];
  return shades.every((shade) => {
    const blend = (brightness(shade) - brightness(dark)) / (brightness(light) - brightness(dark) || 1);
    return shade.every(
      (channel, at) =>
        Math.abs(channel - (1 - blend) * (dark[at] ?? 0) - blend * (light[at] ?? 0)) <= BLEND_TOLERANCE,
    );
  });
}

/**
 * Windows smooths text in each channel by itself, which gives strokes a red edge and a blue one. Those cancel
 * out along a run, and leave a blend of the ink and the key.
 */
export function isSmoothedInk(sheet: InkedSheet, area: Rect): boolean {
  if (!sheet.key) return false;
  const paper = shadeOf(sheet.keyColor);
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
  return tints.filter(isBlend).length >= MOST_RUNS * tints.length;
}

const MOST_RUNS = 0.9;
const shadeOf = (color: number): number[] => [color & 255, (color >> 8) & 255, (color >> 16) & 255];
const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
