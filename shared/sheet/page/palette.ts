// The colours of an area.
import type { Rect, Size } from '../../basics/geometry';
import { flatColor, inkAt, sampleInk, type InkedSheet } from '../ink';
import { Tally } from './tally';

export interface Canvas extends Size {
  readonly colors: Int32Array;
}

/** Enough to tell the main colours of a sprite. */
const INK_SAMPLES = 64;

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
    for (let x = 0; x < area.width; x++) {
      add(x, inset);
      add(x, area.height - 1 - inset);
    }
    for (let y = 0; y < area.height; y++) {
      add(inset, y);
      add(area.width - 1 - inset, y);
    }
  }
  return tally;
}

export function inkColorsIn(sheet: InkedSheet, area: Rect): Tally<number> {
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
