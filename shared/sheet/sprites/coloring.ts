// How alike two sprites are in their colours, whatever their poses.
import type { Rect } from '../../basics/geometry';
import { forEachRun, type InkedSheet } from '../ink';

/** How much of their colouring two areas share, from 0 to 1. */
export type ColorMatch = (a: Rect, b: Rect) => number;

/** So many lines, with about so many pixels on each, tell the main colours of a sprite. */
const LINES = 12;
const PIXELS_A_LINE = 12;

/** It remembers each area's colours. */
export function colorMatcher(sheet: InkedSheet): ColorMatch {
  const known = new Map<Rect, Uint16Array>();
  const shadesOf = (area: Rect): Uint16Array => {
    const shades = known.get(area) ?? sampleShades(sheet, area);
    known.set(area, shades);
    return shades;
  };
  return (a, b) => overlapOf(shadesOf(a), shadesOf(b));
}

/** Three bits a channel, so that close colours count as one. */
const shadeOf = (color: number): number => ((color >> 5) & 7) | ((color >> 10) & 56) | ((color >> 15) & 448);

/** In order. */
function sampleShades(sheet: InkedSheet, { x, y, width, height }: Rect): Uint16Array {
  const shades: number[] = [];
  const across = Math.max(1, width / PIXELS_A_LINE / 2);
  const down = Math.max(1, height / LINES);
  let next = 0;
  const sample = (line: number, start: number, end: number): void => {
    for (; next < end - start; next += across)
      shades.push(shadeOf(sheet.colors[line * sheet.width + start + Math.floor(next)] ?? 0));
    next -= end - start;
  };
  for (let line = down / 2; line < height; line += down)
    forEachRun(sheet, { x, y: y + Math.floor(line), width, height: 1 }, sample);
  return new Uint16Array(shades).sort();
}

/** The sum, over the shades, of the lesser of each one's two shares. */
function overlapOf(a: Uint16Array, b: Uint16Array): number {
  let overlap = 0;
  for (let inA = 0, inB = 0; inA < a.length && inB < b.length;) {
    const shade = Math.min(a[inA] ?? 0, b[inB] ?? 0);
    const fromA = inA;
    const fromB = inB;
    while (inA < a.length && a[inA] === shade) inA++;
    while (inB < b.length && b[inB] === shade) inB++;
    overlap += Math.min((inA - fromA) / a.length, (inB - fromB) / b.length);
  }
  return overlap;
}
